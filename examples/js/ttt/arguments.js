// Checks what a caller passes. WebAssembly checks nothing: it takes 2 ** 32, 0.5 or "centre" for 0.
import { RULES } from "./names.js";

const INT_MAX = 2 ** 31 - 1;

/**
 * Shows a wrong argument in a message.
 * @param {unknown} value
 */
export function show(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function number(name, value) {
  if (typeof value === "number") return value;
  throw new TypeError(`${name} must be a number, not ${show(value)}`);
}

/**
 * A C int, for the library to judge. One too large for C is too large for the library as well, so
 * it is clamped, and gets the same refusal.
 * @param {string} name
 * @param {unknown} value
 */
export function int(name, value) {
  const given = number(name, value);
  if (!Number.isInteger(given)) {
    throw new RangeError(`${name} must be a whole number, not ${given}`);
  }
  return Math.max(-INT_MAX, Math.min(given, INT_MAX));
}

/**
 * A whole number within bounds. `Infinity` passes where it is the upper one.
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
export function within(name, value, least, most) {
  const given = number(name, value);
  if (given >= least && given <= most && given === Math.floor(given)) return given;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${given}`);
}

/**
 * Gives the number of one of `names`.
 * @param {string} name
 * @param {unknown} value
 * @param {readonly unknown[]} names
 */
export function oneOf(name, value, names) {
  const index = names.indexOf(value);
  if (index >= 0) return index;
  const Fault = typeof value === "string" ? RangeError : TypeError;
  throw new Fault(`${name} must be one of ${names.map(show).join(", ")}, not ${show(value)}`);
}

/**
 * @template T
 * @param {string} name
 * @param {readonly T[]} value
 */
export function array(name, value) {
  // The copy has `undefined` in any hole, which `map` would skip.
  if (Array.isArray(value)) return /** @type {T[]} */ (Array.from(value));
  throw new TypeError(`${name} must be an array, not ${show(value)}`);
}

/** @param {readonly string[]} rules */
export function ruleFlags(rules) {
  return array("rules", rules).reduce((all, rule) => all | (1 << oneOf("a rule", rule, RULES)), 0);
}

/**
 * Refuses a misspelt option, which would otherwise do nothing.
 * @template {object} T
 * @param {T} options
 * @param {readonly string[]} known
 */
export function onlyOptions(options, known) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`expected options as { ${known.join(", ")} }, not ${show(options)}`);
  }
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray === undefined) return options;
  throw new TypeError(`there is no option ${show(stray)} here, only ${known.join(", ")}`);
}

/**
 * A name for the library to look up. C would stop at a NUL, which becomes what no name has.
 * @param {string} name
 * @param {unknown} value
 */
export function nameBytes(name, value) {
  if (typeof value === "string") return bytesOf(value.replaceAll("\0", "?"));
  throw new TypeError(`${name} must be a string, not ${show(value)}`);
}

/** @param {unknown} text */
export function bytesOf(text) {
  if (typeof text === "string") return new TextEncoder().encode(text);
  if (ArrayBuffer.isView(text)) {
    return new Uint8Array(text.buffer, text.byteOffset, text.byteLength);
  }
  // `instanceof` would refuse the buffer of another frame or context.
  if (Object.prototype.toString.call(text) === "[object ArrayBuffer]") {
    return new Uint8Array(/** @type {ArrayBuffer} */ (text));
  }
  throw new TypeError(`text must be a string, a Uint8Array or an ArrayBuffer, not ${show(text)}`);
}
