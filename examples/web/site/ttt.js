// libttt's games, records and players, over its WebAssembly build. The numbers are the C headers'.

export const Mark = Object.freeze({ EMPTY: 0, X: 1, O: 2 });
export const Kind = Object.freeze({ random: 0, rules: 1, best: 2, mcts: 3 });
/** Flags, to be combined with `|`. */
export const Rule = Object.freeze({
  O_STARTS: 1,
  MISERE: 2,
  EXACT: 4,
  GRAVITY: 8,
  RENJU: 16,
  CUBE: 32,
});
/** Ways to name a space. Space 1 of 3x3 is "1", "2", "A2", "b1", "b3" and, under gravity, "2". */
export const Notation = Object.freeze({
  INDEX: 0,
  NUMBER: 1,
  ROW_LETTER: 2,
  COL_LETTER: 3,
  GOMOKU: 4,
  COLUMN: 5,
});
export const Style = Object.freeze({ COMPACT: 0, GRID: 1, INDEXED: 2, GOMOKU: 3 });
export const Format = Object.freeze({ SGF: 0, PSQ: 1 });
/** Why a call was refused. Later releases may add more. */
export const Status = Object.freeze({
  ARGUMENT: -1,
  MEMORY: -2,
  SIZE: -3,
  SPACE: -4,
  MARK: -5,
  TURN: -6,
  OCCUPIED: -7,
  GAME_OVER: -8,
  NO_HISTORY: -9,
  UNREACHABLE: -10,
  SYNTAX: -11,
  HOOK: -12,
  UNSUPPORTED: -13,
  ILLEGAL: -14,
});

const OPTION_SKILL = 4;
const INT_BYTES = 4; // A pointer too.
const WHY_BYTES = 512;

/**
 * @typedef {object} Setup
 * @property {number} rows
 * @property {number} cols
 * @property {number} k
 * @property {number} [rules] Flags of `Rule`.
 * @property {boolean} [oStarts] Adds `Rule.O_STARTS`.
 */
/** @typedef {{kind: number, skill: number, seed: bigint}} Player */

/** A call that the library refused. It changed nothing. */
export class Refusal extends Error {
  /**
   * @param {number} status One of `Status`.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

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
    for (const arg of args) {
      // WebAssembly would take 2 ** 32, or a misspelt constant's `undefined`, for 0.
      if (typeof arg !== "bigint" && arg !== (arg | 0)) {
        throw new RangeError(`${name} takes 32-bit integers, not ${arg}`);
      }
    }
    return /** @type {Function} */ (this.#exports[name])(...args);
  }

