// What there is to read: the text in the box, or else files that were picked, pasted or dropped.

import { showChips } from "./chips.js";
import { find } from "./dom.js";
import { sourceOf } from "./sources.js";

/** @import { Source } from "../protocol.js" */

export class Inbox {
  /** @type {{name: string, source: Promise<Source>}[]} */
  #files = [];
  #changed;
  /** While true, new files join the present ones, as further pages of the note. */
  wantsMore = false;

  /**
   * @param {HTMLElement} section
   * @param {(how: "typed" | "replaced" | "amended") => void} changed
   */
  constructor(section, changed) {
    this.#changed = changed;
    this.box = find(section, "textarea", HTMLTextAreaElement);
    this.list = find(section, ".chips");
    this.box.addEventListener("input", (event) => {
      const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      this.#keep([]);
      changed(isPasted || this.box.value === "" ? "replaced" : "typed");
    });
  }

  get isEmpty() {
    return this.#files.length === 0 && this.box.value.trim() === "";
  }

  get fileCount() {
    return this.#files.length;
  }

  /** @param {string | File[]} content */
  take(content) {
    const isText = typeof content === "string";
    const kept = !isText && this.wantsMore ? this.#files : [];
    // One at a time, since a photo takes much memory while it is being decoded.
    /** @type {Promise<unknown>} */
    let turn = Promise.resolve();
    const added = (isText ? [] : content).map((file) => {
      const source = turn.then(() => sourceOf(file));
      turn = source.catch(() => {});
      return { name: file.name, source };
    });

    this.box.value = isText ? content : "";
    this.#keep([...kept, ...added]);
    this.#changed(kept.length > 0 ? "amended" : "replaced");
  }

  /** @returns {Promise<Source[]>} */
  async sources() {
    if (this.#files.length > 0) return Promise.all(this.#files.map((file) => file.source));
    return [{ bytes: new TextEncoder().encode(this.box.value) }];
  }

  /** @param {number} line From 1. */
  selectLine(line) {
    const lines = this.box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((at, text) => at + text.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.box.scrollTop = (this.box.scrollHeight * (line - 2)) / lines.length;
  }

  /** @param {{name: string, source: Promise<Source>}[]} files */
  #keep(files) {
    this.#files = files;
    const names = files.map((file) => file.name);
    showChips(this.list, names, (removed) => {
      this.#keep(files.filter((_, index) => index !== removed));
      this.#changed("amended");
    });
  }
}
