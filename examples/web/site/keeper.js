// Holds the current match, and is the only way to change it. Each change goes to the address bar
// and the shelf. A game keeps its id as it changes, and the browser's history holds that id beside
// the link, so Back finds the game as it is now.
/** @import { Match } from "./match.js" */
/** @import { Entry } from "./shelf.js" */
import { GAMES } from "./games.js";
import { contentOf, findLink, isBlank, LONGEST_LINK, readLink, writeLink } from "./link.js";
import { FIRST_PLAYERS, newMatch } from "./match.js";
import { attempt } from "./refusal.js";
import { Shelf } from "./shelf.js";

/** @typedef {Pick<Entry, "id" | "link">} Kept */
/**
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(aside: Kept & {match: Match} | null) => void} onOtherGame It gets any that was put aside.
 * @property {(reason: string) => void} onBadLink
 */

const RETRY_MS = 500;

function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** @param {string} link @param {string} other */
function isSameContent(link, other) {
  return contentOf(link) === contentOf(other);
}

export class Keeper {
  shelf = new Shelf();
  /** Tells the steps that this visit has added to the history from those before a reload. */
  #visit = newId();
  #id = newId();
  #match = newMatch(GAMES[0].setup, FIRST_PLAYERS);
  #link = writeLink(this.#match);
  #listener;
  #retry = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    for (const { id, link } of this.shelf.entries().sort((a, b) => b.seen - a.seen)) {
      const { value: match } = attempt(() => readLink(link));
      if (match === null) continue;
      [this.#id, this.#match, this.#link] = [id, match, link];
      break;
    }
  }

  get match() {
    return this.#match;
  }

  /** @returns {Kept} */
  get kept() {
    return { id: this.#id, link: this.#link };
  }

  /** Opens the game in the address bar, now and whenever that or another tab changes it. */
  follow() {
    addEventListener("popstate", () => this.#followAddress());
    addEventListener("storage", () => this.#followShelf());
    this.#followAddress();
  }

  /**
   * Goes on with the same game.
   * @param {Match} match
   */
  update(match) {
    // If another tab has changed the game unnoticed, both versions stay.
    this.#keep(match, this.#changedElsewhere() ? newId() : this.#id);
  }

  /**
   * Puts the current game aside for another.
   * @param {Match} match
   */
  replace(match, id = this.#idFor(match)) {
    const before = { ...this.kept, match: this.#match };
    const isPutAside = !isBlank(before.link) && id !== before.id;
    this.#keep(match, id, isPutAside ? "pushState" : "replaceState");
    this.#listener.onOtherGame(isPutAside ? before : null);
  }

  /**
   * Goes back to an earlier game, as it is now.
   * @param {Kept} kept
   */
  reopen({ id, link }) {
    this.replace(readLink(this.shelf.get(id)?.link ?? link), id);
  }

  #followAddress() {
    const { id, unstoredIn } = history.state ?? {};
    // If the storage was full, the address is newer than what an earlier visit left on the shelf.
    const entry =
      id && (!unstoredIn || unstoredIn === this.#visit) ? this.shelf.get(id) : undefined;
    const fields = location.hash.slice(1).replace(/%(20|0A|0D)/gi, "\n");
    const link = entry?.link ?? findLink(`#${fields}`) ?? fields;
    const { value: match, reason } = attempt(() => (link === "" ? null : readLink(link)));
    if (match) this.#keep(match, entry?.id ?? this.#idFor(match));
    else this.update(this.#match);
    this.#listener.onOtherGame(null);
    if (reason !== null) this.#listener.onBadLink(reason);
  }

  #followShelf() {
    const link = this.#changedElsewhere();
    const match = link && attempt(() => readLink(link)).value;
    if (!link || !match) return this.#listener.onChange();
    // The computer's reply is the other tab's to make.
    this.#show({ ...match, isLive: false }, this.#id, link, "replaceState");
    this.#listener.onOtherGame(null);
  }

  /** The link that another tab has stored for the current game, if one has. */
  #changedElsewhere() {
    const link = this.shelf.get(this.#id)?.link;
    return link !== undefined && !isSameContent(link, this.#link) ? link : null;
  }

  /**
   * Opening a game twice makes no second copy of it.
   * @param {Match} match
   */
  #idFor(match) {
    const link = writeLink(match);
    return this.shelf.entries().find((entry) => isSameContent(entry.link, link))?.id ?? newId();
  }

  /**
   * @param {Match} match
   * @param {string} id
   * @param {"pushState" | "replaceState"} method
   */
  #keep(match, id, method = "replaceState") {
    const [link, stored, seen] = [writeLink(match), this.shelf.get(id), Date.now()];
    const changed = stored && isSameContent(stored.link, link) ? stored.changed : seen;
    if (isBlank(link)) this.shelf.delete(id);
    else this.shelf.put({ id, link, changed, seen });
    this.#show(match, id, link, method);
  }

  /**
   * @param {Match} match
   * @param {string} id
   * @param {string} link
   * @param {"pushState" | "replaceState"} method
   */
  #show(match, id, link, method) {
    [this.#id, this.#match, this.#link] = [id, match, link];
    this.#writeAddress(method);
    this.#listener.onChange();
  }

  /**
   * Browsers refuse a burst of changes, as typing a long comment makes. Some throw and some ignore
   * the call, so this looks at the result, and tries again until the address has caught up.
   * @param {"pushState" | "replaceState"} method
   */
  #writeAddress(method) {
    const state = { id: this.#id, unstoredIn: this.shelf.isUnstored(this.#id) && this.#visit };
    const hash = this.#link.length <= LONGEST_LINK ? this.#link : "";
    clearTimeout(this.#retry);
    try {
      history[method](state, "", `#${hash}`);
    } catch {
      // The check below finds it.
    }
    if (location.hash.slice(1) === hash) return;
    this.#retry = setTimeout(() => this.#writeAddress("replaceState"), RETRY_MS);
  }
}
