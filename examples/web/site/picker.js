// The quick ways to another game: one by name, or an earlier one from the shelf.
/** @import { Keeper } from "./keeper.js" */
import { byId, html } from "./dom.js";
import { GAMES, namedGame } from "./games.js";
import { positionOf, rematch } from "./match.js";
import { readShelved } from "./shelf.js";
import { summaryOf, titleOf } from "./words.js";

export class Picker {
  #keeper;
  #buttons;
  #listed = "";

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    this.#buttons = GAMES.map((game) => {
      const onclick = () => {
        const { match } = keeper;
        const isInPlay = namedGame(match.setup) === game && !positionOf(match).over;
        if (!isInPlay) keeper.replace(rematch(match, game.setup));
      };
      return html("button", { value: game.id, onclick }, game.name);
    });
    byId("games").prepend(...this.#buttons);
  }

  draw() {
    const { match, earlier } = this.#keeper;
    const id = namedGame(match.setup)?.id;
    for (const button of this.#buttons) button.ariaCurrent = String(button.value === id);
    byId("own-game").ariaCurrent = String(id === undefined);

    if (String(earlier) === this.#listed) return;
    this.#listed = String(earlier);
    const items = readShelved(earlier).map((other) => {
      const onclick = () => {
        this.#keeper.replace(other);
        byId("headline").focus();
      };
      const title = html("b", {}, titleOf(other.setup));
      return html("li", {}, html("button", { onclick }, title, " ", summaryOf(other)));
    });
    byId("earlier").hidden = items.length === 0;
    byId("earlier-list").replaceChildren(...items);
  }
}
