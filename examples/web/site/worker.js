// Searches off the main thread. Each question carries its whole game, so a worker can be replaced
// at any moment.
import { Game, Player } from "./ttt/index.js";

/** @typedef {{save: string, player: import("./ttt/index.js").PlayerSetup}} Question */
/** @typedef {{space: number} | {error: string}} Answer */

/**
 * @param {Question} question
 * @returns {Answer}
 */
function answer({ save, player }) {
  try {
    return { space: new Player(player).choose(Game.load(save)) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", (event) => postMessage(answer(event.data)));
