// A record, the place in it that is shown, and who plays, as one value. The link holds it, and
// everything on the page is drawn from it. Each change gives a new match. The record alone is
// shared between them and edited in place, so that a node stays the same object.
/** @import { Setup } from "./games.js" */
/** @import { Kind, Mark, RecordNode } from "./ttt/index.js" */
import { checkSetup, opponentOf, starterOf } from "./games.js";
import { TITLE_KEY, writeNote } from "./notes.js";
import { endsWithResult, rearrange } from "./result.js";
import { lineThrough, stepOf } from "./tree.js";
import { Game, GameRecord } from "./ttt/index.js";

/**
 * @typedef {object} Match
 * @property {GameRecord} record
 * @property {Setup} like What the record's games are taken for, if they state no rules.
 * @property {Setup} setup That of the game that is shown.
 * @property {readonly RecordNode[]} line The variation that is followed, from its root to its end.
 * @property {number} shown The place in the line whose position is on the board.
 * @property {boolean} isLive Whether the game goes on from there. If not, the computer waits.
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

/** @type {Players} Those whom a newcomer finds. */
export const FIRST_PLAYERS = { computer: "O", kind: "best", level: 4 };

/**
 * Shows one of a record's games at the end of its main line, or refuses it if the page cannot.
 * @param {GameRecord} record
 * @param {Players} players
 * @param {{like?: Setup, root?: RecordNode}} options
 * @returns {Match}
 */
export function matchOf(record, { computer, kind, level }, { like, root = record.root } = {}) {
  const setup = checkSetup(root.game());
  const line = lineThrough(root);
  // The library writes down the rules of a lone game, but not its guesses about a collection.
  const games = { like: like && record.roots.length > 1 ? like : setup, setup };
  const place = { line, shown: line.length - 1, isLive: true };
  return { record, ...games, ...place, computer, kind, level, view: "play" };
}

/**
 * @param {Setup} setup
 * @param {Players} players
 */
export function newMatch(setup, players) {
  return matchOf(new GameRecord(new Game(setup)), players);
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

/**
 * A puzzle's main line is its solution, so a game that is set up opens at its start.
 * @param {Match} match
 */
export function opened(match) {
  return isComposed(match) ? showing(match, startOf(match)) : match;
}

/**
 * The place in the line where play starts. It is the root, unless marks are set up below that.
 * @param {Match} match
 */
export function startOf(match) {
  const firstMove = match.line.findIndex(({ space }) => space !== null);
  if (firstMove === 0) return 0;
  const { key } = positionOf(match, (firstMove < 0 ? match.line.length : firstMove) - 1);
  return match.line.findIndex((node) => node.game().key === key);
}

/**
 * Whether a game starts from marks that were set up, or with the other side to move.
 * @param {Match} match
 */
export function isComposed(match) {
  const { board, history, turn } = positionOf(match, startOf(match));
  const hasOtherStarter = history.length === 0 && turn !== starterOf(match.setup);
  return hasOtherStarter || board.filter(Boolean).length > history.length;
}

/**
 * Makes the position at a place in the line, by default the one that is shown.
 * @param {Match} match
 */
export function positionOf(match, place = match.shown) {
  return match.line[place].game();
}

/** @param {Match} match */
export function lastPositionOf(match) {
  return positionOf(match, match.line.length - 1);
}

/**
 * How many moves lead to a place in the line, by default to its end.
 * @param {Match} match
 */
export function moveCountOf({ line }, place = line.length - 1) {
  return stepOf(line[place]).moveCount;
}

/** @param {Match} match */
export function isComputerToMove(match) {
  const { computer, isLive, view } = match;
  return isLive && view !== "review" && computer !== null && positionOf(match).turn === computer;
}

/**
 * Plays on from the position that is shown. Whatever followed it stays in the record.
 * @param {Match} match
 * @param {number} space
 * @returns {Match}
 */
export function withMove(match, space) {
  const view = match.view === "review" ? "analysis" : match.view;
  const played = endsWithResult(match.line[0], match.line[match.shown]) ? sequel(match) : match;
  const { line, shown } = played;
  const node = rearrange(line[0], () => line[shown].add(space));
  return { ...showingNode(played, node), view, isLive: true };
}

/**
 * Copies the position that is shown to a new game of the record. A move after a resignation would
 * otherwise join the main line, as if it had been played in the real game.
 * @param {Match} match
 */
function sequel(match) {
  const { record, like, line } = match;
  const root = record.addGame(positionOf(match));
  writeNote(root, root, TITLE_KEY, `Game ${record.roots.indexOf(line[0]) + 1}, played on`);
  return matchOf(record, match, { like, root });
}

/**
 * Lets the game go on from the position that is shown.
 * @param {Match} match
 * @returns {Match}
 */
export function resumed(match) {
  return { ...match, view: match.view === "review" ? "play" : match.view, isLive: true };
}

/**
 * @param {Match} match
 * @param {number} place Any number: it stops at the line's ends.
 * @returns {Match}
 */
export function showing(match, place) {
  const last = match.line.length - 1;
  return { ...match, shown: Math.max(0, Math.min(place, last)), isLive: place >= last };
}

/**
 * @param {Match} match
 * @param {RecordNode} node Any in the same game.
 */
export function showingNode(match, node) {
  const line = match.line.includes(node) ? match.line : lineThrough(node);
  return showing({ ...match, line }, line.indexOf(node));
}

/**
 * @param {Match} match
 * @param {number} place
 */
function isPersonsTurn(match, place) {
  const { turn } = positionOf(match, place);
  return turn !== null && turn !== match.computer;
}

/**
 * Goes back to a person's last turn, if there was one.
 * @param {Match} match
 */
export function undone(match) {
  for (let place = match.shown - 1; place >= 0; place--) {
    if (isPersonsTurn(match, place)) return showing(match, place);
  }
  return null;
}

/**
 * Goes forward to a person's next turn or the line's end, if any move was taken back.
 * @param {Match} match
 */
export function redone(match) {
  if (match.shown === match.line.length - 1) return null;
  return showing(match, match.shown + (isPersonsTurn(match, match.shown + 1) ? 1 : 2));
}

/**
 * Makes the line that is followed the game's main line.
 * @param {Match} match
 * @returns {Match}
 */
export function promoted(match) {
  const { line } = match;
  rearrange(line[0], () => line[line.length - 1].promote());
  return { ...match };
}

/**
 * Deletes the move that is shown, with all that follows it.
 * @param {Match} match
 * @returns {Match}
 */
export function pruned(match) {
  const { line, shown } = match;
  rearrange(line[0], () => line[shown].remove());
  return { ...match, line: lineThrough(line[shown - 1]), shown: shown - 1, isLive: false };
}

/**
 * @param {Match} match
 * @param {number} place That of the node which takes the text.
 * @param {string} key
 * @param {string} text
 * @returns {Match}
 */
export function withNote(match, place, key, text) {
  writeNote(match.line[0], match.line[place], key, text);
  return { ...match };
}
