// What there is to read: the text in the box, and the list of files and scans. Whatever arrives is
// added, and only the person takes anything away.

import { showChips } from "../common/chips.js";
import { find } from "../common/dom.js";
import { SECRET_IS_NO_NOTE, holdsSecretKey } from "../common/keys.js";
import { contentsOf } from "../files/contents.js";
import { state, update, watch } from "../state.js";

/**
 * @import { Page, Source } from "../../protocol.js"
 * @import { Arrival } from "../device/arrivals.js"
 * @import { Entry } from "../state.js"
 */

/**
 * Phones give all their photos one name, and an error must be able to point to one.
 * @param {string} name
 * @param {Entry[]} others
 */
function unusedName(name, others) {
  const taken = new Set(others.map((other) => other.name));
  let unused = name;
  for (let count = 2; taken.has(unused); count++) unused = `${name} (${count})`;
  return unused;
}

export class Inbox {
  #box;
  #list;
  #changed;

  /**
   * @param {HTMLElement} section
   * @param {(isTyping: boolean) => void} changed
   */
  constructor(section, changed) {
    this.#changed = changed;
    this.#box = find(section, "textarea", HTMLTextAreaElement);
    this.#list = find(section, ".chips");
    this.#box.addEventListener("input", (event) => {
      const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      changed(!isPasted && this.#box.value !== "");
    });
    watch("entries", () => this.#showList());
  }

  get #hasText() {
    return this.#box.value.trim() !== "";
  }

  get isEmpty() {
    return state.entries.length === 0 && !this.#hasText;
  }

  /** @param {Arrival} arrival */
  add({ text, files }) {
    if (holdsSecretKey(text)) throw new Error(SECRET_IS_NO_NOTE);
    if (text.trim() !== "")
      this.#box.value = this.#hasText ? `${this.#box.value.trimEnd()}\n\n${text}` : text;
    const entries = [...state.entries];
    for (const file of files) {
      const name = unusedName(file.name, entries);
      /** @type {Entry} */
      const entry = { name, contents: contentsOf(file, name, () => state.entries.includes(entry)) };
      entries.push(entry);
    }
    update({ entries });
  }

  /** @param {Page[]} pages */
  addScan(pages) {
    const name = unusedName("scan", state.entries);
    const entry = { name, contents: Promise.resolve({ sources: [{ name, pages }], unread: [] }) };
    update({ entries: [...state.entries, entry] });
  }

  /** @param {Entry[]} kept */
  clear(kept = []) {
    this.#box.value = "";
    update({ entries: kept });
  }

  /** The last entry, if there is anything besides it. */
  get newestOfSeveral() {
    return state.entries.length + Number(this.#hasText) > 1 ? state.entries.at(-1) : undefined;
  }

  /**
   * What can be read, and why each of the rest can't. The box's text is the source with no name.
   * @param {(waitingFor: string) => void} [progress]
   */
  async gather(progress) {
    /** @type {Source[]} */
    const sources = this.#hasText ? [{ bytes: new TextEncoder().encode(this.#box.value) }] : [];
    /** @type {{name: string, thrown: unknown}[]} */
    const unread = [];

    for (const { name, contents } of state.entries) {
      progress?.(name);
      const found = await contents;
      sources.push(...found.sources);
      unread.push(...found.unread);
    }
    return { sources, unread };
  }

  /** @param {number} line From 1. */
  selectLine(line) {
    const box = this.#box;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((at, text) => at + text.length + 1, 0);

    // Long lines wrap, so a copy that ends at this line measures how far down it is.
    const copy = /** @type {HTMLTextAreaElement} */ (box.cloneNode());
    Object.assign(copy.style, { width: `${box.offsetWidth}px`, height: "0", overflowY: "scroll" });
    copy.value = box.value.slice(0, start);
    box.after(copy);
    const depth = copy.scrollHeight;
    copy.remove();

    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.focus();
    box.scrollTop = depth - box.clientHeight / 2;
  }

  #showList() {
    const { entries } = state;
    const names = entries.map(({ name }) => name);
    showChips(this.#list, names, (removed) =>
      update({ entries: entries.filter((_, index) => index !== removed) }),
    );
    this.#changed(false);
  }
}
