// Ownership of the library's objects.
import { receive } from "./native.js";

/**
 * Where a runtime has no `using`, compilers look for the registered symbol.
 * @type {typeof Symbol.dispose}
 */
export const DISPOSE = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((release) => release());

/** Points to an object of the library, and frees it once: when told to, or when collected. */
export class Handle {
  #name;
  #address;
  #destroy;
  /** Whether a search is using the object, whose hook must then leave it as it is. */
  isLent = false;

  /**
   * @param {string} name What messages call the object.
   * @param {(out: number) => void} create Calls the C constructor, and throws if it fails.
   * @param {(address: number) => void} destroy
   */
  constructor(name, create, destroy) {
    this.#name = name;
    this.#address = receive(Int32Array, 1, create)[0];
    this.#destroy = destroy;
    forgotten.register(this, destroy.bind(null, this.#address), this);
  }

  get isFreed() {
    return this.#address === 0;
  }

  /** The address, for a call that reads the object. */
  get readable() {
    if (this.isFreed) throw new Error(`this ${this.#name} has been freed`);
    return this.#address;
  }

  /** The address, for a call that changes the object. */
  get writable() {
    if (this.isLent) throw new Error(`a running search is using this ${this.#name}`);
    return this.readable;
  }

  free() {
    if (this.isFreed) return;
    this.#destroy(this.writable);
    this.#address = 0;
    forgotten.unregister(this);
  }
}
