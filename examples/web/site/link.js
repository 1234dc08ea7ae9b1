// A match as the part of a link after the #, such as "game=renju&computer=O&level=4&moves=h8_i9".
/** @import { Setup } from "./games.js" */
/** @import { Match } from "./match.js" */
/** @import { Kind, Rule } from "./ttt/index.js" */
import { checkSetup, checkWhole, gameById, namedGame, RULE_LABELS } from "./games.js";
import { boardOf, FIRST_MATCH, KIND_LABELS, TOP_LEVEL, VIEWS } from "./match.js";
import { quote, Refusal, refusalOf } from "./refusal.js";
import { Game } from "./ttt/index.js";

/** It needs no escape in a link. */
const SEPARATOR = "_";
const RULES = /** @type {Rule[]} */ (Object.keys(RULE_LABELS));
const KINDS = /** @type {Kind[]} */ (Object.keys(KIND_LABELS));

/** @param {Match} match */
export function writeLink({ setup, board, moves, shown, computer, kind, level, view }) {
  const game = new Game(setup);
  const named = namedGame(setup);
  const fields = {
    ...(named ? { game: named.id } : { ...setup, rules: setup.rules.join(SEPARATOR) }),
    computer: computer ?? "none",
    engine: kind === "best" ? "" : kind,
    level,
    view: view === "play" ? "" : view,
    shown: shown === moves.length ? "" : shown,
    board,
    moves: moves.map((space) => game.formatSpace(space, "gomoku")).join(SEPARATOR),
  };
  const texts = Object.entries(fields).map(([name, value]) => [name, String(value)]);
  return String(new URLSearchParams(texts.filter(([, text]) => text !== "")));
}

/**
 * Reads a link's fields, or refuses them all.
 * @param {string} text
 * @returns {Match}
 */
export function readLink(text) {
  const fields = new URLSearchParams(text);
  const setup = readSetup(fields);
  const game = new Game(setup);
  if (fields.has("board")) game.parseBoard(fields.get("board") ?? "");
  const board = boardOf(game);
  for (const name of listOf(fields.get("moves"))) playNamed(game, name);

  const moves = game.history;
  const side = oneOf("side", fields.get("computer") ?? "O", ["X", "O", "none"]);
  return {
    setup,
    board,
    moves,
    shown: checkWhole("“shown”", Number(fields.get("shown") ?? moves.length), 0, moves.length),
    computer: side === "none" ? null : side,
    kind: oneOf("engine", fields.get("engine") ?? "best", KINDS),
    level: checkWhole("the level", Number(fields.get("level") ?? FIRST_MATCH.level), 1, TOP_LEVEL),
    view: oneOf("view", fields.get("view") ?? "play", VIEWS),
  };
}

/**
 * @param {URLSearchParams} fields
 * @returns {Setup}
 */
function readSetup(fields) {
  const id = fields.get("game");
  if (id !== null) {
    const named = gameById(id);
    if (named) return named.setup;
    throw new Refusal(`there is no game ${quote(id)}`);
  }
  if (!fields.has("rows")) throw new Refusal("it names no game");
  const [rows, cols, k] = ["rows", "cols", "k"].map((name) => Number(fields.get(name)));
  const rules = listOf(fields.get("rules")).map((rule) => oneOf("rule", rule, RULES));
  return checkSetup({ rows, cols, k, rules });
}

/**
 * @param {Game} game
 * @param {string} name
 */
function playNamed(game, name) {
  const reason = refusalOf(() => game.play(game.parseSpace(name, "gomoku")));
  if (reason === null) return;
  const move = `move ${game.history.length + 1}, ${quote(name)}`;
  throw new Refusal(`${move}, cannot be played (${reason})`);
}

/** @param {string | null} text */
function listOf(text) {
  return text?.split(SEPARATOR).filter(Boolean) ?? [];
}

/**
 * @template {string} T
 * @param {string} what
 * @param {string} text
 * @param {readonly T[]} names
 */
function oneOf(what, text, names) {
  const found = names.find((name) => name === text);
  if (found !== undefined) return found;
  throw new Refusal(`there is no ${what} ${quote(text)}`);
}
