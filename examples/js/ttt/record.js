// record.h: records and their nodes.
/** @import * as Api from "./index.js" */
import { bytesOf, int, oneOf, onlyOptions, show } from "./arguments.js";
import { Game, handleOf, newHandle } from "./game.js";
import { DISPOSE, Handle } from "./handle.js";
import { FORMATS, NOTATIONS, READ_FORMATS, RECORD_INFOS } from "./names.js";
import { MISSING, c, check, parse, readBytes, readInts } from "./native.js";
import { Properties } from "./properties.js";

const REMOVED = { argument: "this node has been removed" };
const FORMAT_LIMITS = {
  sgf: "SGF holds no side of more than 52",
  psq: ".psq holds one line of moves from the empty board, and no name or comment",
};

/** What a record shares with its nodes. It makes each node once, so `===` compares places. */
class Forest {
  /** @type {Map<number, RecordNode>} */
  #nodes = new Map();

  /** @param {Handle} handle */
  constructor(handle) {
    this.handle = handle;
  }

  /**
   * @param {number} number
   * @param {number} root
   * @returns {Api.RecordNode}
   */
  node(number, root = number) {
    const node = this.#nodes.get(number) ?? new RecordNode(this, number, root);
    this.#nodes.set(number, node);
    return node;
  }
}

/** @param {(out: number) => void} create */
function newRecordHandle(create) {
  return new Handle("GameRecord", create, c.ttt_record_free);
}

/**
 * Gives other classes of the package a record's handle, and refuses anything else.
 * @type {(name: string, record: unknown) => Handle}
 */
export let handleOfRecord;

/** @implements {Api.GameRecord} */
export class GameRecord {
  #forest;

  static {
    handleOfRecord = (name, record) => {
      if (typeof record === "object" && record !== null && #forest in record)
        return record.#forest.handle;
      throw new TypeError(`${name} must be a GameRecord, not ${show(record)}`);
    };
  }

  /** @param {Api.Game | Handle} game Only this file has a handle to give. */
  constructor(game) {
    this.#forest = new Forest(
      game instanceof Handle
        ? game
        : newRecordHandle((out) => check(c.ttt_record_new(handleOf(game).readable, out))),
    );
  }

  /** @type {typeof Api.GameRecord.read} */
  static read(text, options = {}) {
    const { like, notation = "gomoku" } = onlyOptions(options, ["like", "notation"]);
    const setup = [
      like === undefined ? 0 : handleOf(like).readable,
      oneOf("notation", notation, NOTATIONS),
    ];
    // The byte order mark tells the library that a string is UTF-8, whatever its CA says.
    const bytes = bytesOf(typeof text === "string" ? text.replace(/^\ufeff?/, "\ufeff") : text);
    const handle = newRecordHandle((out) =>
      parse(bytes, (address, length, ...why) =>
        c.ttt_record_read(address, length, ...setup, out, ...why),
      ),
    );
    return new GameRecord(handle);
  }

  get #address() {
    return this.#forest.handle.readable;
  }

  /** @type {Api.GameRecord["write"]} */
  write(format = "sgf") {
    const args = [this.#address, oneOf("format", format, FORMATS)];
    return readBytes((...out) => c.ttt_record_write(...args, ...out), {
      unsupported: FORMAT_LIMITS[format],
    });
  }

  get format() {
    return READ_FORMATS[c.ttt_record_info(this.#address, RECORD_INFOS.indexOf("format"))];
  }

  get rulesAssumed() {
    return c.ttt_record_info(this.#address, RECORD_INFOS.indexOf("assumed")) === 1;
  }

  get root() {
    return this.#forest.node(0);
  }

  get roots() {
    const roots = readInts((...out) => c.ttt_record_roots(this.#address, ...out));
    return roots.map((root) => this.#forest.node(root));
  }

  /** @type {Api.GameRecord["addGame"]} */
  addGame(game) {
    return this.#forest.node(check(c.ttt_record_add_game(this.#address, handleOf(game).readable)));
  }

  free() {
    this.#forest.handle.free();
  }

  [DISPOSE]() {
    this.free();
  }
}

/** @implements {Api.RecordNode} */
class RecordNode {
  #forest;
  #number;
  #root;

  /**
   * @param {Forest} forest
   * @param {number} number
   * @param {number} root
   */
  constructor(forest, number, root) {
    this.#forest = forest;
    this.#number = number;
    this.#root = root;
  }

  /** The first arguments of every call about this node. */
  get #place() {
    return [this.#forest.handle.readable, this.#number];
  }

  /** @param {number} result A node of the same game, or a status. */
  #relative(result) {
    return this.#forest.node(check(result, REMOVED), this.#root);
  }

  get parent() {
    const parent = c.ttt_record_parent(...this.#place);
    return parent === MISSING ? null : this.#relative(parent);
  }

  get children() {
    const numbers = readInts((...out) =>
      check(c.ttt_record_children(...this.#place, ...out), REMOVED),
    );
    return numbers.map((number) => this.#relative(number));
  }

  mainLine() {
    /** @type {Api.RecordNode[]} */
    const line = [this];
    for (const node of line) line.push(...node.children.slice(0, 1));
    return line;
  }

  get space() {
    const space = c.ttt_record_space(...this.#place);
    return space === MISSING ? null : check(space, REMOVED);
  }

  get properties() {
    return new Properties(this.#forest.handle, this.#number, this.#root);
  }

  game() {
    return new Game(newHandle((out) => check(c.ttt_record_game(...this.#place, out), REMOVED)));
  }

  /** @type {Api.RecordNode["add"]} */
  add(space) {
    return this.#relative(c.ttt_record_add(...this.#place, int("space", space)));
  }

  promote() {
    check(c.ttt_record_promote(...this.#place), REMOVED);
  }

  remove() {
    const isRoot = this.#number === this.#root;
    check(
      c.ttt_record_remove(...this.#place),
      isRoot ? { argument: "a root cannot be removed" } : REMOVED,
    );
  }
}
