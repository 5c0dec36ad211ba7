// One note of the list: its message, or else its lock, its trouble or its puzzle.

import { Status, TowerEvent } from "../../protocol.js";
import { find, makeButton, reveal } from "../common/dom.js";
import { Form } from "../common/form.js";
import { Notice } from "../common/notice.js";
import { PASSPHRASE_IS_SLOW, PassphraseField } from "../common/passphrase.js";
import { Task } from "../jobs.js";
import { mayBePuzzle, showFindings, showNotSealed, suggests } from "./findings.js";
import { Gallery } from "./gallery.js";
import { Opened, isSealed } from "./opened.js";
import { Solving } from "./solving.js";

/**
 * @import { Note, Settings, Source } from "../../protocol.js"
 * @import { Helps } from "./findings.js"
 *
 * @typedef {object} Reading How to read this note again.
 * @property {Settings} settings They pick it from the sources.
 * @property {Source[]} sources
 * @property {Helps} helps
 * @property {(task: Task, passphrase: string) => Promise<void>} unlock
 */

/** @param {Note} note */
export const isLocked = ({ status }) => status === Status.needsKey || status === Status.wrongKey;

export class NoteCard {
  #task = new Task();
  /** @type {Reading | undefined} */
  #reading;
  #isExplained = false;

  /** @param {HTMLTemplateElement} template */
  constructor(template) {
    this.element = find(document.importNode(template.content, true), ".note");
    const form = new Form(this.element);
    this.notice = new Notice(this.element);
    this.passphrase = new PassphraseField(form, this.notice);
    this.opened = new Opened(find(this.element, ".opened"));
    this.solving = new Solving(find(this.element, ".solving"));
    this.gallery = new Gallery(find(this.element, ".gallery", HTMLDetailsElement));
    this.unlock = find(this.element, ".unlock");

    // What was said of one passphrase does not hold for the next.
    this.unlock.addEventListener("input", () => this.#cancel());
    this.gallery.element.ontoggle = () => this.notice.attempt(() => this.#explain());
    this.notice.submits(() => (this.unlock.hidden ? undefined : this.#tryPassphrase()));
    this.notice.offer({
      copy: () => this.opened.copy(),
      save: () => this.opened.save(),
      reply: () => this.opened.reply(),
      join: () => this.opened.joinGroup(),
    });
  }

  /** Drops whatever was under way, and all that was shown. */
  clear() {
    this.#cancel();
    this.#reading = undefined;
    this.#isExplained = false;
    this.opened.hide();
    this.solving.hide();
    this.gallery.clear();
  }

  /**
   * @param {string} ordinal "" for the only note.
   * @param {Note} note
   */
  setPlace(ordinal, { error: { source, line } }) {
    const place = find(this.element, ".place");
    const parts = [ordinal, source, line > 0 && `line ${line}`];
    place.hidden = ordinal === "";
    place.textContent = parts.filter(Boolean).join(", ");
  }

  /**
   * @param {Note} note
   * @param {Reading} reading
   */
  async show(note, reading) {
    const { status, files, origin, reports } = note;
    const { settings, helps } = reading;
    const isRead = status === Status.ok;
    const isPuzzle = status !== Status.wrongKey && mayBePuzzle(note);
    const hasFlaws = reports.some(({ event }) => event !== TowerEvent.hint);

    this.#reading = reading;
    this.notice.clear();
    this.unlock.hidden = !isLocked(note);
    this.gallery.element.hidden = isPuzzle || !(isRead || hasFlaws || isLocked(note));
    if (isRead && helps.wantsSealed && !isSealed(origin)) {
      this.gallery.element.hidden = true;
      return showNotSealed(this.notice, helps);
    }
    if (isRead)
      this.opened.show(files[0].slice(), origin, Boolean(settings.alphabet || settings.characters));
    if (isPuzzle && (await this.#showPuzzle(reading))) return;

    const salvage = makeButton("Show what is left", () => this.#showWhatIsLeft(reading));
    const canSalvage = suggests(note.error, "partial") && !helps.wantsSealed;
    showFindings(this.notice, note, helps, canSalvage ? [salvage] : []);
    this.gallery.element.open ||= hasFlaws && settings.note === 0;
    await this.#explain();
  }

  #cancel() {
    this.#task.cancel();
    this.#task = new Task();
    this.notice.clear();
  }

  async #tryPassphrase() {
    const reading = this.#reading;
    if (reading === undefined) return;
    this.#cancel();
    this.notice.wait(`Opening the note… ${PASSPHRASE_IS_SLOW}`, () => this.#cancel());
    reveal(this.notice.element);
    await reading.unlock(this.#task, this.passphrase.value);
  }

  /** @param {Reading} reading */
  #showWhatIsLeft({ settings, sources }) {
    this.notice.perform(async () => {
      const { files } = await this.#task.ask("decode", { ...settings, partial: true }, sources);
      this.opened.show(files[0]);
      reveal(this.opened.element);
    });
  }

  /**
   * Returns false if the towers are too many or too tall for a puzzle.
   * @param {Reading} reading
   */
  async #showPuzzle({ settings, sources }) {
    const { rows } = await this.#task.ask("explain", settings, sources);
    return this.solving.show(rows, Boolean(settings.asksLeft));
  }

  /** This reads the input again, so it waits until the gallery is open. */
  async #explain() {
    const { open, hidden } = this.gallery.element;
    if (!open || hidden || this.#isExplained || this.#reading === undefined) return;
    const { settings, sources } = this.#reading;
    this.gallery.show(await this.#task.ask("explain", settings, sources));
    this.#isExplained = true;
  }
}
