// The page's end of the worker. It takes one question at a time, and never waits for ever.
/** @import { Question, Searches } from "./worker.js" */

/** Every search stops within a second, so this is mostly for the worker to load. */
const PATIENCE_MS = 10_000;

export class Engine {
  /** @type {Worker | null} It starts early, so that the first answer is quick too. */
  #worker = this.#start();

  /**
   * Rejects if the worker fails or hangs. The next question then gets a new one.
   * @template {keyof Searches} Name
   * @param {Name} search
   * @param {Question} question
   * @returns {Promise<ReturnType<Searches[Name]>>}
   */
  async ask(search, question) {
    const worker = (this.#worker ??= this.#start());
    if (worker === null) throw new Error("the browser refused a worker");
    let timer;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(new Error("the worker did not answer")), PATIENCE_MS);
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error("the worker failed"));
        worker.postMessage({ search, ...question });
      });
    } catch (error) {
      this.#discard(worker);
      throw error;
    } finally {
      clearTimeout(timer);
    }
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
