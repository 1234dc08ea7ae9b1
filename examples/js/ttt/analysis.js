// Reads what a player tells of a position, of its best moves and of a game, as plain objects.
/** @import * as Api from "./index.js" */
import { INFOS, STATUSES, VALUES, VERDICTS } from "./names.js";
import { c, check, copyOut, readInts, withBytes } from "./native.js";

export const NO_SEARCH = { unsupported: 'only a "best" or "mcts" player analyses' };

const NOT_LISTED = -1 - STATUSES.indexOf("argument");

/**
 * @param {(what: number) => number} ask
 * @returns {Api.SearchInfo}
 */
function describe(ask) {
  const [score, value, depth, nodes, plies] = INFOS.map((_, what) =>
    check(Number(ask(what)), NO_SEARCH),
  );
  const name = /** @type {Api.Value} */ (VALUES[value]);
  return { score, value: name, depth, nodes, plies: plies > 0 ? plies : null };
}

/** @param {number} player */
export function readInfo(player) {
  return describe((what) => c.ttt_player_info(player, what));
}

/** @param {number} player */
export function readRanking(player) {
  /** @type {Api.RankedMove[]} */
  const moves = [];
  for (let rank = 0; c.ttt_player_rank_line(player, rank, 0, 0) !== NOT_LISTED; rank++) {
    const { score, value, depth, plies } = describe((what) =>
      c.ttt_player_rank_info(player, rank, what),
    );
    const line = readInts((...out) => c.ttt_player_rank_line(player, rank, ...out));
    moves.push({ space: line[0], score, value, depth, plies, line });
  }
  return moves;
}

/**
 * Lends the arrays that the library fills as it reviews some moves.
 * @template T
 * @param {number[]} history
 * @param {(arrays: number[], read: () => Api.Judgement[]) => T} use Gets their addresses, and a
 *   function that reads the moves that are judged so far.
 */
export function withReviewSheet(history, use) {
  const count = history.length;
  const intBytes = count * Int32Array.BYTES_PER_ELEMENT;
  // The verdicts come last, so that the other three arrays are aligned.
  return withBytes(new Uint8Array(3 * intBytes + count), (address) => {
    const numbers = [0, 1, 2].map((place) => address + place * intBytes);
    const verdicts = address + 3 * intBytes;
    return use([verdicts, ...numbers], () => {
      const [scores, bestSpaces, bestScores] = numbers.map((at) => copyOut(Int32Array, at, count));
      return copyOut(Uint8Array, verdicts, count).flatMap((number, index) => {
        const verdict = VERDICTS[number];
        if (verdict === null) return [];
        const best = { bestSpace: bestSpaces[index], bestScore: bestScores[index] };
        return { index, space: history[index], verdict, score: scores[index], ...best };
      });
    });
  });
}
