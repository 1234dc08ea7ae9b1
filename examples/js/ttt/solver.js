// solver.h.
/** @import * as Api from "./index.js" */
import { oneOf, onlyOptions } from "./arguments.js";
import { handleOf } from "./game.js";
import { VALUES } from "./names.js";
import { c, check, receive } from "./native.js";
import { BUDGET_OPTIONS, readOptions, search } from "./search.js";

/** @param {number} number */
function ifProved(number) {
  return number < 0 ? null : number;
}

/** @implements {Api.Solver} */
export class Solver {
  #budget;
  #nodes = 0;

  /** @param {Api.Budget} budget */
  constructor(budget = {}) {
    this.#budget = readOptions(budget, BUDGET_OPTIONS);
  }

  /** @type {Api.Solver["set"]} */
  set(budget) {
    this.#budget = new Map([...this.#budget, ...readOptions(budget, BUDGET_OPTIONS)]);
  }

  /**
   * A C solver learns nothing from one call for the next, so each search has its own.
   * @template T
   * @param {Api.Game} game
   * @param {Api.SearchOptions} options
   * @param {(solver: number, game: number) => T} run
   */
  #search(game, options, run) {
    const subject = handleOf(game);
    return search([subject], options, (hook) => {
      const [solver] = receive(Int32Array, 1, (out) => check(c.ttt_solver_new(out)));
      try {
        for (const [option, value] of this.#budget) check(c.ttt_solver_set(solver, option, value));
        c.ttt_solver_set_progress(solver, hook, 0);
        return run(solver, subject.readable);
      } finally {
        this.#nodes = Number(c.ttt_solver_nodes(solver));
        c.ttt_solver_free(solver);
      }
    });
  }

  /** @type {Api.Solver["solve"]} */
  solve(game, options = {}) {
    const { plies = false, onProgress } = onlyOptions(options, ["plies", "onProgress"]);
    const wantsPlies = oneOf("plies", plies, [false, true]) === 1;
    return this.#search(game, { onProgress }, (...args) => {
      let value = 0;
      const [space, length] = receive(Int32Array, 2, (out) => {
        const pliesOut = wantsPlies ? out + Int32Array.BYTES_PER_ELEMENT : 0;
        value = check(c.ttt_solve(...args, out, pliesOut));
      });
      return {
        value: /** @type {Api.Value} */ (VALUES[value]),
        space: ifProved(space),
        plies: wantsPlies ? ifProved(length) : null,
      };
    });
  }

  /** @type {Api.Solver["analyze"]} */
  analyze(game, options = {}) {
    return this.#search(game, options, (...args) =>
      receive(Uint8Array, game.spaceCount, (...out) => check(c.ttt_analyze(...args, ...out))),
    ).map((value) => VALUES[value]);
  }

  get nodes() {
    return this.#nodes;
  }
}
