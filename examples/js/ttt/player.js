// player.h.
/** @import * as Api from "./index.js" */
import { NO_SEARCH, readInfo, readRanking, withReviewSheet } from "./analysis.js";
import { oneOf, onlyOptions, show, within } from "./arguments.js";
import { handleOf } from "./game.js";
import { DISPOSE, Handle } from "./handle.js";
import { KINDS } from "./names.js";
import { c, check, readInts, receive } from "./native.js";
import { handleOfRecord } from "./record.js";
import { PLAYER_OPTIONS, REMEMBER, readOptions, search } from "./search.js";

const SETUP_KEYS = ["kind", "seed", ...Object.keys(PLAYER_OPTIONS)];
const NO_BOOK = { unsupported: 'only a "best" player takes a book' };

/** @param {unknown} seed */
function seedOf(seed = Math.floor(Math.random() * 2 ** 53)) {
  if (typeof seed !== "bigint") return BigInt(within("seed", seed, 0, Number.MAX_SAFE_INTEGER));
  if (seed === BigInt.asUintN(64, seed)) return seed;
  throw new RangeError(`seed must be from 0n to 2n ** 64n - 1n, not ${show(seed)}`);
}

/** @implements {Api.Player} */
export class Player {
  #handle;
  #remembers = false;
  /** @type {() => Api.Judgement[]} */
  #readJudgements = () => [];

  /** @param {Api.PlayerSetup} setup */
  constructor(setup = {}) {
    const { kind = "best", seed, ...options } = onlyOptions(setup, SETUP_KEYS);
    const values = readOptions(options, PLAYER_OPTIONS);
    this.#handle = new Handle(
      "Player",
      (out) => check(c.ttt_player_new(oneOf("kind", kind, KINDS), seedOf(seed), out)),
      c.ttt_player_free,
    );
    this.#set(values);
  }

  /** @type {Api.Player["set"]} */
  set(options) {
    this.#set(readOptions(options, PLAYER_OPTIONS));
  }

  /** @param {Map<number, bigint>} values */
  #set(values) {
    const player = this.#handle.writable;
    for (const [option, value] of values) check(c.ttt_player_set(player, option, value));
    if (values.has(REMEMBER)) this.#remembers = values.get(REMEMBER) === 1n;
    this.#releaseTables();
  }

  /** @type {Api.Player["setBook"]} */
  setBook(book) {
    const player = this.#handle.writable;
    const record = book === null ? 0 : handleOfRecord("book", book).readable;
    check(c.ttt_player_set_book(player, record), NO_BOOK);
  }

  #releaseTables() {
    if (!this.#remembers) c.glue_release_tables(this.#handle.readable);
  }

  /**
   * @template T
   * @param {Api.Game} game
   * @param {Api.SearchOptions} options
   * @param {(player: number, game: number) => T} run
   */
  #search(game, options, run) {
    const subject = handleOf(game);
    return search([this.#handle, subject], options, (hook) => {
      const player = this.#handle.readable;
      c.ttt_player_set_progress(player, hook, 0);
      try {
        return run(player, subject.readable);
      } finally {
        this.#releaseTables();
      }
    });
  }

  /** @type {Api.Player["choose"]} */
  choose(game, options = {}) {
    return this.#search(game, options, (...args) => check(c.ttt_player_choose(...args)));
  }

  /** @type {Api.Player["play"]} */
  play(game, options) {
    const space = this.choose(game, options);
    game.play(space);
    return space;
  }

  /** @type {Api.Player["scores"]} */
  scores(game, options = {}) {
    return this.#search(game, options, (...args) =>
      receive(Int32Array, game.spaceCount, (...out) =>
        check(c.ttt_player_scores(...args, ...out), NO_SEARCH),
      ),
    ).map((score) => (score < 0 ? null : score));
  }

  /** @type {Api.Player["rank"]} */
  rank(game, options = {}) {
    const { count = 3, onProgress } = onlyOptions(options, ["count", "onProgress"]);
    within("count", count, 1, Infinity);
    return this.#search(game, { onProgress }, (player, subject) => {
      receive(Int32Array, Math.min(count, game.spaceCount), (...out) =>
        check(c.ttt_player_rank(player, subject, ...out), NO_SEARCH),
      );
      return readRanking(player);
    });
  }

  /** @type {Api.Player["review"]} */
  review(game, options = {}) {
    return this.#search(game, options, (...args) => {
      const { history } = game;
      return withReviewSheet(history, (arrays, read) => {
        this.#readJudgements = read;
        try {
          check(c.ttt_review(...args, ...arrays, history.length), NO_SEARCH);
          return read();
        } finally {
          const judged = read();
          this.#readJudgements = () => judged.map((judgement) => ({ ...judgement }));
        }
      });
    });
  }

  get ranking() {
    return readRanking(this.#handle.readable);
  }

  get judgements() {
    // Like every other use, this one throws once the player is freed.
    void this.#handle.readable;
    return this.#readJudgements();
  }

  get info() {
    return readInfo(this.#handle.readable);
  }

  get line() {
    return readInts((...out) => check(c.ttt_player_line(this.#handle.readable, ...out), NO_SEARCH));
  }

  free() {
    this.#handle.free();
  }

  [DISPOSE]() {
    this.free();
  }
}
