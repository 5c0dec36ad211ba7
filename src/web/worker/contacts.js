// One's own key, friends and groups, in the library's memory.

/**
 * @import { Contact } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

// In the order of hs_contact_kind.
const KINDS = ["identity", "friend", "group"];

/** An array of hs_contact, which lasts until the run ends. */
export class Contacts {
  #library;
  #handle;
  #all;
  #count = 0;

  /**
   * @param {Library} library
   * @param {number} handle
   * @param {Contact[]} known They were admitted before.
   * @param {number} [room] For more.
   */
  constructor(library, handle, known, room = 0) {
    this.#library = library;
    this.#handle = handle;
    this.#all = library.heap.lend((known.length + room) * library.c.hs_web_contact_size());
    for (const contact of known) if (this.#setNext(contact)) this.#count++;
  }

  get #next() {
    return this.#all + this.#count * this.#library.c.hs_web_contact_size();
  }

  /** @param {Contact} contact */
  #setNext({ kind, name, key }) {
    const { c, heap } = this.#library;
    const file = typeof key === "string" ? new TextEncoder().encode(key) : key;
    const words = heap.lendString(name.replaceAll("\0", "\ufffd"));
    const place = [heap.lendBytes(file), file.length];
    return (
      c.hs_web_set_contact(this.#handle, this.#next, KINDS.indexOf(kind), words, ...place) === 0
    );
  }

  /**
   * If it may not join, the handle has the reason.
   * @param {Contact} contact
   */
  admit(contact) {
    const { c, heap } = this.#library;
    const isAdmitted =
      this.#setNext(contact) && c.hs_web_admit_contact(this.#handle, this.#all, this.#count) === 0;
    const secretKey = heap.string(c.hs_web_secret_key_of(this.#next));
    const publicKey = heap.string(c.hs_web_public_key_of(this.#next));
    if (isAdmitted) this.#count++;
    return { isAdmitted, keys: { secretKey, publicKey } };
  }

  tryAll() {
    this.#library.c.hs_web_try_contacts(this.#handle, this.#all, this.#count);
  }
}
