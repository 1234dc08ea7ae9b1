// What the page needs to know about a game's spaces: their places, names and roles.
/** @import { Setup } from "./games.js" */
/** @import { Game } from "./ttt/index.js" */
import { starterOf } from "./games.js";
import { quote, Refusal } from "./refusal.js";

/**
 * A flat board is one layer.
 * @param {Setup} setup
 */
export function layersOf({ rows, cols, rules }) {
  return rules.includes("cube") ? { count: cols, rows: cols } : { count: 1, rows };
}

/**
 * Each counts from 0, and the row from the top of its layer.
 * @param {Setup} setup
 * @param {number} space
 */
export function locate(setup, space) {
  const { rows } = layersOf(setup);
  const line = Math.floor(space / setup.cols);
  return { layer: Math.floor(line / rows), row: line % rows, col: space % setup.cols };
}

/** @param {number} col */
export function letterOf(col) {
  return String.fromCharCode("a".charCodeAt(0) + col);
}

/**
 * Such as "h8", as gomoku players write it.
 * @param {Setup} setup
 * @param {number} space
 */
export function nameInLayer(setup, space) {
  const { row, col } = locate(setup, space);
  return `${letterOf(col)}${layersOf(setup).rows - row}`;
}

/**
 * The same, and in a cube such as "b3 in layer 2".
 * @param {Setup} setup
 * @param {number} space
 */
export function nameOf(setup, space, beforeLayer = " in layer ") {
  const name = nameInLayer(setup, space);
  if (!setup.rules.includes("cube")) return name;
  return `${name}${beforeLayer}${locate(setup, space).layer + 1}`;
}

/**
 * Gives each space that a text names as "b3/2" or "b3 in layer 2" the name by which the library
 * knows it. The library counts a cube's rows up through all its layers.
 * @param {Setup} setup A cube.
 * @param {string} text
 */
export function withoutLayers({ cols: size }, text) {
  return text.replace(/([a-z])(\d) *(?:\/|in layer) *(\d)(?!\d)/gi, (name, letter, row, layer) => {
    const isInside = [row, layer].every((number) => number >= 1 && number <= size);
    if (!isInside) throw new Refusal(`${quote(name)} is not in this cube`);
    return `${letter}${(size - layer) * size + Number(row)}`;
  });
}

/**
 * For each space, the one that picking it would mark, if any. Under gravity, all of a column picks
 * its lowest.
 * @param {Game} game
 */
export function targetsOf(game) {
  const period = game.rules.includes("gravity") ? game.cols : game.spaceCount;
  const legal = new Map(game.legalSpaces.map((space) => [space % period, space]));
  return game.board.map((_, picked) => legal.get(picked % period) ?? null);
}

/**
 * The foul by which the side to move would lose on a space, if any.
 * @param {Game} game
 * @param {number} space
 */
export function foulAt(game, space) {
  return game.turn === starterOf(game) ? game.foul(space) : null;
}

/**
 * The runs that ended the game. The library's lines are `k` long, so those that overlap are joined.
 * @param {Game} game
 */
export function winningRuns(game) {
  const winning = new Set(game.winningSpaces);
  if (winning.size === 0) return [];
  const lines = Array.from({ length: game.lineCount }, (_, line) => game.lineSpaces(line))
    .filter((line) => line.every((space) => winning.has(space)))
    .sort((a, b) => a[0] - b[0]);

  /** @param {number[]} line */
  const direction = ([first, second]) => {
    const [from, to] = [locate(game, first), locate(game, second)];
    return [to.layer - from.layer, to.row - from.row, to.col - from.col].join();
  };
  /** @type {number[][]} */
  const runs = [];
  for (const line of lines) {
    const run = runs.find((r) => r.includes(line[0]) && direction(r) === direction(line));
    if (run) run.push(...line.filter((space) => !run.includes(space)));
    else runs.push(line);
  }
  return runs;
}
