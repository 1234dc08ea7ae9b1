// Input that the page turns down, with a reason that is fit to show.
import { TttError } from "./ttt/index.js";

const LONGEST_QUOTE = 24;

export class Refusal extends Error {}

/**
 * The reason for a refusal by the page or the library. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refusal || error instanceof TttError) return error.message;
  throw error;
}

/**
 * Runs a step, and gives its result or else the reason why it was refused.
 * @template T
 * @param {() => T} step
 * @returns {{value: T, reason: null} | {value: null, reason: string}}
 */
export function attempt(step) {
  try {
    return { value: step(), reason: null };
  } catch (error) {
    return { value: null, reason: reasonOf(error) };
  }
}

/**
 * Quotes a piece of input, which may be of any length.
 * @param {string} text
 */
export function quote(text) {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}
