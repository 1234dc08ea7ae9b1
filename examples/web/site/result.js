// Keeps the result that a file states true of its game's main line.
/** @import { Mark, RecordNode } from "./ttt/index.js" */
import { readNote } from "./notes.js";
import { attempt } from "./refusal.js";
import { endOf } from "./tree.js";

const RESULT_KEY = "RE";
/** At the end of a variation: the game's result while that was the main line. */
const OUTCOME_KEY = "OUTCOME";

/**
 * The result that a game states, if any. A draw has no winner, and a cause is a letter such as "R".
 * @param {RecordNode} root
 * @returns {{winner: Mark | null, cause: string} | null}
 */
export function readResult(root) {
  const stated = readNote(root, RESULT_KEY).trim();
  const [, colour, cause = ""] = stated.toUpperCase().match(/^([BW])\+(.?)/) ?? [];
  if (colour !== undefined) return { winner: colour === "B" ? "X" : "O", cause };
  return /^(0|draw)$/i.test(stated) ? { winner: null, cause } : null;
}

/**
 * Whether a game ended at this node with a result, such as a resignation.
 * @param {RecordNode} root
 * @param {RecordNode} node
 */
export function endsWithResult(root, node) {
  return readResult(root) !== null && endOf(root) === node;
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
