// The games in the browser's storage, each under a key of its own, so that tabs never overwrite one
// another's. The game in play is among them. None goes until a person deletes it.
import { readLink, writeLink } from "./link.js";
import { attempt } from "./refusal.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} link
 * @property {number} changed When it was last played or edited, or 0 if that is not known.
 * @property {number} seen When it was last shown.
 */

const PREFIX = "libttt-game:";
/** Release 1.1 kept all its games under this key, as a link on each line, the newest first. */
const LIST_KEY = "libttt-games";

/**
 * A browser may refuse any use of its storage.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * An entry that is damaged keeps its text as its link, so it is listed and never silently dropped.
 * @param {string} id
 * @param {string} text
 * @returns {Entry}
 */
function parseEntry(id, text) {
  const [, changed = 0, seen = 0, link = text] = text.match(/^(\d+) (-?\d+) (.*)$/) ?? [];
  return { id, link, changed: Number(changed), seen: Number(seen) };
}

export class Shelf {
  /** @type {Map<string, Entry>} What the storage has refused. It lasts as long as the tab. */
  #unstored = new Map();
  /** @type {Map<string, string>} The line of 1.1's list that each entry came from. */
  #listed = new Map();

  constructor() {
    this.#readList().forEach((line, index) => {
      // With this id, a move that was interrupted makes no second copy when it is done again.
      const id = `1.1 ${line}`;
      const link = attempt(() => writeLink(readLink(line))).value ?? line;
      this.#listed.set(id, line);
      if (!this.get(id)) this.#unstored.set(id, { id, link, changed: 0, seen: -index });
    });
    this.#store();
  }

  /** Whether any game would be lost with the tab. */
  get isFull() {
    const isSafe = (/** @type {Entry} */ { id, changed }) => this.#listed.has(id) && changed === 0;
    return ![...this.#unstored.values()].every(isSafe);
  }

  /** @param {string} id */
  isUnstored(id) {
    return this.#unstored.has(id);
  }

  /** @param {string} id */
  get(id) {
    const text = withStorage((storage) => storage.getItem(PREFIX + id));
    return this.#unstored.get(id) ?? (text ? parseEntry(id, text) : undefined);
  }

  ids() {
    const keys = withStorage(Object.keys) ?? [];
    const stored = keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...new Set([...stored, ...this.#unstored.keys()])];
  }

  entries() {
    return this.ids().flatMap((id) => this.get(id) ?? []);
  }

  /** @param {Entry} entry */
  put(entry) {
    this.#unstored.set(entry.id, entry);
    this.#store();
  }

  /** @param {string} id */
  delete(id) {
    this.#unstored.delete(id);
    withStorage((storage) => storage.removeItem(PREFIX + id));
    this.#store();
  }

  #readList() {
    const list = withStorage((storage) => storage.getItem(LIST_KEY));
    return list?.split("\n").filter(Boolean) ?? [];
  }

  /** Stores all that waits. A line leaves 1.1's list only once its game is stored or deleted. */
  #store() {
    for (const { id, link, changed, seen } of this.#unstored.values()) {
      withStorage((storage) => {
        storage.setItem(PREFIX + id, `${changed} ${seen} ${link}`);
        this.#unstored.delete(id);
      });
    }
    for (const [id, line] of this.#listed) {
      if (this.#unstored.has(id)) continue;
      const rest = this.#readList().filter((other) => other !== line);
      withStorage((storage) => {
        if (rest.length > 0) storage.setItem(LIST_KEY, rest.join("\n"));
        else storage.removeItem(LIST_KEY);
        this.#listed.delete(id);
      });
    }
  }
}