  /**
   * Calls an export, and throws if it returns a status.
   * @param {string} name
   * @param {...(number | bigint)} args A 64-bit argument must be a BigInt.
   */
  call(name, ...args) {
    return this.#check(this.#raw(name, ...args));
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
   * The same for a string, whose count leaves out the NUL.
   * @param {string} name
   * @param {...number} args
   */
  text(name, ...args) {
    const capacity = this.call(name, ...args, 0, 0) + 1;
    return this.#withBuffer(capacity, (out) => {
      this.call(name, ...args, out, capacity);
      return this.#stringAt(out);
    });
  }

  /**
   * Lends the library a copy of a text, with a NUL after it.
   * @template T
   * @param {string | Uint8Array} text
   * @param {(address: number, length: number) => T} use
   */
  withText(text, use) {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    if (!(bytes instanceof Uint8Array)) throw new TypeError("a text is a string or a Uint8Array");
    return this.#withBuffer(bytes.length + 1, (address) => {
      const copy = new Uint8Array(this.#memory, address, bytes.length + 1);
      copy.set(bytes);
      copy[bytes.length] = 0;
      return use(address, bytes.length);
    });
  }

  /**
   * Calls a reader, whose last two parameters get its reason for a refusal.
   * @param {string} name
   * @param {...number} args
   */
  parse(name, ...args) {
    this.#withBuffer(WHY_BYTES, (why) =>
      this.#check(this.#raw(name, ...args, why, WHY_BYTES), why),
    );
  }

  /**
   * Calls a reader that is a constructor too. The new object comes just before the reason.
   * @param {string} name
   * @param {...number} args
   */
  parseNew(name, ...args) {
    return this.#receive(1, (out) => this.parse(name, ...args, out))[0];
  }

  /**
   * @param {number} result
   * @param {number} [why] The address of a reason, in place of the status's own text.
   */
  #check(result, why) {
    if (result < 0) {
      throw new Refusal(result, this.#stringAt(why ?? this.#raw("ttt_strerror", result)));
    }
    return result;
  }

  /** @param {number} address */
  #stringAt(address) {
    const text = new Uint8Array(this.#memory, address);
    return new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
  }

  /**
   * @param {number} count
   * @param {(address: number) => void} fill
   */
  #receive(count, fill) {
    return this.#withBuffer(count * INT_BYTES, (address) => {
      fill(address);
      return Array.from(new Int32Array(this.#memory, address, count));
    });
  }

  /**
   * @template T
   * @param {number} bytes
   * @param {(address: number) => T} use
   */
  #withBuffer(bytes, use) {
    const address = this.#raw("malloc", bytes);
    if (address === 0) this.#check(Status.MEMORY);
    try {
      return use(address);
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
    const rules = (setup.rules ?? 0) | (setup.oStarts ? Rule.O_STARTS : 0);
    this.#library = library;
    this.#handle = library.create("ttt_game_new_mnk", setup.rows, setup.cols, setup.k, rules);
    this.setup = setup;
  }

  /**
   * Starts a game in a cube. Its layers lie one below another, so a space is
   * `(layer * size + row) * size + col`.
   * @param {Library} library
   * @param {{size: number, k?: number, rules?: number}} setup
   */
  static cube(library, { size, k = size, rules = 0 }) {
    return new Game(library, { rows: size * size, cols: size, k, rules: rules | Rule.CUBE });
  }

  /**
   * Reads a `.psq` file, or the main line of an SGF file's first game. The size is the file's, and
   * black is X. An SGF's own rules replace EXACT and RENJU.
   * @param {Library} library
   * @param {string | Uint8Array} text The file's contents.
   * @param {{k?: number, rules?: number}} [setup] What the file does not say.
   */
  static importRecord(library, text, { k = 5, rules = 0 } = {}) {
    const read = library.withText(text, (address, length) =>
      library.parseNew("ttt_import", address, length, k, rules),
    );
    try {
      const game = new Game(library, {
        rows: library.call("ttt_rows", read),
        cols: library.call("ttt_cols", read),
        k: library.call("ttt_line_length", read),
        rules: library.call("ttt_rules", read),
      });
      library.call("ttt_game_copy", game.#handle, read);
      return game;
    } finally {
      library.call("ttt_game_free", read);
    }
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

  /** The spaces of each completed line that counts, ascending. Under misère they are the loser's. */
  get winningLines() {
    const spaces = new Set(this.#library.list("ttt_winning_spaces", this.#handle));
    if (spaces.size === 0) return [];
    const [mark, last] = [this.markAt([...spaces][0]), this.history.at(-1)];
    const count = this.#library.call("ttt_line_count", this.#handle);
    const lines = [];
    for (let line = 0; line < count; line++) {
      if (this.#library.call("ttt_line_factors", this.#handle, line, mark) === this.setup.k) {
        lines.push(this.#library.list("ttt_line_spaces", this.#handle, line));
      }
    }
    // A full line may be part of an overline that does not count.
    return lines.filter(
      (line) => line.every((space) => spaces.has(space)) && line.includes(last ?? line[0]),
    );
  }

  /**
   * Under gravity, the lowest empty space of a column.
   * @param {number} col From 0.
   */
  dropSpace(col) {
    return this.#library.call("ttt_drop_space", this.#handle, col);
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
   * @param {string} name
   * @param {number} notation
   */
  parseSpace(name, notation) {
    // C would read only as far as a NUL, so it becomes something that no name has.
    return this.#library.withText(name.replaceAll("\0", "?"), (address) =>
      this.#library.call("ttt_parse_space", this.#handle, notation, address),
    );
  }

  /**
   * @param {number} space
   * @param {number} notation
   */
  formatSpace(space, notation) {
    return this.#library.text("ttt_format_space", this.#handle, notation, space);
  }

  /** @param {number} style */
  formatBoard(style) {
    return this.#library.text("ttt_format_board", this.#handle, style);
  }

  /**
   * Replaces the game by the empty board and a list of moves, such as "h8 i9" or "4453".
   * @param {string | Uint8Array} text
   * @param {number} notation
   */
  parseMoves(text, notation) {
    this.#library.withText(text, (address, length) =>
      this.#library.parse("ttt_parse_moves", this.#handle, notation, address, length),
    );
  }

  /**
   * The history, split by blanks.
   * @param {number} notation
   */
  formatMoves(notation) {
    return this.#library.text("ttt_format_moves", this.#handle, notation);
  }

  /**
   * Writes another program's file, without what its format cannot name, such as `k`.
   * @param {number} format
   */
  exportRecord(format) {
    return this.#library.text("ttt_export", this.#handle, format);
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
