// Starts the library, and turns its conventions into JavaScript's: errors, arrays and strings.
/** @import { Status } from "./index.js" */
import { TttError } from "./error.js";
import { STATUSES } from "./names.js";
import base64 from "./wasm.js";

/** @typedef {(...args: (number | bigint)[]) => number} Export */
/** @typedef {Partial<Record<Status, string>>} Reasons In place of a status's own message. */
/**
 * @typedef {Uint8ArrayConstructor | Int32ArrayConstructor | BigUint64ArrayConstructor} ArrayType
 */

export const MISSING = -1 - STATUSES.indexOf("missing");

const WHY_BYTES = 256;
const NO_MEMORY = "not enough memory: call free() on games that are no longer needed";

/** What the library's progress hook calls. A running search puts its own here. */
export const hooks = { progress: /** @type {((nodes: bigint) => number) | null} */ (null) };

const imports = {
  host: { progress: (/** @type {bigint} */ nodes) => hooks.progress?.(nodes) ?? 0 },
  wasi_snapshot_preview1: {
    /** @type {(clock: number, precision: bigint, out: number) => number} */
    clock_time_get(_clock, _precision, out) {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(memory.buffer).setBigUint64(out, nanoseconds, true);
      return 0;
    },
  },
};

function compile() {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}

// Nothing is awaited: a worker that awaits an import loses the messages that come meanwhile.
const instance = new WebAssembly.Instance(compile(), imports);

/** Any call may grow it, which detaches every view. So none is kept, or leaves this file. */
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);

/** The C functions. A 64-bit argument or result is a BigInt, and a status comes back as it is. */
export const c = /** @type {Record<string, Export>} */ (instance.exports);
c._initialize();

export const version = stringAt(c.ttt_version_string());

/** @param {number} address */
export function stringAt(address) {
  const rest = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
}

/**
 * Returns a result, and throws a status.
 * @param {number} result
 * @param {Reasons} [reasons]
 */
export function check(result, reasons) {
  if (result >= 0) return result;
  const status = STATUSES[-1 - result];
  const reason = { memory: NO_MEMORY, ...reasons }[status];
  throw new TttError(status, reason ?? stringAt(c.ttt_strerror(result)));
}

/**
 * @template T
 * @param {number} bytes
 * @param {(address: number) => T} use
 */
function withBuffer(bytes, use) {
  // malloc() would see only the low bits of a larger number.
  const address = bytes < 2 ** 31 ? c.malloc(bytes) : 0;
  if (address === 0) throw new TttError("memory", NO_MEMORY);
  try {
    return use(address);
  } finally {
    c.free(address);
  }
}

/**
 * Lends the library a copy of some bytes, with a NUL after them.
 * @template T
 * @param {ArrayLike<number>} bytes
 * @param {(address: number, length: number) => T} use
 */
export function withBytes(bytes, use) {
  return withBuffer(bytes.length + 1, (address) => {
    const copy = new Uint8Array(memory.buffer, address, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return use(address, bytes.length);
  });
}

/**
 * @template {ArrayType} T
 * @param {T} Type
 * @param {number} address
 * @param {number} count
 * @returns {T["prototype"][number][]}
 */
export function copyOut(Type, address, count) {
  return [...new Type(memory.buffer, address, count)];
}

/**
 * Gives a copy of the array that `fill` has the library write.
 * @template {ArrayType} T
 * @param {T} Type
 * @param {number} count
 * @param {(address: number, count: number) => void} fill
 * @returns {T["prototype"][number][]}
 */
export function receive(Type, count, fill) {
  return withBuffer(count * Type.BYTES_PER_ELEMENT, (address) => {
    fill(address, count);
    return copyOut(Type, address, count);
  });
}

/**
 * Calls a function that fills an array of int: once for the count, and once for the values.
 * @param {(address: number, capacity: number) => number} write
 */
export function readInts(write) {
  const count = check(write(0, 0));
  return count === 0 ? [] : receive(Int32Array, count, write);
}

/**
 * The same for a string, whose count leaves out the NUL.
 * @param {(address: number, capacity: number) => number} write
 * @param {Reasons} [reasons]
 */
export function readBytes(write, reasons) {
  const capacity = check(write(0, 0), reasons) + 1;
  return withBuffer(capacity, (address) => {
    const length = check(write(address, capacity), reasons);
    return new Uint8Array(memory.buffer, address, length).slice();
  });
}

/**
 * @param {(address: number, capacity: number) => number} write
 * @param {Reasons} [reasons]
 */
export function readText(write, reasons) {
  return new TextDecoder().decode(readBytes(write, reasons));
}

/**
 * Runs one of the library's readers, and throws with the reason that it gives.
 * @param {Uint8Array} text
 * @param {(address: number, length: number, why: number, capacity: number) => number} read
 */
export function parse(text, read) {
  withBytes(text, (address, length) =>
    withBuffer(WHY_BYTES, (why) => {
      const result = read(address, length, why, WHY_BYTES);
      if (result < 0) check(result, { [STATUSES[-1 - result]]: stringAt(why) });
    }),
  );
}
