// The properties of a record's node.
/** @import * as Api from "./index.js" */
/** @import { Handle } from "./handle.js" */
import { array, bytesOf, nameBytes, show } from "./arguments.js";
import { MISSING, c, check, readBytes, readInts, withBytes } from "./native.js";

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * What `write` gives for each index, up to the first that is missing.
 * @param {(index: number, address: number, capacity: number) => number} write
 */
function listed(write) {
  /** @type {Uint8Array[]} */
  const items = [];
  while (write(items.length, 0, 0) !== MISSING) {
    items.push(
      readBytes((...out) => write(items.length, ...out), {
        argument: "this node has been removed",
      }),
    );
  }
  return items;
}

/** @param {unknown} value */
function isTextBeyondAscii(value) {
  return typeof value === "string" && /\P{ASCII}/u.test(value);
}

/** @param {Uint8Array} value */
function isUtf8(value) {
  const again = bytesOf(UTF8.decode(value));
  return again.length === value.length && again.every((byte, index) => byte === value[index]);
}

/** @implements {Api.Properties} */
export class Properties {
  #record;
  #node;
  #root;

  /**
   * @param {Handle} record
   * @param {number} node
   * @param {number} root
   */
  constructor(record, node, root) {
    this.#record = record;
    this.#node = node;
    this.#root = root;
  }

  get #ofRoot() {
    return new Properties(this.#record, this.#root, this.#root);
  }

  /** @param {string} key */
  #decoder(key) {
    // A CA that the runtime does not know must itself stay readable, and replaceable.
    const charset = key === "CA" ? null : this.#ofRoot.get("CA");
    return charset ? new TextDecoder(charset, { ignoreBOM: true }) : UTF8;
  }

  /**
   * Looks at every value in this node's game, but for those of one property of this node.
   * @param {string} replaced
   */
  #isRestOfGameUtf8(replaced) {
    const nodes = [this.#root];
    for (const node of nodes) {
      const properties = new Properties(this.#record, node, this.#root);
      const keys = properties.keys().filter((key) => node !== this.#node || key !== replaced);
      if (!keys.every((key) => properties.getBytes(key).every(isUtf8))) return false;
      const children = readInts((...out) =>
        check(c.ttt_record_children(this.#record.readable, node, ...out)),
      );
      for (const child of children) nodes.push(child);
    }
    return true;
  }

  keys() {
    const keys = listed((...args) => c.ttt_record_key(this.#record.readable, this.#node, ...args));
    return keys.map((key) => UTF8.decode(key));
  }

  /** @type {Api.Properties["has"]} */
  has(key) {
    return this.getBytes(key).length > 0;
  }

  /** @type {Api.Properties["get"]} */
  get(key) {
    return this.getAll(key)[0] ?? null;
  }

  /** @type {Api.Properties["getAll"]} */
  getAll(key) {
    return this.getBytes(key).map((value) => this.#decoder(key).decode(value));
  }

  /** @type {Api.Properties["getBytes"]} */
  getBytes(key) {
    return withBytes(nameBytes("key", key), (name) =>
      listed((...args) => c.ttt_record_get(this.#record.readable, this.#node, name, ...args)),
    );
  }

  /** @type {Api.Properties["set"]} */
  set(key, given) {
    const values = Array.isArray(given) ? array("values", given) : [given];
    const encoded = values.map(bytesOf);
    if (encoded.some((value) => value.includes(0)))
      throw new RangeError("a value cannot hold a NUL");
    const needsUtf8 = values.some(isTextBeyondAscii);
    if (needsUtf8 && this.#decoder(key).encoding !== UTF8.encoding) {
      const charset = show(this.#ofRoot.get("CA"));
      throw new RangeError(`JavaScript cannot encode this game's charset, ${charset}: give bytes`);
    }
    // Without a CA, other programs would take our UTF-8 for SGF's default, ISO 8859-1.
    const namesCharset = needsUtf8 && !this.#ofRoot.get("CA");
    if (namesCharset && !this.#isRestOfGameUtf8(key)) {
      throw new RangeError(
        "this game has no CA, and text that is not UTF-8: set its root's CA, and give bytes",
      );
    }

    const surplus = this.getBytes(key).slice(encoded.length);
    encoded.forEach((value, index) => withBytes(value, (text) => this.#set(key, index, text)));
    surplus.forEach(() => this.#set(key, encoded.length, 0));
    if (namesCharset) this.#ofRoot.set("CA", "UTF-8");
  }

  /**
   * @param {string} key
   * @param {number} index
   * @param {number} text The value's address, or 0 to remove the value.
   */
  #set(key, index, text) {
    withBytes(nameBytes("key", key), (name) =>
      check(c.ttt_record_set(this.#record.writable, this.#node, name, index, text), {
        argument: `a property's name is capital letters, not ${show(key)}`,
        unsupported: `${key} follows from the moves and the rules, and cannot be set`,
      }),
    );
  }

  /** @type {Api.Properties["delete"]} */
  delete(key) {
    this.set(key, []);
  }

  /** @type {Api.Properties[typeof Symbol.iterator]} */
  *[Symbol.iterator]() {
    for (const key of this.keys()) yield [key, this.getAll(key)];
  }
}
