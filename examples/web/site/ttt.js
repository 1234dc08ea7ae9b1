// The part of libttt's C interface that the page uses, over its WebAssembly build.

export const Mark = Object.freeze({ EMPTY: 0, X: 1, O: 2 });
export const Kind = Object.freeze({ random: 0, rules: 1, best: 2, mcts: 3 });

const RULE_O_STARTS = 1;
const OPTION_SKILL = 4;
const INT_BYTES = 4; // A pointer too.

/** @typedef {{rows: number, cols: number, k: number, oStarts: boolean}} Setup */
/** @typedef {{kind: number, skill: number, seed: bigint}} Player */

/** One instance of the library, with a memory of its own. */
export class Library {
  /** @type {WebAssembly.Exports} */
  #exports = {};

  /** Fetches and starts ttt.wasm. */
  static async load() {
    const library = new Library();
    const wasi = {
      /**
       * The library's only import: the monotonic clock behind time limits.
       * @type {(clock: number, precision: bigint, out: number) => number}
       */
      clock_time_get(_clock, _precision, out) {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(library.#memory).setBigUint64(out, nanoseconds, true);
        return 0;
      },
    };
    const response = fetch(new URL("ttt.wasm", import.meta.url));
    const { instance } = await WebAssembly.instantiateStreaming(response, {
      wasi_snapshot_preview1: wasi,
    });
    library.#exports = instance.exports;
    library.#raw("_initialize");
    return library;
  }

  /** Any call may grow the memory, which detaches the old buffer, so no view is ever kept. */
  get #memory() {
    return /** @type {WebAssembly.Memory} */ (this.#exports.memory).buffer;
  }

  /**
   * @param {string} name
   * @param {...(number | bigint)} args
   * @returns {number}
   */
  #raw(name, ...args) {
    return /** @type {Function} */ (this.#exports[name])(...args);
  }

  /**
   * Calls an export, and throws if it returns a status.
   * @param {string} name
   * @param {...(number | bigint)} args A 64-bit argument must be a BigInt.
   */
  call(name, ...args) {
    const result = this.#raw(name, ...args);
    if (result < 0) {
      const start = this.#raw("ttt_strerror", result);
      const text = new Uint8Array(this.#memory, start);
      throw new Error(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
    }
    return result;
  }

  /**
   * Calls a constructor, whose last parameter gets the new object.
   * @param {string} name
   * @param {...(number | bigint)} args
   */
  create(name, ...args) {
    return this.#receive(1, (out) => this.call(name, ...args, out))[0];
  }

  /**
   * Calls a function that fills an array of int: once for the count, and once for the values.
   * @param {string} name
   * @param {...number} args
   */
  list(name, ...args) {
    const count = this.call(name, ...args, 0, 0);
    return count === 0 ? [] : this.#receive(count, (out) => this.call(name, ...args, out, count));
  }

  /**
   * @param {number} count
   * @param {(address: number) => void} fill
   */
  #receive(count, fill) {
    const address = this.#raw("malloc", count * INT_BYTES);
    if (address === 0) throw new Error("out of memory");
    try {
      fill(address);
      return Array.from(new Int32Array(this.#memory, address, count));
    } finally {
      this.#raw("free", address);
    }
  }
}

/** A game. It lives in the library's memory until `free` is called. */
export class Game {
  #library;
  #handle;

  /**
   * @param {Library} library
   * @param {Setup} setup
   */
  constructor(library, setup) {
    const rules = setup.oStarts ? RULE_O_STARTS : 0;
    this.#library = library;
    this.#handle = library.create("ttt_game_new_mnk", setup.rows, setup.cols, setup.k, rules);
    this.setup = setup;
  }

  free() {
    this.#library.call("ttt_game_free", this.#handle);
    this.#handle = 0;
  }

  /** The side to move, or EMPTY once the game is over. */
  get turn() {
    return this.#library.call("ttt_current_turn", this.#handle);
  }

  get winner() {
    return this.#library.call("ttt_winner", this.#handle);
  }

  get history() {
    return this.#library.list("ttt_history", this.#handle);
  }

  /** The spaces of each completed line, ascending. */
  get winningLines() {
    const { winner } = this;
    const count = winner === Mark.EMPTY ? 0 : this.#library.call("ttt_line_count", this.#handle);
    const lines = [];
    for (let line = 0; line < count; line++) {
      if (this.#library.call("ttt_line_factors", this.#handle, line, winner) === this.setup.k) {
        lines.push(this.#library.list("ttt_line_spaces", this.#handle, line));
      }
    }
    return lines;
  }

  /** @param {number} space */
  markAt(space) {
    return this.#library.call("ttt_mark_at", this.#handle, space);
  }

  /** @param {number} space */
  play(space) {
    this.#library.call("ttt_mark_space", this.#handle, space, this.turn);
  }

  undo() {
    this.#library.call("ttt_undo", this.#handle);
  }

  /**
   * Chooses a space for the side to move. It blocks while it searches, so call it in a worker.
   * @param {Player} player
   */
  choose({ kind, skill, seed }) {
    const player = this.#library.create("ttt_player_new", kind, seed);
    try {
      this.#library.call("ttt_player_set", player, OPTION_SKILL, BigInt(skill));
      return this.#library.call("ttt_player_choose", player, this.#handle);
    } finally {
      this.#library.call("ttt_player_free", player);
    }
  }
}
