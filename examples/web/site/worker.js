// Searches off the main thread. Each question carries its whole game, so a worker can be replaced
// at any moment. An error is left to reach the page as the worker's `error` event.
/** @import { Kind } from "./ttt/index.js" */
import { Game, Player } from "./ttt/index.js";

/** @typedef {{save: string, milliseconds: number, kind?: Kind, level?: number}} Question */
/** @typedef {typeof searches} Searches */

const searches = {
  /** @param {Player} player @param {Game} game */
  choose: (player, game) => player.choose(game),
  /** @param {Player} player @param {Game} game */
  advise: (player, game) => ({ space: player.choose(game), score: player.info.score }),
  /** @param {Player} player @param {Game} game */
  scores: (player, game) => player.scores(game),
};

addEventListener("message", (event) => {
  /** @type {Question & {search: keyof Searches}} */
  const { search, save, ...options } = event.data;
  postMessage(searches[search](new Player(options), Game.load(save)));
});
