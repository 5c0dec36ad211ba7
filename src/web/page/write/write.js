// Write: a message becomes towers once, and those are then shown in any format. So a sealed note
// stays the same note, and costs one run of Argon2id, however its look is changed.

import { succeeded, wordsFor } from "../common/advice.js";
import { showChips } from "../common/chips.js";
import { find, reveal } from "../common/dom.js";
import { holdsSecretKey } from "../common/keys.js";
import { PASSPHRASE_IS_SLOW, PassphraseField } from "../common/passphrase.js";
import { counted } from "../common/words.js";
import { bytesOf, pickFiles } from "../device/exchange.js";
import { publicKeysOf } from "../friends/keyring.js";
import { state, watch } from "../state.js";
import { OutputForm } from "./output-form.js";
import { Output } from "./output.js";
import { Recipient } from "./recipient.js";
import { fitControls, isSealed, lookSettings, noteSettings, typedText } from "./settings.js";

/** @import { Bytes, Key, Settings } from "../../protocol.js" */

// The page holds all towers at once, which the program does not.
const MESSAGE_MAX = 256 * 1024;
const LINE_END = 10;

export class Write extends OutputForm {
  /** @type {{bytes: Bytes, summary: string} | undefined} The towers, a line each. */
  #note;
  /** @type {Bytes | undefined} Takes the place of the typed message. */
  #attachment;

  /** @param {HTMLElement} section */
  constructor(section) {
    super(section);
    this.passphrase = new PassphraseField(this.form, this.notice);
    this.recipient = new Recipient(this.form);

    this.form.element.addEventListener("input", ({ target }) => {
      fitControls(this.form);
      if (!(target instanceof Element && target.closest("[data-look]"))) this.#changed(target);
      else if (this.#note) this.restart(() => this.#present(), target);
    });
    this.form.element.addEventListener("submit", () => this.#submit());
    this.notice.offer({
      attach: () => pickFiles({}, ([file]) => this.notice.perform(() => this.#attach(file))),
    });
    watch("recipient", () => this.#dropSecretKey());
    let keys = publicKeysOf(state.keyring);
    watch("keyring", () => {
      const left = publicKeysOf(state.keyring);
      if (keys.some((key) => !left.includes(key))) this.#dropSecretKey();
      keys = left;
    });
    fitControls(this.form);
    this.#changed();
  }

  /** A group's key is pasted here for one friend. It must not go to the next, or outlast Forget. */
  #dropSecretKey() {
    const isTyped = holdsSecretKey(this.form.text("message"));
    if (isTyped) this.form.set("message", "");
    if (this.#holdsSecretKey()) this.#attach();
    else if (isTyped) this.#changed();
  }

  #holdsSecretKey() {
    return holdsSecretKey(new TextDecoder().decode(this.#message()));
  }

  #message() {
    return this.#attachment ?? new TextEncoder().encode(typedText(this.form, "message"));
  }

  /** @param {EventTarget | null} [control] The one that changed. */
  #changed(control) {
    this.#note = undefined;
    // Left on, it would give the next worksheet's answers away.
    this.form.set("answers", false);
    return this.restart(() => {
      if (this.#message().length === 0)
        return this.showNothing("Type a message, and its towers appear here.");
      if (isSealed(this.form)) return this.showNothing("Press “Seal the note” when it is ready.");
      if (this.#holdsSecretKey())
        throw new Error("the message holds a secret key, so it must be sealed");
      return this.#encode();
    }, control);
  }

  async #submit() {
    if (isSealed(this.form) && !this.#note) await this.restart(() => this.#seal());
    await this.#showResult();
  }

  async #showResult() {
    await this.preview.laidOut();
    // Not after Cancel or more typing, which leave nothing to see.
    if (this.#note || this.notice.element.hasChildNodes()) reveal(find(this.section, ".result"));
  }

  async #seal() {
    const hasPassphrase = this.form.text("lock") === "passphrase";
    const key = hasPassphrase ? { passphrase: this.passphrase.value } : this.recipient.key();
    if (this.#message().length === 0) throw new Error("there is no message to seal yet");
    this.showNothing();
    this.notice.wait(`Sealing the note… ${hasPassphrase ? PASSPHRASE_IS_SLOW : ""}`, () =>
      this.#cancel(),
    );
    reveal(this.notice.element);
    await this.#encode(key);
  }

  #cancel() {
    this.#changed();
    find(this.section, "[data-seal]").focus();
  }

  /** @param {Key} [key] */
  async #encode(key) {
    const message = this.#message();
    if (message.length > MESSAGE_MAX)
      throw new Error("this page takes messages of up to 256 KiB; the hstego program has no limit");

    const settings = noteSettings(this.form);
    const outcome = await this.task.ask("encode", { ...settings, key, format: "rods" }, message);
    const [bytes] = succeeded(outcome).files;
    const towers = counted(bytes.filter((byte) => byte === LINE_END).length, "tower");
    this.#note = {
      bytes,
      summary: `${towers}, ${key ? this.#describeSealed(key) : describeUnsealed(settings)}`,
    };
    await this.#present();
  }

  /** @param {Key} key */
  #describeSealed(key) {
    return `sealed ${"passphrase" in key ? "with a passphrase" : this.recipient.describe()}.`;
  }

  async #present() {
    if (this.#note === undefined) return;
    const { bytes, summary } = this.#note;
    const look = lookSettings(this.form);
    const outcome = await this.task.ask("convert", look, [{ bytes }]);
    const pages = succeeded(outcome).files;
    const kind = look.answers ? "answers" : look.cover === "worksheet" ? "worksheet" : "towers";
    const reminder = pages.length > 1 ? ` Send all ${pages.length} pages.` : "";
    this.notice.clear();
    for (const hint of outcome.reports.filter(({ cause }) => cause === "marked"))
      this.notice.add("warning", wordsFor(hint, this.notice.labelOf));
    this.preview.show(new Output(kind, pages, look), summary + reminder);
  }

  /** @param {File} [file] Left out to go back to typing. */
  async #attach(file) {
    if (file?.size === 0) throw new Error("that file is empty");
    this.#attachment = file && (await bytesOf(file.slice(0, MESSAGE_MAX + 1)));
    this.form.control("message").hidden = file !== undefined;
    showChips(find(this.section, ".chips"), file ? [file.name] : [], () => this.#attach());
    await this.#changed();
    if (file && !isSealed(this.form)) await this.#showResult();
  }
}

/** @param {Settings} settings */
function describeUnsealed({ alphabet }) {
  if (alphabet) return "one for each character, with no check. Anyone can work them out.";
  return "with a check. Not sealed: anyone with hstego can read them.";
}
