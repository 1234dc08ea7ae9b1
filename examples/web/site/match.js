// A game with its players, as one value that never changes. The link holds all of it, and
// everything on the page is drawn from it.
/** @import { Setup } from "./games.js" */
/** @import { Kind, Mark } from "./ttt/index.js" */
import { GAMES, starterOf } from "./games.js";
import { Game } from "./ttt/index.js";

/**
 * @typedef {object} Match
 * @property {Setup} setup
 * @property {string} board The board before the first move in the compact style, or "" if empty.
 * @property {readonly number[]} moves Those that were taken back included.
 * @property {number} shown How many of the moves are on the board.
 * @property {Mark | null} computer The side that it plays, or `null` between two people.
 * @property {Kind} kind
 * @property {number} level It counts for the kind `best` alone.
 * @property {View} view
 */
/** @typedef {Pick<Match, "computer" | "kind" | "level">} Players */
/** @typedef {typeof VIEWS[number]} View */

export const VIEWS = /** @type {const} */ (["play", "analysis", "review"]);
export const TOP_LEVEL = 10;

/** @type {Record<Kind, string>} */
export const KIND_LABELS = {
  best: "Proofs and search",
  mcts: "Monte Carlo",
  rules: "Simple rules",
  random: "Random",
};

/** What a newcomer sees. */
export const FIRST_MATCH = newMatch(GAMES[0].setup, { computer: "O", kind: "best", level: 4 });

/**
 * @param {Setup} setup
 * @param {Players} players
 * @returns {Match}
 */
export function newMatch(setup, { computer, kind, level }) {
  return { setup, board: "", moves: [], shown: 0, computer, kind, level, view: "play" };
}

/**
 * A new game between the same players, which the same one starts.
 * @param {Match} match
 */
export function rematch(match, setup = match.setup) {
  const { computer } = match;
  const swaps = computer !== null && starterOf(setup) !== starterOf(match.setup);
  return newMatch(setup, { ...match, computer: swaps ? opponentOf(computer) : computer });
}

/** @param {Mark} mark */
export function opponentOf(mark) {
  return mark === "X" ? "O" : "X";
}

/**
 * Makes the position after some of the moves, by default the one that is shown.
 * @param {Match} match
 */
export function positionOf(match, count = match.shown) {
  const game = new Game(match.setup);
  if (match.board) game.parseBoard(match.board);
  for (const space of match.moves.slice(0, count)) game.play(space);
  return game;
}

/** @param {Match} match */
export function lastPositionOf(match) {
  return positionOf(match, match.moves.length);
}

/**
 * The `board` of a match that starts from this position.
 * @param {Game} game
 */
export function boardOf(game) {
  return game.board.some(Boolean) ? game.formatBoard("compact") : "";
}

/** @param {Match} match */
export function isBlank({ board, moves }) {
  return board === "" && moves.length === 0;
}

/**
 * The side that a person may move now, if any.
 * @param {Match} match
 */
export function personToMove(match, count = match.shown) {
  const { turn } = positionOf(match, count);
  return turn === match.computer ? null : turn;
}

/**
 * It moves only at the end of the moves, so looking back changes nothing.
 * @param {Match} match
 */
export function isComputerToMove(match) {
  const { computer, view, shown, moves } = match;
  if (computer === null || view === "review" || shown < moves.length) return false;
  return positionOf(match).turn === computer;
}

/**
 * Drops the moves that were taken back, so as to play on from the position that is shown.
 * @param {Match} match
 * @returns {Match}
 */
export function resumed(match) {
  const view = match.view === "review" ? "play" : match.view;
  return { ...match, moves: match.moves.slice(0, match.shown), view };
}

/**
 * @param {Match} match
 * @param {number} space
 * @returns {Match}
 */
export function withMove(match, space) {
  const before = resumed(match);
  return { ...before, moves: [...before.moves, space], shown: match.shown + 1 };
}

/**
 * @param {Match} match
 * @param {number} count Any number: it stops at the first and the last position.
 * @returns {Match}
 */
export function showing(match, count) {
  return { ...match, shown: Math.max(0, Math.min(count, match.moves.length)) };
}

/**
 * Goes back to a person's last turn, if there was one.
 * @param {Match} match
 */
export function undone(match) {
  const count = [match.shown - 1, match.shown - 2].find((n) => n >= 0 && personToMove(match, n));
  return count === undefined ? null : showing(match, count);
}

/**
 * Goes forward to a person's next turn or the last move, if any move was taken back.
 * @param {Match} match
 */
export function redone(match) {
  if (match.shown === match.moves.length) return null;
  return showing(match, match.shown + (personToMove(match, match.shown + 1) ? 1 : 2));
}

/**
 * Whether a change drops more than a slip: the end of a game, or more than a move and its reply.
 * @param {Match} before
 * @param {Match} after
 */
export function dropsMoves(before, after) {
  const firstLost = before.moves.findIndex((space, index) => space !== after.moves[index]);
  return firstLost >= 0 && (before.moves.length - firstLost > 2 || lastPositionOf(before).over);
}
