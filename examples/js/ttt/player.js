// player.h.
/** @import * as Api from "./index.js" */
import { oneOf, onlyOptions, show, within } from "./arguments.js";
import { handleOf } from "./game.js";
import { DISPOSE, Handle } from "./handle.js";
import { INFOS, KINDS, VALUES } from "./names.js";
import { c, check, readInts, receive } from "./native.js";
import { PLAYER_OPTIONS, REMEMBER, readOptions, search } from "./search.js";

const SETUP_KEYS = ["kind", "seed", ...Object.keys(PLAYER_OPTIONS)];
const NO_SEARCH = { unsupported: 'only a "best" or "mcts" player has scores, info and a line' };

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

  get info() {
    const [score, value, depth, nodes] = INFOS.map((_, what) =>
      check(Number(c.ttt_player_info(this.#handle.readable, what)), NO_SEARCH),
    );
    return { score, value: /** @type {Api.Value} */ (VALUES[value]), depth, nodes };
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
