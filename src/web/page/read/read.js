// Read: whatever arrives is read at once, with the keyring, and each note in it is listed.

import { find, makeButton } from "../common/dom.js";
import { Form } from "../common/form.js";
import { Notice } from "../common/notice.js";
import { toast } from "../common/toast.js";
import { hasCamera } from "../device/camera.js";
import { readClipboard } from "../device/clipboard.js";
import { pickFiles } from "../device/exchange.js";
import { contactsOf } from "../friends/keyring.js";
import { followInvitation } from "../friends/link.js";
import { Task, ask } from "../jobs.js";
import { state, watch } from "../state.js";
import { showUnread } from "./findings.js";
import { Inbox } from "./inbox.js";
import { NoteList } from "./note-list.js";
import { ReadOptions } from "./options.js";
import { Scan } from "./scan.js";

/**
 * @import { Settings } from "../../protocol.js"
 * @import { Arrival } from "../device/arrivals.js"
 * @import { Helps } from "./findings.js"
 */

const TYPING_PAUSE_MS = 300;
const EXAMPLE = "Gate 7, noon";

export class Read {
  #task = new Task();

  /** @param {HTMLElement} section */
  constructor(section) {
    this.form = new Form(section);
    this.options = new ReadOptions(this.form);
    // A camera's or clipboard's error has a place of its own, where no reading replaces it.
    this.inboxNotice = new Notice(find(section, ".inbox"));
    this.notice = new Notice(find(section, ".result"));
    this.notes = new NoteList(section, this.notice);
    this.empty = find(section, ".empty");
    this.scan = new Scan(find(section, ".scan"), (pages) => this.inbox.addScan(pages));
    const changed = (/** @type {boolean} */ isTyping) => {
      if (!isTyping) this.options.undoFixes();
      this.#start({ pause: isTyping ? TYPING_PAUSE_MS : 0 });
    };
    this.inbox = new Inbox(section, changed, (arrival) => this.add(arrival));
    find(section, '[data-action="scan"]').hidden = !hasCamera;

    watch("keyring", () => this.#start({}));
    this.options.element.addEventListener("input", async ({ target }) => {
      await this.#start({ isQuiet: true });
      this.form.repeatError(find(section, ".result"), target);
    });
    const addFiles = (/** @type {File[]} */ files) => this.add({ text: "", files });
    this.inboxNotice.offer({
      paste: () => this.#paste(),
      choose: () => pickFiles({ multiple: true }, addFiles),
      photograph: () => pickFiles({ camera: true }, addFiles),
      scan: () => this.#scan(),
      clear: () => this.#clear(),
    });
    this.notice.offer({ example: () => this.#showExample() });
  }

  /** @param {Arrival} arrival */
  add(arrival) {
    if (arrival.files.length === 0 && followInvitation(arrival.text)) return;
    this.inboxNotice.clear();
    this.inboxNotice.perform(() => this.inbox.add(arrival));
  }

  /** @param {Arrival} arrival */
  replace(arrival) {
    this.#clear();
    this.add(arrival);
  }

  async #paste() {
    const arrival = await readClipboard();
    if (arrival.text.trim() === "" && arrival.files.length === 0)
      toast("There is nothing to paste");
    else this.add(arrival);
  }

  async #scan() {
    this.inboxNotice.clear();
    const { sources } = await this.inbox.gather();
    const pages = sources.flatMap((source) => ("pages" in source ? source.pages : []));
    await this.scan.run(this.#settings(), pages);
  }

  #clear() {
    this.scan.stop();
    this.inboxNotice.clear();
    this.options.clear();
    this.inbox.clear();
    this.notes.clear();
  }

  async #showExample() {
    const { files } = await ask("encode", { format: "word" }, new TextEncoder().encode(EXAMPLE));
    this.options.clear();
    this.notes.card(0).gallery.element.open = true;
    this.inbox.showExample(new TextDecoder().decode(files[0]));
  }

  /** @returns {Settings} */
  #settings() {
    return { ...this.options.settings(), contacts: contactsOf(state.keyring) };
  }

  /** Drops whatever was under way, and all that was shown. */
  #reset() {
    this.#task.cancel();
    this.#task = new Task();
    this.notice.clear();
    this.notes.hide();
    this.empty.hidden = !this.inbox.isEmpty;
  }

  /** @param {{pause?: number, isQuiet?: boolean}} how */
  async #start({ pause = 0, isQuiet = pause > 0 }) {
    const known = this.notes.length;
    this.#reset();
    this.options.fit();
    if (this.inbox.isEmpty) return;

    const task = this.#task;
    const wait = (/** @type {string} */ activity) => {
      task.throwIfCancelled();
      this.notice.wait(activity, () => this.#cancel());
    };
    await this.notice.attempt(async () => {
      await new Promise((done) => setTimeout(done, pause));
      const { sources, unread } = await this.inbox.gather((name) => wait(`Looking at ${name}…`));
      wait("Reading the towers…");
      const reading = { settings: this.#settings(), sources, helps: this.#helps() };
      if (sources.length > 0) await this.notes.read(task, reading);
      else this.notice.clear();
      task.throwIfCancelled();
      showUnread(this.notice, unread, sources.length > 0);
      if (!isQuiet) this.notes.reveal(known);
    });
  }

  #cancel() {
    this.#reset();
    const again = makeButton("Try again", () => this.#start({}));
    this.notice.add("info", { faults: ["cancelled"] }, [again]);
  }

  /** @returns {Helps} */
  #helps() {
    return {
      wantsSealed: this.form.isOn("sealed"),
      isApplied: (fix) => this.options.has(fix),
      apply: (fix) => {
        this.options.apply(fix);
        this.#start({});
      },
      showLine: (line) => this.inbox.selectLine(line),
    };
  }
}
