// solver.h.
/** @import * as Api from "./index.js" */
import { oneOf, onlyOptions, within } from "./arguments.js";
import { handleOf } from "./game.js";
import { DISPOSE, Handle } from "./handle.js";
import { VALUES } from "./names.js";
import { c, check, receive } from "./native.js";
import { REMEMBER, SOLVER_OPTIONS, readOptions, search } from "./search.js";

/** @param {number} number */
function ifProved(number) {
  return number < 0 ? null : number;
}

/** @implements {Api.Solver} */
export class Solver {
  /** @type {Map<number, bigint>} */
  #options = new Map();
  /**
   * The C solver, and the options that it has not been given yet. The garbage collector cannot see
   * its tables, so it outlives a search only if it remembers.
   * @type {{handle: Handle, unsent: Map<number, bigint>} | null}
   */
  #live = null;
  #isFreed = false;
  #nodes = 0;

  /** @param {Api.SolverOptions} options */
  constructor(options = {}) {
    this.set(options);
  }

  /** @type {Api.Solver["set"]} */
  set(options) {
    this.#refuseIfFreed();
    const values = readOptions(options, SOLVER_OPTIONS);
    if (values.has(REMEMBER)) this.#forget();
    for (const [option, value] of values) {
      this.#options.set(option, value);
      this.#live?.unsent.set(option, value);
    }
  }

  #refuseIfFreed() {
    if (this.#isFreed) throw new Error("this Solver has been freed");
  }

  #forget() {
    this.#live?.handle.free();
    this.#live = null;
  }

  /**
   * @template T
   * @param {Api.Game} game
   * @param {Api.SearchOptions} options
   * @param {(solver: number, game: number) => T} run
   */
  #search(game, options, run) {
    this.#refuseIfFreed();
    const subject = handleOf(game);
    const { handle, unsent } = (this.#live ??= {
      handle: new Handle("Solver", (out) => check(c.ttt_solver_new(out)), c.ttt_solver_free),
      unsent: new Map(this.#options),
    });
    try {
      return search([handle, subject], options, (hook) => {
        const solver = handle.readable;
        for (const [option, value] of unsent) check(c.ttt_solver_set(solver, option, value));
        unsent.clear();
        c.ttt_solver_set_progress(solver, hook, 0);
        try {
          return run(solver, subject.readable);
        } finally {
          this.#nodes = Number(c.ttt_solver_nodes(solver));
        }
      });
    } finally {
      // It is still lent if this call came from its own `onProgress`, and was refused.
      if (!this.#options.get(REMEMBER) && !handle.isLent) this.#forget();
    }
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
    ).map((value) => /** @type {Api.Value | null} */ (VALUES[value]));
  }

  /** @type {Api.Solver["analyzeWithin"]} */
  analyzeWithin(game, mostPlies = Infinity, options = {}) {
    within("mostPlies", mostPlies, 0, Infinity);
    return this.#search(game, options, (...args) => {
      const count = game.spaceCount;
      const horizon = Math.min(mostPlies, count);
      /** @type {number[]} */
      let plies = [];
      const values = receive(Uint8Array, count, (valuesOut) => {
        plies = receive(Int32Array, count, (pliesOut) =>
          check(c.ttt_analyze_within(...args, horizon, valuesOut, pliesOut, count)),
        );
      });
      return values.map((number, space) => {
        const value = VALUES[number];
        return value === null ? null : { value, plies: ifProved(plies[space]) };
      });
    });
  }

  get nodes() {
    this.#refuseIfFreed();
    return this.#nodes;
  }

  free() {
    this.#forget();
    this.#isFreed = true;
  }

  [DISPOSE]() {
    this.free();
  }
}
