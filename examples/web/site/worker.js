// Searches off the main thread. Each question carries its whole game, so a worker can be replaced
// at any moment. An error is left to reach the page as the worker's `error` event.
/** @import { Judgement, Kind } from "./ttt/index.js" */
import { Game, Player } from "./ttt/index.js";

/** @typedef {{save: string, milliseconds: number, kind?: Kind, level?: number, count?: number}} Question */
/** @typedef {typeof searches} Searches */
/** @typedef {{answer: unknown} | {progress: Judgement[]}} Message */

/** It remembers, so that each short analysis goes on from the last. */
const coach = new Player({ remember: true });

const searches = {
  /** @param {Game} game @param {Question} question */
  choose: (game, { milliseconds, kind, level }) =>
    new Player({ milliseconds, kind, level }).choose(game),

  /** @param {Game} game @param {Question} question */
  rank(game, { milliseconds, count }) {
    coach.set({ milliseconds });
    return coach.rank(game, { count });
  },

  /** @param {Game} game @param {Question} question */
  review(game, { milliseconds }) {
    let reported = 0;
    const onProgress = () => {
      const progress = coach.judgements;
      if (progress.length > reported) postMessage({ progress });
      reported = progress.length;
    };
    coach.set({ milliseconds });
    return coach.review(game, { onProgress });
  },
};

addEventListener("message", (event) => {
  /** @type {Question & {search: keyof Searches}} */
  const question = event.data;
  postMessage({ answer: searches[question.search](Game.load(question.save), question) });
});
