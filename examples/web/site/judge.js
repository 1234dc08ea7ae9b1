// Turns the engine's scores into an evaluation, the best moves and a review. It never searches: it
// answers from the scores that it has, and notes the first position that it lacks.
/** @import { Match } from "./match.js" */
/** @import { Game, Mark } from "./ttt/index.js" */
import { positionOf } from "./match.js";

/** @typedef {{space: number, score: number}} ScoredMove A score is for the side that moves. */
/** @typedef {ScoredMove & {mark: Mark, better: ScoredMove | null}} Verdict */

export const [LOSS, DRAW, WIN] = [0, 500, 1000];

/** A smaller difference may be the noise of two short searches. */
const MISTAKE = 150;
const BEST_FEW = 3;

/** @param {ScoredMove} a @param {ScoredMove} b */
function bestFirst(a, b) {
  return b.score - a.score;
}

/** @param {number} score */
function isProved(score) {
  return score === LOSS || score === DRAW || score === WIN;
}

/**
 * @param {Mark} mark
 * @param {number} score For that side.
 */
export function scoreForX(mark, score) {
  return mark === "X" ? score : WIN - score;
}

/**
 * The first few moves of a ranking. A proved loss is never among them: it is no better than any other.
 * @param {ScoredMove[]} ranking
 */
export function bestFew(ranking) {
  return ranking.slice(0, BEST_FEW).filter(({ score }) => score !== LOSS);
}

export class Judge {
  /** @type {Map<bigint, ScoredMove[]>} */
  #known = new Map();
  /** @type {Game | null} */
  #lacking = null;
  #proofCount = 0;

  /** Gives the first position that an answer has lacked since the last call. */
  takeLacking() {
    const game = this.#lacking;
    this.#lacking = null;
    return game;
  }

  /**
   * @param {Game} game
   * @param {(number | null)[]} scores
   */
  learn(game, scores) {
    const moves = scores.flatMap((score, space) => (score === null ? [] : [{ space, score }]));
    this.#known.set(game.key, moves.sort(bestFirst));
  }

  /**
   * Takes a move's score from a deeper search, in place of an estimate.
   * @param {Game} game
   * @param {ScoredMove} deeper
   */
  correct(game, { space, score }) {
    const moves = this.#known.get(game.key) ?? [];
    const move = moves.find((known) => known.space === space);
    if (move && !isProved(move.score)) move.score = score;
    moves.sort(bestFirst);
  }

  /**
   * The legal moves, best first.
   * @param {Game} game
   */
  ranking(game) {
    const moves = game.over ? [] : this.#known.get(game.key);
    if (moves === undefined) this.#lacking ??= game.copy();
    return moves;
  }

  /**
   * What a side can expect.
   * @param {Game} game
   * @param {Mark} mark
   */
  evaluation(game, mark) {
    if (game.over) return game.winner === null ? DRAW : game.winner === mark ? WIN : LOSS;
    const best = this.ranking(game)?.[0];
    return best && (game.turn === mark ? best.score : WIN - best.score);
  }

  /**
   * A verdict on each move from the first, as far as the scores reach.
   * @param {Match} match
   * @returns {Verdict[]}
   */
  review(match) {
    const proofsBefore = this.#proofCount;
    const game = positionOf(match, 0);
    const verdicts = [];
    for (const space of match.moves) {
      const verdict = this.#verdict(game, space);
      if (verdict === undefined) break;
      verdicts.push(verdict);
      game.play(space);
    }
    // A new proof may change the verdict on the move before it.
    return this.#proofCount === proofsBefore ? verdicts : this.review(match);
  }

  /**
   * @param {Game} game
   * @param {number} space
   * @returns {Verdict | undefined}
   */
  #verdict(game, space) {
    const mark = /** @type {Mark} */ (game.turn);
    const ranking = this.ranking(game);
    const played = ranking?.find((move) => move.space === space);
    const score = played && this.#secondLook(game, mark, played);
    if (score === undefined) return undefined;

    const rival = ranking?.find((move) => move !== played);
    if (!rival || rival.score < score + MISTAKE) return { space, score, mark, better: null };
    const rivalScore = this.#secondLook(game, mark, rival);
    if (rivalScore === undefined) return undefined;
    const better = rivalScore < score + MISTAKE ? null : { ...rival, score: rivalScore };
    return { space, score, mark, better };
  }

  /**
   * A search spends little on a move that it dislikes, so the position after it is searched too.
   * A win or a loss that this proves is kept.
   * @param {Game} game
   * @param {Mark} mark
   * @param {ScoredMove} move
   */
  #secondLook(game, mark, move) {
    if (isProved(move.score)) return move.score;
    game.play(move.space);
    const result = this.evaluation(game, mark);
    game.undo();
    if (result === WIN || result === LOSS) {
      this.correct(game, { space: move.space, score: result });
      this.#proofCount++;
    }
    return result;
  }
}
