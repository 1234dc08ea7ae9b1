// The moves so far, and the buttons and keys that step through them.
/** @import { Scene } from "./session.js" */
import { byId, enable, html, onPress, setText } from "./dom.js";
import { lastPositionOf } from "./match.js";
import { nameOf } from "./spaces.js";

/** Each button, the key that does the same, and how far they step. */
const STEPS = [
  { id: "to-start", key: "Home", by: -Infinity },
  { id: "back", key: "ArrowLeft", by: -1 },
  { id: "forward", key: "ArrowRight", by: 1 },
  { id: "to-end", key: "End", by: Infinity },
];

export class MoveList {
  #list = byId("moves");
  /** @type {HTMLButtonElement[]} They are reused, so that one keeps the focus. */
  #buttons = [];
  #shown = 0;
  #show;

  /** @param {(count: number) => void} show Shows the position after that many moves. */
  constructor(show) {
    this.#show = show;
    for (const { id, by } of STEPS) onPress(id, () => show(this.#shown + by));
    byId("side").addEventListener("keydown", (event) => {
      const step = STEPS.find(({ key }) => key === event.key);
      if (step === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      show(this.#shown + step.by);
      if (this.#list.contains(document.activeElement)) this.#current?.focus();
    });
  }

  get #current() {
    return this.#buttons.at(Math.max(this.#shown - 1, 0));
  }

  /** @param {Scene} scene */
  draw({ match, verdicts }) {
    const { setup, moves, shown } = match;
    const hasMoved = shown !== this.#shown;
    this.#shown = shown;
    for (const { id, by } of STEPS) enable(id, by < 0 ? shown > 0 : shown < moves.length);
    byId("steps").hidden = match.view !== "review";
    this.#list.hidden = moves.length === 0;

    for (const button of this.#buttons.splice(moves.length)) button.parentElement?.remove();
    const { board } = lastPositionOf(match);
    moves.forEach((space, index) => {
      const button = (this.#buttons[index] ??= this.#addButton(index + 1));
      const isMistake = Boolean(verdicts?.[index]?.better);
      const name = `${board[space]} ${nameOf(setup, space)}${isMistake ? ", mistake" : ""}`;
      setText(button, `${nameOf(setup, space, "/")}${isMistake ? "?" : ""}`);
      button.ariaLabel = `Move ${index + 1}: ${name}`;
      button.ariaCurrent = index + 1 === shown ? "step" : null;
      button.dataset.mark = board[space] ?? "";
      button.classList.toggle("mistake", isMistake);
      button.tabIndex = -1;
    });

    const current = this.#current;
    if (current === undefined) return;
    current.tabIndex = 0;
    // `scrollIntoView` would move the page as well, and take the board out of sight.
    if (hasMoved) this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2;
  }

  /** @param {number} count */
  #addButton(count) {
    const button = html("button", { onclick: () => this.#show(count) });
    this.#list.append(html("li", {}, button));
    return button;
  }
}
