// Finds the way through a record's games. A line is the nodes from a root to the end of a variation.
/** @import { Mark, RecordNode } from "./ttt/index.js" */
import { attempt } from "./refusal.js";

/**
 * @typedef {object} Step
 * @property {number} depth How many nodes lie above this one.
 * @property {number} moveCount The moves from the root to here.
 * @property {Mark | null} mark The side whose move it is, if the node has a legal one.
 * @property {boolean} isPlayable A record keeps a file's illegal variations, which have no position.
 */

/** No game on the page has so many moves, and each step of a line costs a replay of it. */
const DEEPEST = 2000;

/** @type {WeakMap<RecordNode, Step>} */
const steps = new WeakMap();

/**
 * @param {RecordNode} node
 * @returns {Step}
 */
export function stepOf(node) {
  const known = steps.get(node);
  if (known) return known;
  const { parent, space } = node;
  const above = parent ? stepOf(parent) : { depth: -1, moveCount: 0 };
  const game = above.depth < DEEPEST ? attempt(() => node.game()).value : null;
  const step = {
    depth: above.depth + 1,
    moveCount: above.moveCount + Number(space !== null),
    mark: game && space !== null ? game.markAt(space) : null,
    isPlayable: game !== null,
  };
  game?.free();
  steps.set(node, step);
  return step;
}

/**
 * The line that leads to a node, and goes on by the main continuation as far as that is legal.
 * @param {RecordNode} node
 */
export function lineThrough(node) {
  const line = [node];
  for (let above = node.parent; above; above = above.parent) line.unshift(above);
  let [next] = node.children;
  for (; next && stepOf(next).isPlayable; [next] = next.children) line.push(next);
  return line;
}

/**
 * The last node of a game's main line.
 * @param {RecordNode} root
 */
export function endOf(root) {
  const line = lineThrough(root);
  return line[line.length - 1];
}

/**
 * The branch that a line takes at each fork, where 0 is the main one. Those at the end are left out.
 * @param {readonly RecordNode[]} line
 */
export function branchesOf(line) {
  const branches = line.slice(1).flatMap((node, index) => {
    const { children } = line[index];
    return children.length > 1 ? [children.indexOf(node)] : [];
  });
  while (branches.at(-1) === 0) branches.pop();
  return branches;
}

/** @param {readonly RecordNode[]} line */
export function isMainLine(line) {
  return branchesOf(line).length === 0;
}

/**
 * The line that takes these branches, or `null` if the game has none.
 * @param {RecordNode} root
 * @param {number[]} branches
 */
export function lineAlong(root, branches) {
  const left = [...branches];
  let node = root;
  while (left.length > 0) {
    const { children } = node;
    node = children[children.length > 1 ? Number(left.shift()) : 0];
    if (node === undefined || !stepOf(node).isPlayable) return null;
  }
  return lineThrough(node);
}
