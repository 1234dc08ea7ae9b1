// The page's end of the worker: one question at a time, which can be withdrawn.
/** @import { Game, PlayerSetup } from "./ttt/index.js" */

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  #busy = false;

  /** Whether a question is waiting for its answer. */
  get busy() {
    return this.#busy;
  }

  /**
   * Asks for a move, in place of any earlier question.
   * @param {Game} game
   * @param {PlayerSetup} player
   * @param {(answer: import("./worker.js").Answer) => void} receive Never runs after `cancel`.
   */
  ask(game, player, receive) {
    this.cancel();
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), {
      type: "module",
    }));
    /** @type {typeof receive} */
    const finish = (answer) => {
      if (worker !== this.#worker) return;
      // A worker that failed may be unfit for the next question.
      if ("error" in answer) this.cancel();
      this.#busy = false;
      receive(answer);
    };
    worker.onmessage = (event) => finish(event.data);
    worker.onerror = () => finish({ error: "its worker did not start" });

    /** @type {import("./worker.js").Question} */
    const question = { save: game.save(), player };
    worker.postMessage(question);
    this.#busy = true;
  }

  /** A searching worker reads no messages, so the way to stop it is to end it. */
  cancel() {
    if (!this.#busy) return;
    this.#worker?.terminate();
    this.#worker = null;
    this.#busy = false;
  }
}
