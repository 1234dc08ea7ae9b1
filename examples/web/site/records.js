// Matches from text that people paste or open, and files for them to keep.
/** @import { Setup } from "./games.js" */
/** @import { Match } from "./match.js" */
import { checkSetup } from "./games.js";
import { readLink } from "./link.js";
import { boardOf, lastPositionOf, newMatch, positionOf } from "./match.js";
import { Refusal, refusalOf } from "./refusal.js";
import { Game } from "./ttt/index.js";

/** @typedef {"ttt" | "sgf" | "psq"} Extension */

/**
 * Reads a link, a save, an SGF or .psq record, a list of moves or a drawn board. Whatever the text
 * cannot say comes from the current match. Only a link names players, so in the others the
 * computer adds no move.
 * @param {string} text
 * @param {Match} current
 * @returns {Match}
 */
export function readMatch(text, current) {
  const trimmed = text.trim();
  if (trimmed === "") throw new Refusal("it is empty");
  if (isLink(trimmed)) return readLink(trimmed.split("#")[1]?.replace(/[>)"”]$/, "") ?? "");

  const game = readGame(text, current.setup);
  const setup = checkSetup(game);
  const moves = game.history;
  moves.forEach(() => game.undo());
  const blank = newMatch(setup, { ...current, computer: null });
  const match = { ...blank, board: boardOf(game), moves, shown: moves.length };
  if (!startsWithTurn(match, game.turn)) {
    throw new Refusal(
      "it has a set-up or a pass whose side to move does not follow from the counts of the " +
        "marks, and this page cannot show that",
    );
  }
  return match;
}

/**
 * A match keeps only the marks of its first position, and works out the turn from their counts.
 * @param {Match} match
 * @param {Game["turn"]} turn
 */
function startsWithTurn(match, turn) {
  const isRefused = refusalOf(() => positionOf(match, 0)) !== null;
  return !isRefused && positionOf(match, 0).turn === turn;
}

/**
 * It may lack its scheme, or be in brackets or quotes.
 * @param {string} text
 */
function isLink(text) {
  return /^https?:|#\w+=/i.test(text) && !/[\s;]/.test(text);
}

/**
 * The text's look picks the reader, so that the reason for a refusal is about the right format.
 * @param {string} text
 * @param {Setup} setup
 */
function readGame(text, setup) {
  if (/^\s*ttt\d/i.test(text)) return Game.load(text);
  if (/\(\s*;|piskvorky.{1,20},/i.test(text)) {
    const rules = setup.rules.filter((rule) => ["exact", "renju", "caro"].includes(rule));
    return Game.importRecord(text, { rules });
  }
  // A board may look like moves, as one with the labels R1 and C1 does, so it is always tried.
  const game = new Game(setup);
  const notation = notationOf(text, setup);
  const asMoves = notation && refusalOf(() => game.parseMoves(text, notation));
  if (notation && asMoves === null) return game;
  const asBoard = refusalOf(() => game.parseBoard(text));
  if (asBoard === null) return game;
  const others = "it is not a link, a save, a record or a list of moves";
  throw new Refusal(asMoves ?? `${others}, and as a board, ${asBoard}`);
}

/**
 * The notation of a text that looks like a list of moves. A board drawn in numbers has a 0 for its
 * empty spaces, and no column has that number.
 * @param {string} text
 * @param {Setup} setup
 */
function notationOf(text, { rules }) {
  if (/^\s*(\d+\.\s*)?[a-z]\d/i.test(text)) return "gomoku";
  const isColumns = /^[\d\s.,;_]+$/.test(text) && /\d/.test(text) && !/\b0/.test(text);
  return isColumns && rules.includes("gravity") ? "column" : null;
}

/**
 * A file of all the moves, or `null` if that format would be read as another game.
 * @param {Match} match
 * @param {Extension} extension
 */
export function writeFile(match, extension) {
  const game = lastPositionOf(match);
  if (extension === "ttt") return `${game.save()}\n`;
  const { k, rules } = match.setup;
  if (k !== 5 || rules.some((rule) => ["misere", "gravity", "cube"].includes(rule))) return null;
  if (extension === "psq" && (match.board !== "" || rules.includes("o-starts"))) return null;
  return game.exportRecord(extension);
}
