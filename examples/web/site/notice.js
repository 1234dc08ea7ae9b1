// A message that floats over the page, so that it is seen however far that has scrolled.
import { byId, onPress } from "./dom.js";

export class Notice {
  /** @type {(() => void) | undefined} */
  #bringBack;

  constructor() {
    onPress("bring-back", () => this.#bringBack?.());
    onPress("dismiss", () => this.clear());
  }

  /**
   * @param {string} text
   * @param {() => void} [bringBack] Restores the game that the message is about.
   */
  show(text, bringBack) {
    this.#bringBack = bringBack;
    byId("notice-text").textContent = text;
    byId("bring-back").hidden = bringBack === undefined;
    byId("notice").hidden = false;
  }

  clear() {
    if (byId("notice").contains(document.activeElement)) byId("headline").focus();
    byId("notice").hidden = true;
  }
}
