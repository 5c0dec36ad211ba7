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

// Each paste is a source of its own, so that the library joins two only if a proof says so.
const SEAM = "— next paste —";

/**
 * Blank lines before each make its lines' numbers those of the box.
 * @param {string} text
 * @returns {Source[]}
 */
function pastesIn(text) {
  let linesBefore = 0;
  return text.split(SEAM).map((paste) => {
    const bytes = new TextEncoder().encode("\n".repeat(linesBefore) + paste);
    linesBefore += paste.split("\n").length - 1;
    return { bytes };
  });
}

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
  #example = "";

  /**
   * @param {HTMLElement} section
   * @param {(isTyping: boolean) => void} changed
   * @param {(arrival: Arrival) => void} pasted
   */
  constructor(section, changed, pasted) {
    this.#changed = changed;
    this.#box = find(section, "textarea", HTMLTextAreaElement);
    this.#list = find(section, ".chips");
    this.#box.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertFromPaste" || !event.data || this.#isEditing) return;
      event.preventDefault();
      pasted({ text: event.data, files: [] });
    });
    this.#box.addEventListener("input", (event) => {
      const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      changed(!isPasted && this.#box.value !== "");
    });
    watch("entries", () => this.#showList());
  }

  get #hasText() {
    return this.#box.value.trim() !== "";
  }

  /** A paste into the text, or over some of it, mends it. One at either end adds to it. */
  get #isEditing() {
    const { value, selectionStart: start, selectionEnd: end } = this.#box;
    const isInside = value.slice(0, start).trim() !== "" && value.slice(end).trim() !== "";
    return value !== this.#example && (start < end || isInside);
  }

  get isEmpty() {
    return state.entries.length === 0 && !this.#hasText;
  }

  /** @param {Arrival} arrival */
  add({ text, files }) {
    if (holdsSecretKey(text)) throw new Error(SECRET_IS_NO_NOTE);
    if (this.#box.value === this.#example) this.#box.value = "";
    if (text.trim() !== "")
      this.#box.value = this.#hasText ? `${this.#box.value.trimEnd()}\n${SEAM}\n${text}` : text;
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

  /** @param {string} text It stays only until something else arrives. */
  showExample(text) {
    this.#box.value = this.#example = text;
    update({ entries: [] });
  }

  clear() {
    this.showExample("");
  }

  /**
   * What can be read, and why each of the rest can't. The box's text has no name.
   * @param {(waitingFor: string) => void} [progress]
   */
  async gather(progress) {
    /** @type {Source[]} */
    const sources = this.#hasText ? pastesIn(this.#box.value) : [];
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
