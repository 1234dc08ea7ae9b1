// The buttons that start a game by its name.
/** @import { Keeper } from "./keeper.js" */
import { byId, html } from "./dom.js";
import { GAMES, namedGame } from "./games.js";
import { isComposed, positionOf, rematch } from "./match.js";

export class Picker {
  #keeper;
  #buttons;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    // Freestyle differs too little from gomoku to take room here. New game offers it.
    this.#buttons = GAMES.filter(({ id }) => id !== "freestyle").map((game) => {
      const onclick = () => {
        const { match } = keeper;
        const isInPlay = !positionOf(match).over && !isComposed(match);
        if (namedGame(match.setup) !== game || !isInPlay)
          keeper.replace(rematch(match, game.setup));
      };
      return html("button", { value: game.id, onclick }, game.name);
    });
    byId("games").prepend(...this.#buttons);
  }

  draw() {
    const id = namedGame(this.#keeper.match.setup)?.id;
    for (const button of this.#buttons) button.ariaCurrent = String(button.value === id);
    byId("own-game").ariaCurrent = String(id === undefined);
  }
}
