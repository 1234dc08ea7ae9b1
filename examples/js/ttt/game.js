// game.h and text.h.
/** @import * as Api from "./index.js" */
import {
  array,
  bytesOf,
  int,
  nameBytes,
  oneOf,
  onlyOptions,
  ruleFlags,
  show,
  within,
} from "./arguments.js";
import { DISPOSE, Handle } from "./handle.js";
import { FORMATS, FOULS, MARKS, NOTATIONS, OUTCOMES, RULES, STYLES, THREATS } from "./names.js";
import { c, check, parse, readInts, readText, receive, stringAt, withBytes } from "./native.js";

const GOMOKU_K = 5;
const LARGEST_CUBE = 32;
const SYMMETRY_CANONICAL = -1;
const NO_GRAVITY = { unsupported: "only a game with gravity drops marks into columns" };
const DROP_REASONS = { ...NO_GRAVITY, occupied: "that column is full" };
const FORMAT_LIMITS = {
  sgf: "SGF holds no cube, and no side of more than 52",
  psq: ".psq holds no cube, no board that was set, and no game in which O starts",
};

/** @type {string[]} */
const names = [];
for (let name; (name = c.ttt_known_game(names.length)) !== 0;) names.push(stringAt(name));
export const knownGames = Object.freeze(names);

/**
 * Gives a game's handle to records, players and solvers.
 * @type {(game: unknown) => Handle}
 */
export let handleOf;

/** @param {(out: number) => void} create */
export function newHandle(create) {
  return new Handle("Game", create, c.ttt_game_free);
}

/** @param {Api.Setup} setup */
function start(setup) {
  const given = onlyOptions(setup, ["rows", "cols", "k", "rules"]);
  const { rows = 3, cols = rows, rules = [] } = given;
  const [height, width, flags] = [int("rows", rows), int("cols", cols), ruleFlags(rules)];
  const { k = rules.includes("renju") ? GOMOKU_K : Math.min(rows, cols) } = given;
  const length = int("k", k);

  return newHandle((out) => {
    const status = c.ttt_game_new_mnk(height, width, length, flags, out);
    if (status >= 0) return;
    const why = whyRefused([height, width, length], flags);
    const isHugeCube = rules.includes("cube") && width > LARGEST_CUBE;
    const limits = isHugeCube ? `a cube's side is from 2 to ${LARGEST_CUBE}` : why;
    check(status, {
      size: `there is no game of ${rows} by ${cols} with k = ${k}: ${limits}`,
      unsupported: `these rules do not combine: ${why}`,
    });
  });
}

/**
 * The library says why it refuses a game when it is asked to load a save of one.
 * @param {number[]} shape
 * @param {number} flags
 */
