// What players and solvers share: their options, and a search with its progress hook.
/** @import * as Api from "./index.js" */
/** @import { Handle } from "./handle.js" */
import { oneOf, onlyOptions, show, within } from "./arguments.js";
import { c, hooks } from "./native.js";

export const REMEMBER = 7;

const INT32_MAX = 2 ** 31 - 1;
const INT64_MAX = 2n ** 63n - 1n;

/**
 * An option without bounds is true or false.
 * @typedef {Record<string, {number: number, least?: number, most?: number}>} OptionTable
 */

/** @type {OptionTable} */
export const SOLVER_OPTIONS = {
  nodes: { number: 1, least: 0, most: Infinity },
  milliseconds: { number: 2, least: 0, most: Infinity },
  memory: { number: 3, least: 0, most: Infinity },
  remember: { number: REMEMBER },
};

/** @type {OptionTable} */
export const PLAYER_OPTIONS = {
  ...SOLVER_OPTIONS,
  skill: { number: 4, least: 0, most: 100 },
  level: { number: 5, least: 1, most: 10 },
  exploration: { number: 6, least: 0, most: 100_000 },
  clock: { number: 9, least: 0, most: INT32_MAX },
  increment: { number: 10, least: 0, most: INT32_MAX },
};

/**
 * Gives the C number and value of each option. All are checked first, so a bad one changes nothing.
 * @param {object} options
 * @param {OptionTable} table
 */
export function readOptions(options, table) {
  const given = /** @type {Record<string, unknown>} */ (onlyOptions(options, Object.keys(table)));
  /** @type {Map<number, bigint>} */
  const values = new Map();
  for (const [name, { number, least, most }] of Object.entries(table)) {
    if (given[name] === undefined) continue;
    const value =
      least === undefined || most === undefined
        ? oneOf(name, given[name], [false, true])
        : within(name, given[name], least, most);
    values.set(number, value < INT64_MAX ? BigInt(value) : INT64_MAX);
  }
  return values;
}

/**
 * Runs a search. An exception must not pass through C, so one from `onProgress` stops the search,
 * and is thrown once the library has returned.
 * @template T
 * @param {Handle[]} handles What the search uses, and `onProgress` may therefore not change.
 * @param {Api.SearchOptions} options
 * @param {(hook: number) => T} run Gets the C progress hook to set, or NULL.
 */
export function search(handles, options, run) {
  const { onProgress } = onlyOptions(options, ["onProgress"]);
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError(`onProgress must be a function, not ${show(onProgress)}`);
  }
  if (hooks.progress !== null) throw new Error("a search cannot start inside onProgress");

  /** @type {unknown[]} */
  const thrown = [];
  hooks.progress = (nodes) => {
    try {
      return Number(thrown.length > 0 || onProgress?.(Number(nodes)) === true);
    } catch (error) {
      thrown.push(error);
      return 1;
    }
  };
  for (const handle of handles) handle.isLent = true;
  try {
    const result = run(onProgress === undefined ? 0 : c.glue_progress_hook());
    if (thrown.length > 0) throw thrown[0];
    return result;
  } finally {
    for (const handle of handles) handle.isLent = false;
    hooks.progress = null;
  }
}
