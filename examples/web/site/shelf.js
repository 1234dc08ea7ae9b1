// The latest games, newest first, as links in the browser's storage. The game in play is among
// them, so it outlasts its tab.
/** @import { Match } from "./match.js" */
import { readLink, writeLink } from "./link.js";
import { isBlank } from "./match.js";

const KEY = "libttt-games";
const CAPACITY = 30;

export class Shelf {
  /** @type {string[]} All that there is, where the browser refuses storage. */
  #links = [];
  #hasStorage = true;

  /**
   * Puts a match first.
   * @param {Match} match
   * @param {Match} [outdated] An earlier state of it, which is dropped.
   */
  put(match, outdated = match) {
    const [link, dropped] = [match, outdated].map(writeLink);
    const others = this.links().filter((other) => other !== link && other !== dropped);
    this.#links = (isBlank(match) ? others : [link, ...others]).slice(0, CAPACITY);
    try {
      localStorage.setItem(KEY, this.#links.join("\n"));
    } catch {
      this.#hasStorage = false;
    }
  }

  /** It reads the storage each time, as another tab may have added a game. */
  links() {
    try {
      if (this.#hasStorage) this.#links = localStorage.getItem(KEY)?.split("\n") ?? [];
    } catch {
      this.#hasStorage = false;
    }
    return this.#links.filter(Boolean);
  }
}

/**
 * Reads stored links, without any that was damaged.
 * @param {string[]} links
 */
export function readShelved(links) {
  return links.flatMap((link) => {
    try {
      return [readLink(link)];
    } catch {
      return [];
    }
  });
}