function whyRefused(shape, flags) {
  const [rows, cols, k] = shape.map((number) => Math.max(0, number));
  try {
    Game.load(`ttt1 rows=${rows} cols=${cols} k=${k} rules=${flags} moves=;`).free();
    return "";
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/** @param {unknown} mark */
function side(mark, name = "mark") {
  return oneOf(name, mark, MARKS.slice(1)) + 1;
}

/** @implements {Api.Game} */
export class Game {
  #handle;

  static {
    handleOf = (game) => {
      if (typeof game === "object" && game !== null && #handle in game) return game.#handle;
      throw new TypeError(`game must be a Game, not ${show(game)}`);
    };
  }

  /** @param {Api.Setup | Handle} setup Only this file has a handle to give. */
  constructor(setup = {}) {
    this.#handle = setup instanceof Handle ? setup : start(setup);
  }

  /** @type {typeof Api.Game.cube} */
  static cube(size, setup = {}) {
    const { k = size, rules = [] } = onlyOptions(setup, ["k", "rules"]);
    const cols = int("size", size);
    return new Game({ rows: cols * cols, cols, k, rules: [...array("rules", rules), "cube"] });
  }

  /** @type {typeof Api.Game.named} */
  static named(name) {
    const handle = newHandle((out) =>
      withBytes(nameBytes("name", name), (address) =>
        check(c.ttt_game_new_named(address, out), {
          unsupported: `no game is named ${show(name)}: try ${knownGames.join(", ")}`,
        }),
      ),
    );
    return new Game(handle);
  }

  /** @type {typeof Api.Game.load} */
  static load(text) {
    const handle = newHandle((out) =>
      parse(bytesOf(text), (address, length, ...why) => c.ttt_load(address, length, out, ...why)),
    );
    return new Game(handle);
  }

  /** @type {typeof Api.Game.importRecord} */
  static importRecord(text, setup = {}) {
    const { k = GOMOKU_K, rules = [] } = onlyOptions(setup, ["k", "rules"]);
    const handle = newHandle((out) =>
      parse(bytesOf(text), (address, length, ...why) =>
        c.ttt_import(address, length, int("k", k), ruleFlags(rules), out, ...why),
      ),
    );
    return new Game(handle);
  }

  /** @type {Api.Game["copy"]} */
  copy() {
    return new Game(newHandle((out) => check(c.ttt_game_clone(this.#handle.readable, out))));
  }

  free() {
    this.#handle.free();
  }

  [DISPOSE]() {
    this.free();
  }

  /** @type {Api.Game["play"]} */
  play(space, mark) {
    const game = this.#handle.writable;
    const mover = mark === undefined ? c.ttt_current_turn(game) : side(mark);
    check(c.ttt_mark_space(game, int("space", space), mover));
  }

  undo() {
    return check(c.ttt_undo(this.#handle.writable));
  }

  reset() {
    c.ttt_reset(this.#handle.writable);
  }

  /** @type {Api.Game["setBoard"]} */
  setBoard(marks) {
    this.#setMarks(marks, c.ttt_set_board);
  }

  /** @type {Api.Game["setPosition"]} */
  setPosition(marks, turn) {
    this.#setMarks(marks, (...args) => c.ttt_set_position(...args, side(turn, "turn")));
  }

  /**
   * @param {readonly unknown[]} marks
   * @param {(game: number, marks: number, count: number) => number} set
   */
  #setMarks(marks, set) {
    const numbers = array("marks", marks).map((mark) => oneOf("a mark", mark, MARKS));
    withBytes(numbers, (address, count) =>
      check(set(this.#handle.writable, address, count), {
        size: `the board has ${this.spaceCount} spaces, not ${count}`,
      }),
    );
  }

  get rows() {
    return c.ttt_rows(this.#handle.readable);
  }

  get cols() {
    return c.ttt_cols(this.#handle.readable);
  }

  get k() {
    return c.ttt_line_length(this.#handle.readable);
  }

  get rules() {
    const flags = c.ttt_rules(this.#handle.readable);
    return RULES.filter((_, bit) => flags & (1 << bit));
  }

  get name() {
    const name = c.ttt_game_name(this.#handle.readable);
    return name === 0 ? null : stringAt(name);
  }

  get spaceCount() {
    return c.ttt_space_count(this.#handle.readable);
  }

  get turn() {
    return MARKS[c.ttt_current_turn(this.#handle.readable)];
  }

  get winner() {
    return MARKS[c.ttt_winner(this.#handle.readable)];
  }

  get outcome() {
    return OUTCOMES[c.ttt_outcome(this.#handle.readable)];
  }

  get over() {
    return this.outcome !== "in-progress";
  }

  get board() {
    return receive(Uint8Array, this.spaceCount, (out, count) =>
      c.ttt_get_board(this.#handle.readable, out, count),
    ).map((mark) => MARKS[mark]);
  }

  get legalSpaces() {
    return readInts((out, count) => c.ttt_legal_spaces(this.#handle.readable, out, count));
  }

  get history() {
    return readInts((out, count) => c.ttt_history(this.#handle.readable, out, count));
  }

  get winningSpaces() {
    return readInts((out, count) => c.ttt_winning_spaces(this.#handle.readable, out, count));
  }

  /** @type {Api.Game["markAt"]} */
  markAt(space) {
    return MARKS[check(c.ttt_mark_at(this.#handle.readable, int("space", space)))];
  }

  /** @type {Api.Game["spaceAt"]} */
  spaceAt(row, col) {
    return check(c.ttt_space_at(this.#handle.readable, int("row", row), int("col", col)));
  }

  /** @type {Api.Game["dropSpace"]} */
  dropSpace(col) {
    return check(c.ttt_drop_space(this.#handle.readable, int("col", col)), DROP_REASONS);
  }

  get lineCount() {
    return c.ttt_line_count(this.#handle.readable);
  }

  /** @param {unknown} line */
  #line(line) {
    return within("line", line, 0, this.lineCount - 1);
  }

  /** @type {Api.Game["lineSpaces"]} */
  lineSpaces(line) {
    const number = this.#line(line);
    return readInts((out, count) => c.ttt_line_spaces(this.#handle.readable, number, out, count));
  }

  /** @type {Api.Game["lineFactors"]} */
  lineFactors(line, mark) {
    return c.ttt_line_factors(this.#handle.readable, this.#line(line), oneOf("mark", mark, MARKS));
  }

  /** @type {Api.Game["openLines"]} */
  openLines(mark) {
    return c.ttt_open_lines(this.#handle.readable, side(mark));
  }

  /**
   * Once the game is over neither side has any, so either will do.
   * @type {Api.Game["threats"]}
   */
  threats(mark = this.turn ?? "X") {
    return receive(Uint8Array, this.spaceCount, (out, count) =>
      c.ttt_threats(this.#handle.readable, side(mark), out, count),
    ).map((threat) => THREATS[threat]);
  }

  /** @type {Api.Game["foul"]} */
  foul(space) {
    return FOULS[check(c.ttt_foul(this.#handle.readable, int("space", space)))];
  }

  observe() {
    const game = this.#handle.readable;
    const count = c.ttt_observe(game, 0, 0);
    return new Uint8Array(receive(Uint8Array, count, (...out) => c.ttt_observe(game, ...out)));
  }

  get symmetryCount() {
    return c.ttt_symmetry_count(this.#handle.readable);
  }

  /** @param {unknown} symmetry */
  #symmetry(symmetry) {
    return within("symmetry", symmetry, 0, this.symmetryCount - 1);
  }

  /** @type {Api.Game["symmetrySpaces"]} */
  symmetrySpaces(symmetry) {
    return receive(Int32Array, this.spaceCount, (out, count) =>
      c.ttt_symmetry_spaces(this.#handle.readable, this.#symmetry(symmetry), out, count),
    );
  }

  /** @param {number} symmetry */
  #hash(symmetry) {
    let used = symmetry;
    const [key] = receive(BigUint64Array, 1, (out) => {
      used = c.ttt_hash(this.#handle.readable, symmetry, out);
    });
    return { key, used };
  }

  get key() {
    return this.#hash(0).key;
  }

  get canonicalKey() {
    return this.#hash(SYMMETRY_CANONICAL).key;
  }

  get canonicalSymmetry() {
    return this.#hash(SYMMETRY_CANONICAL).used;
  }

  /** @type {Api.Game["imageKey"]} */
  imageKey(symmetry) {
    return this.#hash(this.#symmetry(symmetry)).key;
  }

  save() {
    return readText((...out) => c.ttt_save(this.#handle.readable, ...out));
  }

  /** @type {Api.Game["exportRecord"]} */
  exportRecord(format) {
    const number = oneOf("format", format, FORMATS);
    return readText((...out) => c.ttt_export(this.#handle.readable, number, ...out), {
      unsupported: FORMAT_LIMITS[format],
    });
  }

  /** @type {Api.Game["parseBoard"]} */
  parseBoard(text) {
    parse(bytesOf(text), (...args) => c.ttt_parse_board(this.#handle.writable, ...args));
  }

  /** @type {Api.Game["formatBoard"]} */
  formatBoard(style = "grid") {
    const number = oneOf("style", style, STYLES);
    return readText((...out) => c.ttt_format_board(this.#handle.readable, number, ...out));
  }

  /** @type {Api.Game["parseSpace"]} */
  parseSpace(text, notation = "row-letter") {
    const number = oneOf("notation", notation, NOTATIONS);
    return withBytes(nameBytes("text", text), (address) =>
      check(c.ttt_parse_space(this.#handle.readable, number, address), {
        ...DROP_REASONS,
        syntax: `${show(text)} names no space in ${notation} notation`,
      }),
    );
  }

  /** @type {Api.Game["formatSpace"]} */
  formatSpace(space, notation = "row-letter") {
    const args = [this.#handle.readable, oneOf("notation", notation, NOTATIONS)];
    return readText(
      (...out) => c.ttt_format_space(...args, int("space", space), ...out),
      NO_GRAVITY,
    );
  }

  /** @type {Api.Game["parseMoves"]} */
  parseMoves(text, notation) {
    const number = oneOf("notation", notation, NOTATIONS);
    parse(bytesOf(text), (...args) => c.ttt_parse_moves(this.#handle.writable, number, ...args));
  }

  /** @type {Api.Game["formatMoves"]} */
  formatMoves(notation) {
    const args = [this.#handle.readable, oneOf("notation", notation, NOTATIONS)];
    return readText((...out) => c.ttt_format_moves(...args, ...out), NO_GRAVITY);
  }

  toString() {
    return this.formatBoard();
  }

  toJSON() {
    return this.save();
  }

  /** What Node's console shows. */
  [Symbol.for("nodejs.util.inspect.custom")]() {
    return this.#handle.isFreed ? "Game (freed)" : `Game.load("${this.save()}")`;
  }
}
