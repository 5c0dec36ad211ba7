// The library's memory, seen from JavaScript.

/** @import { Exports } from "./library.js" */

/** @param {Uint8Array[]} parts They are wiped. */
export function join(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let size = 0;
  for (const part of parts) {
    whole.set(part, size);
    size += part.length;
    part.fill(0);
  }
  return whole;
}

export class Heap {
  /** @type {{address: number, size: number}[]} */
  #lent = [];
  #exports;

  /** @param {Exports} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  /**
   * The view lasts until the memory next grows.
   * @param {number} address
   * @param {number} [size]
   */
  view(address, size) {
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, size);
  }

  /** @param {number} address */
  uint32(address) {
    return new DataView(this.#exports.memory.buffer).getUint32(address >>> 0, true);
  }

  /** @param {number} address NULL gives "". */
  string(address) {
    if (address === 0) return "";
    const rest = this.view(address);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** @param {(index: number) => number} at Gives each string's address, and NULL past the last. */
  strings(at) {
    const all = [];
    while (at(all.length)) all.push(this.string(at(all.length)));
    return all;
  }

  /**
   * Zeroed room that lasts until `reclaim`.
   * @param {number} size
   */
  lend(size) {
    const address = this.#exports.hs_web_alloc(size);
    if (address === 0) throw new RangeError("out of memory");
    this.#lent.push({ address, size });
    return address;
  }

  /** @param {Uint8Array} bytes */
  lendBytes(bytes) {
    const address = this.lend(bytes.length);
    this.view(address, bytes.length).set(bytes);
    return address;
  }

  /** @param {string | undefined} text Undefined gives NULL. */
  lendString(text) {
    if (text === undefined) return 0;
    // C would stop at it, and seal with half a passphrase.
    if (text.includes("\0")) throw new Error("a passphrase, key or title can't hold a NUL");
    const bytes = new TextEncoder().encode(`${text}\0`);
    try {
      return this.lendBytes(bytes);
    } finally {
      bytes.fill(0);
    }
  }

  /** Wipes and frees all that was lent. */
  reclaim() {
    for (const { address, size } of this.#lent.splice(0)) this.#exports.hs_web_free(address, size);
  }
}
