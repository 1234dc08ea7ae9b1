// The games that the page plays: those with a name, and the limits on any other.
/** @import { Mark, Rule } from "./ttt/index.js" */
import { Refusal } from "./refusal.js";
import { Game } from "./ttt/index.js";

/** @typedef {{rows: number, cols: number, k: number, rules: Rule[]}} Setup */
/** @typedef {{id: string, name: string, setup: Setup}} NamedGame */

/** Each column has a letter. */
const LONGEST_SIDE = 26;
const LARGEST_CUBE = Math.floor(Math.sqrt(LONGEST_SIDE));

/** What the page calls each of the library's named games, in the order that it offers them. */
const NAMES = {
  "tic-tac-toe": "Tic-tac-toe",
  misere: "Misère",
  "four-in-a-row": "Four in a row",
  gomoku: "Gomoku",
  renju: "Renju",
  caro: "Caro",
  qubic: "4×4×4",
  freestyle: "Freestyle gomoku",
};

/** @type {NamedGame[]} */
export const GAMES = Object.entries(NAMES).map(([id, name]) => ({
  id,
  name,
  setup: checkSetup(Game.named(id)),
}));

/** @type {Record<Rule, string>} */
export const RULE_LABELS = {
  gravity: "Marks drop",
  misere: "A line loses",
  exact: "Exact runs only",
  renju: "Renju fouls",
  caro: "Shut runs don’t count",
  cube: "A cube",
  "o-starts": "O starts",
};

/** @param {unknown} id */
export function gameById(id) {
  return GAMES.find((game) => game.id === id);
}

/** @param {Setup} setup */
export function namedGame({ rows, cols, k, rules }) {
  return GAMES.find(
    ({ setup }) =>
      setup.rows === rows &&
      setup.cols === cols &&
      setup.k === k &&
      setup.rules.join() === rules.join(),
  );
}

/** @param {Mark} mark */
export function opponentOf(mark) {
  return mark === "X" ? "O" : "X";
}

/** @param {Setup} setup */
export function starterOf({ rules }) {
  return rules.includes("o-starts") ? "O" : "X";
}

/**
 * @param {string} what
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function checkWhole(what, value, least, most) {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Refusal(`${what} must be a whole number from ${least} to ${most}`);
}

/**
 * Refuses what the page cannot show or the library cannot play, and puts the rules in order.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function checkSetup({ rows, cols, k, rules }) {
  const isCube = rules.includes("cube");
  if (isCube) checkWhole("a cube’s columns", cols, 2, LARGEST_CUBE);
  checkWhole("the rows", rows, 1, LONGEST_SIDE);
  checkWhole("the columns", cols, 1, LONGEST_SIDE);
  checkWhole("the marks in a row", k, 2, LONGEST_SIDE);
  if (k > (isCube ? cols : Math.max(rows, cols))) {
    throw new Refusal(`${k} in a row does not fit on this board`);
  }
  return { rows, cols, k, rules: new Game({ rows, cols, k, rules }).rules };
}
