// Searches off the main thread. Each question carries its whole game, so a worker can be replaced
// at any moment.
import { Game, Library } from "./ttt.js";

/**
 * @typedef {object} Question
 * @property {import("./ttt.js").Setup} setup
 * @property {number[]} history
 * @property {import("./ttt.js").Player} player
 */
/** @typedef {{space: number} | {error: string}} Answer */

const loading = Library.load();

/**
 * @param {Question} question
 * @returns {Promise<Answer>}
 */
async function answer({ setup, history, player }) {
  let game;
  try {
    game = new Game(await loading, setup);
    for (const space of history) game.play(space);
    return { space: game.choose(player) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  } finally {
    game?.free();
  }
}

addEventListener("message", async (event) => postMessage(await answer(event.data)));
