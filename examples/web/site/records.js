// Matches from text that people paste or open, and files for them to keep.
/** @import { Setup } from "./games.js" */
/** @import { Match } from "./match.js" */
import { checkSetup } from "./games.js";
import { readLink } from "./link.js";
import { lastPositionOf, newMatch } from "./match.js";
import { reasonOf, Refusal } from "./refusal.js";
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
  if (/^(https?:\S*|#\w+=\S*)$/i.test(trimmed)) return readLink(trimmed.split("#")[1] ?? "");

  const game = readGame(text, current.setup);
  const setup = checkSetup(game);
  const moves = game.history;
  moves.forEach(() => game.undo());
  const board = game.board.some(Boolean) ? game.formatBoard("compact") : "";
  const blank = newMatch(setup, { ...current, computer: null });
  return { ...blank, board, moves, shown: moves.length };
}

/**
 * The text's look picks one reader, so that the reason for a refusal is about the right format.
 * @param {string} text
 * @param {Setup} setup
 */
function readGame(text, setup) {
  if (/^\s*ttt\d/i.test(text)) return Game.load(text);
  if (/\(\s*;|piskvorky.{1,20},/i.test(text)) {
    const rules = setup.rules.filter((rule) => rule === "exact" || rule === "renju");
    return Game.importRecord(text, { rules });
  }
  const game = new Game(setup);
  if (/^\s*(\d+\.\s*)?[a-z]\d/i.test(text)) game.parseMoves(text, "gomoku");
  else if (setup.rules.includes("gravity") && isColumnList(text)) game.parseMoves(text, "column");
  else readBoard(game, text);
  return game;
}

/**
 * A board drawn in numbers has a 0 for its empty spaces, and no column has that number.
 * @param {string} text
 */
function isColumnList(text) {
  return /^[\d\s.,;_]+$/.test(text) && /\d/.test(text) && !/\b0/.test(text);
}

/**
 * @param {Game} game
 * @param {string} text
 */
function readBoard(game, text) {
  try {
    game.parseBoard(text);
  } catch (error) {
    const others = "it is not a link, a save, a record or a list of moves";
    throw new Refusal(`${others}, and as a board, ${reasonOf(error)}`);
  }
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
