// Holds the current match, and is the only way to change it. Each change goes to the address bar
// and the shelf, and a match that is replaced stays on the shelf and in the browser's history.
/** @import { Match } from "./match.js" */
import { readLink, writeLink } from "./link.js";
import { dropsMoves, FIRST_MATCH, isBlank } from "./match.js";
import { reasonOf } from "./refusal.js";
import { readShelved, Shelf } from "./shelf.js";

/**
 * @typedef {object} Listener
 * @property {(replaced: Match | null) => void} onChange
 * @property {(reason: string) => void} onBadLink
 */

export class Keeper {
  #shelf = new Shelf();
  #match = readShelved(this.#shelf.links()).at(0) ?? FIRST_MATCH;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get match() {
    return this.#match;
  }

  /** The links of the other games that can be brought back, newest first. */
  get earlier() {
    const current = writeLink(this.#match);
    return this.#shelf.links().filter((link) => link !== current);
  }

  /** Opens the game in the address bar, now and whenever that changes. */
  followAddress() {
    const follow = () => {
      try {
        const fields = location.hash.slice(1);
        this.#keep(fields === "" ? this.#match : readLink(fields));
      } catch (error) {
        this.#keep(this.#match);
        this.#listener.onBadLink(reasonOf(error));
      }
    };
    addEventListener("hashchange", follow);
    follow();
  }

  /**
   * Goes on with the same game. If that drops moves worth keeping, it counts as another game.
   * @param {Match} match
   */
  update(match) {
    if (dropsMoves(this.#match, match)) this.replace(match);
    else this.#keep(match, { outdated: this.#match });
  }

  /**
   * Puts the current game aside for another.
   * @param {Match} match
   */
  replace(match) {
    const isLoss = !isBlank(this.#match) && writeLink(match) !== writeLink(this.#match);
    this.#keep(match, isLoss ? { replaced: this.#match } : {});
  }

  /**
   * @param {Match} match
   * @param {{outdated?: Match, replaced?: Match}} before What becomes of the current match.
   */
  #keep(match, { outdated, replaced } = {}) {
    if (replaced) this.#shelf.put(replaced);
    this.#shelf.put(match, outdated);
    this.#match = match;
    const address = `#${writeLink(match)}`;
    try {
      history[replaced ? "pushState" : "replaceState"](null, "", address);
    } catch {
      // Browsers refuse a burst of changes. The shelf has the game, and the next one catches up.
    }
    this.#listener.onChange(replaced ?? null);
  }
}
