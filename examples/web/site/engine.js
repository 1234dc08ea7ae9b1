// The page's end of the worker. It takes one question at a time, and never waits for ever.
/** @import { Judgement } from "./ttt/index.js" */
/** @import { Message, Question, Searches } from "./worker.js" */

/** A search answers or reports within a second, so this is mostly for the worker to load. */
const PATIENCE_MS = 10_000;

export class Engine {
  /** @type {Worker | null} It starts early, so that the first answer is quick too. */
  #worker = this.#start();
  /** @type {(() => void) | null} */
  #cancel = null;

  /**
   * Rejects if the worker fails or hangs. The next question then gets a new one.
   * @template {keyof Searches} Name
   * @param {Name} search
   * @param {Question} question
   * @param {(judgements: Judgement[]) => void} [onProgress] Gets a review's work so far.
   * @returns {Promise<ReturnType<Searches[Name]> | null>} It is `null` after `cancel`.
   */
  async ask(search, question, onProgress) {
    const worker = (this.#worker ??= this.#start());
    if (worker === null) throw new Error("the browser refused a worker");
    let timer = 0;
    try {
      return await new Promise((resolve, reject) => {
        const wait = () => {
          clearTimeout(timer);
          timer = setTimeout(() => reject(new Error("the worker did not answer")), PATIENCE_MS);
        };
        this.#cancel = () => {
          this.#discard(worker);
          resolve(null);
        };
        worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
          wait();
          if ("progress" in data) onProgress?.(data.progress);
          else resolve(/** @type {ReturnType<Searches[Name]>} */ (data.answer));
        };
        worker.onerror = () => reject(new Error("the worker failed"));
        wait();
        worker.postMessage({ search, ...question });
      });
    } catch (error) {
      this.#discard(worker);
      throw error;
    } finally {
      clearTimeout(timer);
      this.#cancel = worker.onmessage = null;
    }
  }

  /** A searching worker reads no messages, so this ends it, with all that it remembers. */
  cancel() {
    this.#cancel?.();
  }

  #start() {
    try {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        this.#discard(worker);
      });
      return worker;
    } catch {
      return null;
    }
  }

  /** @param {Worker} worker */
  #discard(worker) {
    worker.terminate();
    if (this.#worker === worker) this.#worker = null;
  }
}
