// Write: a message becomes towers once, and those are then shown in any format. So a sealed note
// stays the same note, and costs one run of Argon2id, however its look is changed.

import { Status } from "../protocol.js";
import { showChips } from "./chips.js";
import { find, reveal } from "./dom.js";
import { Engine } from "./engine.js";
import { Form } from "./form.js";
import { keyActivity, keyOf, setUpKeyFields } from "./key-fields.js";
import { Notice } from "./notice.js";
import { bytesOf, pickFiles } from "./outside.js";
import { Preview } from "./preview.js";
import { print } from "./printing.js";
import { counted } from "./words.js";
import { fitControls, isSealed, lookSettings, noteSettings } from "./write-settings.js";

/** @import { Bytes, Key } from "../protocol.js" */

// The page holds all towers at once, which the program does not.
const MESSAGE_MAX = 256 * 1024;
const LINE_END = 10;

export class Write {
  /** @type {{bytes: Bytes, summary: string} | undefined} The towers, a line each. */
  #note;
  /** @type {Bytes | undefined} Takes the place of the typed message. */
  #attachment;
  #engine = new Engine();

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.form = new Form(section);
    this.notice = new Notice(section);
    this.preview = new Preview(find(section, ".preview"));
    this.empty = find(section, ".empty");

    setUpKeyFields(this.form, this.notice);
    this.form.element.addEventListener("input", ({ target }) => {
      fitControls(this.form);
      if (!(target instanceof Element && target.closest("[data-look]"))) this.#changed();
      else if (this.#note) this.#restart(() => this.#present());
    });
    this.form.element.addEventListener("submit", () => {
      const isNeeded = isSealed(this.form) && !this.#note;
      if (isNeeded) this.#restart(() => this.#seal());
      else reveal(this.preview.element);
    });
    this.notice.offer({
      copy: () => this.preview.copy(),
      share: () => this.preview.share(),
      save: () => this.preview.save(),
      svg: () => this.preview.saveSvg(),
      print: () => this.#print(),
      attach: () => pickFiles({}, ([file]) => this.notice.attempt(() => this.#attach(file))),
    });
    fitControls(this.form);
    this.#changed();
  }

  /**
   * Drops whatever was under way, and starts `work`.
   * @param {() => Promise<void> | void} work
   */
  #restart(work) {
    this.#engine.forget();
    this.preview.setOutdated(true);
    this.notice.attempt(work, () => this.#showNothing());
  }

  /** @param {string} [invitation] */
  #showNothing(invitation = "") {
    this.notice.clear();
    this.preview.hide();
    this.empty.hidden = invitation === "";
    find(this.empty, "p").textContent = invitation;
  }

  #message() {
    return this.#attachment ?? new TextEncoder().encode(this.form.text("message"));
  }

  #changed() {
    this.#note = undefined;
    this.#restart(() => {
      if (this.#message().length === 0)
        return this.#showNothing("Type a message, and its towers appear here.");
      if (isSealed(this.form)) return this.#showNothing("Press “Seal the note” when it is ready.");
      return this.#encode();
    });
  }

  async #seal() {
    const key = keyOf(this.form);
    if (this.#message().length === 0) throw new Error("there is no message to seal yet");
    this.#showNothing();
    this.notice.wait(keyActivity("Sealing", key), () => this.#changed());
    reveal(this.notice.element);
    await this.#encode(key);
    await this.preview.laidOut();
    reveal(find(this.section, ".result"));
  }

  /** @param {Key} [key] */
  async #encode(key) {
    const message = this.#message();
    if (message.length > MESSAGE_MAX)
      throw new Error("this page takes messages of up to 256 KiB; the hstego program has no limit");

    const settings = noteSettings(this.form);
    const outcome = await this.#engine.ask("encode", { ...settings, key, format: "rods" }, message);
    if (outcome.status !== Status.ok) return this.#refuse(outcome);

    const [bytes] = outcome.files;
    const towers = counted(bytes.filter((byte) => byte === LINE_END).length, "tower");
    const secrecy = key ? "sealed" : "not sealed: anyone with hstego can read this";
    this.#note = { bytes, summary: `${towers}, ${secrecy}.` };
    await this.#present();
  }

  /** @param {{onPaper?: boolean}} [more] */
  #convert(more) {
    const sources = this.#note ? [{ bytes: this.#note.bytes }] : [];
    return this.#engine.ask("convert", { ...lookSettings(this.form), ...more }, sources);
  }

  async #present() {
    const { format } = lookSettings(this.form);
    const outcome = await this.#convert();
    if (outcome.status !== Status.ok) return this.#refuse(outcome);
    this.notice.clear();
    this.empty.hidden = true;
    this.preview.show(outcome.files, format, this.#note?.summary ?? "");
  }

  /** @param {Parameters<Notice["refuse"]>[0]} outcome */
  #refuse(outcome) {
    this.#showNothing();
    this.notice.refuse(outcome);
  }

  async #print() {
    if (!this.preview.isPicture) return print(this.preview.text, "");
    const outcome = await this.#convert({ onPaper: true });
    if (outcome.status !== Status.ok) return this.#refuse(outcome);
    return print(outcome.files, this.form.text("paper"));
  }

  /** @param {File} [file] Left out to go back to typing. */
  async #attach(file) {
    if (file?.size === 0) throw new Error("that file is empty");
    this.#attachment = file && (await bytesOf(file.slice(0, MESSAGE_MAX + 1)));
    this.form.control("message").hidden = file !== undefined;
    showChips(find(this.section, ".chips"), file ? [file.name] : [], () => this.#attach());
    this.#changed();
  }
}
