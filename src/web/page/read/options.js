// The options of Read, whether set by hand or by a button under an error.

import { find } from "../common/dom.js";

/**
 * @import { Settings } from "../../protocol.js"
 * @import { Form } from "../common/form.js"
 * @import { Fix } from "./findings.js"
 */

export class ReadOptions {
  /** @type {Map<string, string | boolean>} What controls held before a fix set them. */
  #before = new Map();

  /** @param {Form} form */
  constructor(form) {
    this.form = form;
    this.element = find(form.element, ".options", HTMLDetailsElement);
  }

  /** Turns off the controls that others rule out. */
  fit() {
    const { form } = this;
    const isSealed = form.isOn("sealed");
    form.enable({ characters: !isSealed });
    const hasOwnAlphabet = form.text("characters") !== "";
    form.enable({ disks: hasOwnAlphabet, alphabet: !isSealed && !hasOwnAlphabet });
    form.enable({ raw: !isSealed && !hasOwnAlphabet && !form.number("alphabet") });
    form.countOptions();
  }

  /** @returns {Settings} */
  settings() {
    const { form } = this;
    return {
      alphabet: form.number("alphabet"),
      characters: form.text("characters"),
      disks: form.number("disks"),
      asksLeft: form.isOn("ask"),
      pegs: form.text("pegs"),
      join: form.isOn("join"),
      raw: form.isOn("raw"),
    };
  }

  /** @param {Fix} fix */
  #current({ control, value }) {
    return typeof value === "boolean" ? this.form.isOn(control) : this.form.text(control);
  }

  /** @param {Fix} fix */
  has(fix) {
    return this.#current(fix) === fix.value;
  }

  /** @param {Fix} fix */
  apply(fix) {
    if (!this.#before.has(fix.control)) this.#before.set(fix.control, this.#current(fix));
    this.form.set(fix.control, fix.value);
    this.element.open = true;
  }

  clear() {
    this.#before.clear();
    this.form.element.reset();
    this.form.repeatError(this.element);
  }

  /** A fix is for one note, and would spoil the next. */
  undoFixes() {
    for (const [control, value] of this.#before) this.form.set(control, value);
    this.#before.clear();
  }
}
