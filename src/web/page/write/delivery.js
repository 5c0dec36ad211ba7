// The buttons that copy, share, save and print an output. One works at a time, and shows how far it
// has got.

import { find, findAll, make, makeButton, reveal } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { toast } from "../common/toast.js";
import { canShare, copy, save, share } from "../device/exchange.js";
import { Paper } from "./printing.js";

/** @import { Output } from "./output.js" */

// Chromium refuses to share more at once, though `canShare` agrees to it.
const SHARED_FILES_MAX = 10;
const ANY_PNG = new File(["-"], "any.png", { type: "image/png" });

export class Delivery {
  #element;
  #notice;
  #paper;
  /** @type {Output | undefined} */
  #output;
  #isWorking = false;

  /**
   * @param {HTMLElement} section
   * @param {() => number} pageShown
   */
  constructor(section, pageShown) {
    this.#element = find(section, ".delivery");
    this.#notice = new Notice(this.#element);
    this.#paper = new Paper(section);

    /** @type {Record<string, (output: Output) => Promise<unknown>>} */
    const actions = {
      copy: (output) => copy(output.isPicture ? output.png(pageShown()) : output.text),
      share: (output) => (output.isPicture ? this.#share(output) : share({ text: output.text })),
      png: (output) => this.#save(output, (page) => output.png(page)),
      save: (output) => this.#save(output, (page) => output.file(page)),
      print: () => this.#paper.print(),
    };
    for (const [name, action] of Object.entries(actions))
      this.#button(name).onclick = () => this.#perform(action);
  }

  /** @param {Output | undefined} output */
  set(output) {
    this.#output = output;
    this.#paper.set(output);
    this.#enableButtons();
    if (!this.#isWorking) this.#notice.clear();
    if (output === undefined) return;

    const { isPicture, pages } = output;
    this.#button("copy").textContent = pages.length > 1 ? "Copy page" : "Copy";
    this.#button("share").hidden = !canShare(isPicture ? { files: [ANY_PNG] } : { text: "-" });
    this.#button("png").hidden = !isPicture;
    this.#button("save").textContent = isPicture ? "Save SVG" : "Save";
  }

  /** @param {string} action */
  #button(action) {
    return find(this.#element, `[data-action="${action}"]`);
  }

  // With `disabled`, a button would lose the keyboard's focus each time that it is pressed.
  #enableButtons() {
    const isOff = this.#isWorking || this.#output === undefined;
    for (const button of findAll(this.#element, "[data-action]"))
      button.setAttribute("aria-disabled", String(isOff));
  }

  /** @param {(output: Output) => Promise<unknown>} action */
  async #perform(action) {
    const output = this.#output;
    if (this.#isWorking || output === undefined) return;
    this.#isWorking = true;
    this.#enableButtons();
    this.#notice.clear();
    await this.#notice.attempt(() => action(output));
    this.#isWorking = false;
    this.#enableButtons();
    if (this.#notice.element.hasChildNodes()) reveal(this.#notice.element);
  }

  /**
   * Does `work` for each page in turn, under a progress bar. Returns how many were done, which is
   * fewer than all after Cancel, or if the output is replaced.
   * @param {Output} output
   * @param {string} verb
   * @param {(page: number) => Promise<unknown>} work
   */
  async #forEachPage(output, verb, work) {
    const { pages } = output;
    const words = make("p", "");
    const bar = Object.assign(make("progress", ""), { max: pages.length });
    let isCancelled = false;
    let done = 0;

    bar.setAttribute("aria-label", `${verb} the pages`);
    const cancel = makeButton("Cancel", () => (isCancelled = true));
    this.#notice.element.append(make("div", "waiting", words, bar, cancel));
    if (pages.length > 1) reveal(this.#notice.element);
    for (; done < pages.length && !isCancelled && output === this.#output; done++) {
      words.textContent = `${verb} page ${done + 1} of ${pages.length}…`;
      bar.value = done;
      await work(done);
    }
    this.#notice.clear();
    return done;
  }

  /**
   * @param {Output} output
   * @param {(page: number) => File | Promise<File>} fileOf
   */
  async #save(output, fileOf) {
    const { length } = output.pages;
    const isCurrent = () => output === this.#output;
    const done = await this.#forEachPage(output, "Saving", async (page) =>
      save(await fileOf(page), isCurrent),
    );
    if (!isCurrent()) toast("Saving has stopped, since the towers changed");
    else if (done < length)
      this.#notice.add("warning", { faults: [`stopped after page ${done} of ${length}`] });
    else if (length > 1)
      this.#notice.add("info", {
        faults: [`look for ${length} files whose names begin with ${output.name}`],
        advice: ["if some are missing, allow this page to download several files"],
      });
  }

  /**
   * A browser shares only within seconds of a tap. So if making the pictures took longer, or they
   * need several goes, each go gets a button.
   * @param {Output} output
   */
  async #share(output) {
    /** @type {File[]} */
    const files = [];
    await this.#forEachPage(output, "Preparing", async (page) =>
      files.push(await output.png(page)),
    );
    if (files.length < output.pages.length || output !== this.#output) return;

    const isTapFresh = navigator.userActivation?.isActive;
    if (isTapFresh && files.length <= SHARED_FILES_MAX) {
      await share({ files });
      return;
    }
    const buttons = [];
    for (let first = 0; first < files.length; first += SHARED_FILES_MAX) {
      const batch = files.slice(first, first + SHARED_FILES_MAX);
      const range = batch.length > 1 ? `s ${first + 1}–${first + batch.length}` : ` ${first + 1}`;
      buttons.push(makeButton(`Share page${range}`, () => share({ files: batch })));
    }
    this.#notice.add("good", { faults: ["ready to share"] }, buttons);
  }
}
