// The notes in what Read was given, a card for each.

import { Status } from "../../protocol.js";
import { Refusal } from "../common/advice.js";
import { find, reveal } from "../common/dom.js";
import { counted } from "../common/words.js";
import { NoteCard, isLocked } from "./note-card.js";

/**
 * @import { Note, Outcome, Settings, Source } from "../../protocol.js"
 * @import { Notice } from "../common/notice.js"
 * @import { Task } from "../jobs.js"
 * @import { Helps } from "./findings.js"
 *
 * @typedef {{settings: Settings, sources: Source[], helps: Helps}} Reading
 * @typedef {{place: string, note: Note, number: number}} Listed Its number picks it when no
 *   passphrase is given, and is 0 for the only note.
 */

const NOTES_SHOWN = 200;

/**
 * A passphrase may join two parts into one note, so notes are known by where they begin.
 * @param {Note[]} notes
 * @returns {Listed[]}
 */
function placed(notes) {
  const counts = new Map();
  return notes.map((note, index) => {
    const start = `${note.error.source}:${note.error.line}`;
    counts.set(start, (counts.get(start) ?? 0) + 1);
    return {
      place: `${start}:${counts.get(start)}`,
      note,
      number: notes.length > 1 ? index + 1 : 0,
    };
  });
}

/**
 * Throws if the run failed part of the way, since the list would then lack notes.
 * @param {Outcome} outcome
 */
function notesOf(outcome) {
  const { status, error, notes } = outcome;
  if (notes.length === 0) return [outcome];
  if (status !== Status.ok && status !== Status.damaged) throw new Refusal(error);
  return notes;
}

export class NoteList {
  /** @type {NoteCard[]} They outlast a reading, and so does a passphrase that was typed in one. */
  #cards = [];
  /** @type {Listed[]} */
  #listed = [];

  /**
   * @param {HTMLElement} section
   * @param {Notice} notice
   */
  constructor(section, notice) {
    this.element = find(section, ".notes");
    this.template = find(section, "template", HTMLTemplateElement);
    this.notice = notice;
  }

  get length() {
    return this.#listed.length;
  }

  /** @param {number} index */
  card(index) {
    return (this.#cards[index] ??= new NoteCard(this.template));
  }

  hide() {
    for (const card of this.#cards) card.clear();
    for (const { note } of this.#listed.splice(0)) note.files[0].fill(0);
    this.element.replaceChildren();
  }

  /** Also forgets what was typed in the cards. */
  clear() {
    this.hide();
    this.#cards = [];
  }

  /**
   * @param {Task} task
   * @param {Reading} reading
   */
  async read(task, reading) {
    const notes = notesOf(await task.ask("list", reading.settings, reading.sources));
    this.notice.clear();
    if (notes.length > NOTES_SHOWN) {
      const fault = `these are the first ${NOTES_SHOWN} of ${counted(notes.length, "note")}`;
      this.notice.add("warning", { faults: [fault], advice: ["give fewer to see the rest"] });
    }
    await this.#show(placed(notes), reading);
  }

  /** @param {number} index The last note is shown if there is no such one. */
  reveal(index) {
    const card = this.element.children[index] ?? this.element.lastElementChild;
    reveal(card ? find(card, ".verdict") : this.notice.element);
  }

  /**
   * Any other note that the passphrase does not open stays as it was, open or locked.
   * @param {Task} task
   * @param {Reading} reading
   * @param {string} passphrase
   * @param {number} index Of the note that it was typed for.
   */
  async #unlock(task, reading, passphrase, index) {
    const settings = { ...reading.settings, key: { passphrase } };
    const outcome = await task.ask("list", settings, reading.sources);
    if (outcome.notes.length === 0) throw new Refusal(outcome.error);

    const asked = this.#listed[index];
    const listed = placed(notesOf(outcome)).map((now) => {
      const before = this.#listed.find(({ place }) => place === now.place) ?? now;
      return isLocked(now.note) && before !== asked ? before : { ...before, note: now.note };
    });
    await this.#show(listed, reading);
    this.reveal(index);
  }

  /**
   * @param {Listed[]} listed
   * @param {Reading} reading
   */
  async #show(listed, reading) {
    const shown = listed.slice(0, NOTES_SHOWN);
    this.#listed = listed;
    for (const card of this.#cards) card.clear();
    for (const card of this.#cards.slice(shown.length)) card.element.remove();

    const showing = shown.map(({ note, number }, index) => {
      const card = this.card(index);
      if (!card.element.isConnected) this.element.append(card.element);
      card.setPlace(listed.length > 1 ? `Note ${index + 1} of ${listed.length}` : "", note);
      return card.show(note, {
        ...reading,
        settings: { ...reading.settings, note: number },
        unlock: (task, passphrase) => this.#unlock(task, reading, passphrase, index),
      });
    });
    await Promise.all(showing);
  }
}
