// What the library has said of positions and of lines, kept so that a return to one is instant.
/** @import { Match } from "./match.js" */
/** @import { Game, Judgement, RankedMove, RecordNode } from "./ttt/index.js" */
import { lastPositionOf } from "./match.js";

/**
 * @typedef {object} Analysis
 * @property {RankedMove[]} moves The best first.
 * @property {number} milliseconds The time that it has had.
 * @property {boolean} isSettled Whether more time could add nothing.
 */
/**
 * @typedef {object} Review
 * @property {Map<RecordNode, Judgement>} verdicts Those that are in, in the order of play.
 * @property {number} moveCount How many there will be.
 * @property {boolean} isDone
 */

export const [LOSS, DRAW, WIN] = [0, 500, 1000];

/** An analysis ranks each of up to this many legal moves, and otherwise the best few. */
export const FEW_MOVES = 16;
export const BEST_FEW = 3;

/**
 * The moves worth naming. A proved loss is among them only as the longest defence, if all lose.
 * @param {RankedMove[]} moves
 */
export function bestFew(moves) {
  return moves.slice(0, BEST_FEW).filter(({ value }, rank) => rank === 0 || value !== "loss");
}

export class Findings {
  /** @type {Map<bigint, Analysis>} */
  #analyses = new Map();
  /** @type {Map<string, {judgements: Judgement[], isDone: boolean}>} By the game's save. */
  #reviews = new Map();

  /** @param {Game} game */
  analysisOf(game) {
    return this.#analyses.get(game.key);
  }

  /**
   * @param {Game} game
   * @param {RankedMove[]} moves
   * @param {number} milliseconds What this answer adds to the time of the earlier ones.
   */
  deepen(game, moves, milliseconds) {
    const before = this.analysisOf(game);
    // A short search may end before it has measured a distance again.
    for (const move of moves) {
      const earlier = before?.moves.find(({ space }) => space === move.space);
      if (earlier?.value === move.value) move.plies ??= earlier.plies;
    }
    this.#analyses.set(game.key, {
      moves,
      milliseconds: (before?.milliseconds ?? 0) + milliseconds,
      isSettled: moves.every(({ value, plies }) => value === "draw" || plies !== null),
    });
  }

  /**
   * The library reviews a game's history, which starts after the line's last set-up or pass.
   * @param {Match} match
   * @returns {Review}
   */
  reviewOf(match) {
    const game = lastPositionOf(match);
    const moveCount = game.history.length;
    const { judgements = [], isDone = moveCount === 0 } = this.#reviews.get(game.save()) ?? {};
    const moves = match.line.filter(({ space }) => space !== null).slice(-moveCount);
    const verdicts = new Map(judgements.map((judgement) => [moves[judgement.index], judgement]));
    return { verdicts, moveCount, isDone };
  }

  /**
   * @param {string} save
   * @param {Judgement[]} judgements
   * @param {boolean} isDone
   */
  setReview(save, judgements, isDone) {
    this.#reviews.set(save, { judgements, isDone });
  }
}
