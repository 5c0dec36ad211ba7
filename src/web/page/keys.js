// Keys: making, opening and saving a key pair.

import { Status } from "../protocol.js";
import { find, findAll, makeButton, reveal } from "./dom.js";
import { Form } from "./form.js";
import { fillKey, textOfKeyFile } from "./key-fields.js";
import { Notice } from "./notice.js";
import { copy, pickFiles, save } from "./outside.js";

/** @import { Engine } from "./engine.js" */

export class Keys {
  #publicKey = "";
  #keyFile = "";
  #isUnsaved = false;

  /**
   * @param {HTMLElement} section
   * @param {Engine} engine
   */
  constructor(section, engine) {
    this.form = new Form(section);
    this.engine = engine;
    this.notice = new Notice(section);
    this.notice.offer({
      make: () => this.#unlessUnsaved(() => this.#take()),
      open: () => this.#unlessUnsaved(() => this.#open()),
      copy: () => copy(this.#publicKey),
      save: () => this.#save(),
    });
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
  }

  /**
   * A key that is lost takes every note sealed for it along.
   * @param {() => Promise<void> | void} replace
   */
  #unlessUnsaved(replace) {
    if (!this.#isUnsaved) return replace();
    this.notice.clear();
    this.notice.add("warning", { faults: ["the key pair that you made has not been saved"] }, [
      makeButton("Replace it anyway", () => this.notice.attempt(replace)),
    ]);
  }

  #open() {
    pickFiles({}, ([file]) =>
      this.notice.attempt(async () => this.#take(await textOfKeyFile(file))),
    );
  }

  /** @param {string} [keyFile] Left out for a new pair. */
  async #take(keyFile) {
    const pair = await this.engine.ask("keyPair", keyFile);
    if (pair.status !== Status.ok) return this.notice.refuse(pair);

    this.#publicKey = pair.publicKey;
    this.#keyFile = keyFile ?? `# public key: ${pair.publicKey}\n${pair.secretKey}\n`;
    this.#isUnsaved = keyFile === undefined;
    for (const field of findAll(document, '[name="secretKey"]'))
      fillKey(/** @type {HTMLInputElement} */ (field), this.#keyFile);

    const card = find(this.form.element, ".pair");
    this.notice.clear();
    find(card, ".message").textContent = pair.publicKey;
    card.hidden = false;
    reveal(card);
  }

  async #save() {
    await save([new File([this.#keyFile], "hstego-key.txt", { type: "text/plain" })]);
    this.#isUnsaved = false;
    this.notice.clear();
  }
}
