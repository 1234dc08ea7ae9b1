// A message about the game as a whole, with a button if something can be done about it.
import { byId, onPress, setText } from "./dom.js";

export class Notice {
  /** @type {(() => void) | undefined} */
  #act;

  constructor() {
    onPress("notice-action", () => {
      const act = this.#act;
      this.clear();
      act?.();
    });
    onPress("dismiss", () => this.clear());
  }

  /**
   * @param {string} text
   * @param {{label: string, act: () => void}} [action]
   */
  show(text, action) {
    this.#act = action?.act;
    byId("notice-text").textContent = text;
    setText(byId("notice-action"), action?.label ?? "");
    byId("notice-action").hidden = action === undefined;
    byId("notice").hidden = false;
    byId("notice").scrollIntoView({ block: "nearest" });
  }

  clear() {
    if (byId("notice").contains(document.activeElement)) byId("headline").focus();
    byId("notice").hidden = true;
  }
}
