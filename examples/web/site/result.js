// Keeps the result that a file states true of its game's main line.
/** @import { RecordNode } from "./ttt/index.js" */
import { readNote } from "./notes.js";
import { attempt } from "./refusal.js";
import { lineThrough } from "./tree.js";

export const RESULT_KEY = "RE";
/** At the end of a variation: the game's result while that was the main line. */
const OUTCOME_KEY = "OUTCOME";

/** @param {RecordNode} root */
function endOf(root) {
  const line = lineThrough(root);
  return line[line.length - 1];
}

/**
 * Whether a game ended at this node with a result, such as a resignation.
 * @param {RecordNode} root
 * @param {RecordNode} node
 */
export function endsWithResult(root, node) {
  return /^([BW]\+|0$|draw$)/i.test(readNote(root, RESULT_KEY).trim()) && endOf(root) === node;
}

/**
 * Runs an edit that may give a game another main line. If either line is played out, the result
 * could then be wrong, so the library states the new one when it writes. The old one stays at the
 * end of its own line, and comes back if that is made the main line again.
 * @template T
 * @param {RecordNode} root
 * @param {() => T} edit
 */
export function rearrange(root, edit) {
  const oldEnd = endOf(root);
  const wasOver = oldEnd.game().over;
  const edited = edit();
  const newEnd = endOf(root);
  if (newEnd === oldEnd) return edited;

  if (wasOver || newEnd.game().over) {
    // The old line may have been deleted, and then its result goes with it.
    attempt(() => oldEnd.properties.set(OUTCOME_KEY, root.properties.getBytes(RESULT_KEY)));
    root.properties.delete(RESULT_KEY);
  }
  if (newEnd.properties.has(OUTCOME_KEY)) {
    root.properties.set(RESULT_KEY, newEnd.properties.getBytes(OUTCOME_KEY));
    newEnd.properties.delete(OUTCOME_KEY);
  }
  return edited;
}
