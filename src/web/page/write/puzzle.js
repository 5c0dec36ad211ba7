// Puzzle: the sheet, key and hints that `hstego puzzle` makes, for one answer or for a class.

import { succeeded, wordsFor } from "../common/advice.js";
import { showChips } from "../common/chips.js";
import { find, make, makeButton, reveal, showOnly } from "../common/dom.js";
import { acceptDrops } from "../device/arrivals.js";
import { bytesOf, copy, pickFiles } from "../device/exchange.js";
import { OutputForm } from "./output-form.js";
import { Output } from "./output.js";
import { typedText } from "./settings.js";

/**
 * @import { Bytes, Format, Puzzle as Request, Settings } from "../../protocol.js"
 * @import { Form } from "../common/form.js"
 */

const PARTS = {
  sheet: { kind: "puzzle", summary: "For the solver." },
  key: { kind: "key", summary: "For you alone: it gives the answer." },
  hints: { kind: "hints", summary: "Hand them out one at a time. None gives the answer." },
};
const INVITATIONS = {
  answer: "Type the answer, and its puzzle appears here.",
  list: "Paste the class list, and a sheet for each pupil appears here.",
};

const RULES = "{rules}";
// More than the library takes, so that the refusal is its own.
const LIST_BYTES_READ = 2 * 1024 * 1024;

export class Puzzle extends OutputForm {
  /** @type {Bytes | undefined} Takes the place of the typed list. */
  #listFile;

  /** @param {HTMLElement} section */
  constructor(section) {
    super(section);
    this.hints = find(section, ".hints");
    const takeList = (/** @type {File[]} */ [file]) => this.notice.perform(() => this.#open(file));
    acceptDrops(find(section, ".card"), takeList);
    this.notice.offer({ open: () => pickFiles({}, takeList) });
    this.form.element.addEventListener("input", ({ target }) => this.#changed(target));
    this.#changed();
  }

  /** @param {File} [file] Left out to go back to typing. */
  async #open(file) {
    if (file?.size === 0) throw new Error("that file is empty");
    this.#listFile = file && (await bytesOf(file.slice(0, LIST_BYTES_READ)));
    this.form.set("from", "list");
    this.form.control("list").hidden = file !== undefined;
    showChips(find(this.section, ".chips"), file ? [file.name] : [], () => this.#open());
    await this.#changed();
    if (file) reveal(this.notice.element);
  }

  /** @param {EventTarget | null} [control] */
  #changed(control) {
    const { form } = this;
    showOnly(form.element, "data-from", form.text("from"));
    form.enable({ alphabet: form.text("characters") === "", rules: form.text("story") !== "" });
    form.countOptions();
    this.hints.replaceChildren();
    return this.restart(() => this.#make(), control);
  }

  async #make() {
    const { form } = this;
    const isList = form.text("from") === "list";
    const file = isList ? this.#listFile : undefined;
    const typed = typedText(form, form.text("from"));
    if (file === undefined && typed.trim() === "")
      return this.showNothing(INVITATIONS[isList ? "list" : "answer"]);

    /** @type {Request} */
    const request = {
      text: file ?? new TextEncoder().encode(typed),
      isList,
      story: storyOf(form),
      asksLeft: form.text("question") === "left",
      hasLegend: form.isOn("legend"),
      part: /** @type {Request["part"]} */ (form.text("part")),
    };
    const settings = settingsOf(form);
    const { files, reports } = succeeded(await this.task.ask("puzzle", settings, request));
    if (request.part === "hints") await this.#listHints(settings, request);
    const { kind, summary } = PARTS[request.part];
    this.notice.clear();
    for (const hint of reports) this.notice.add("info", wordsFor(hint, this.notice.labelOf));
    this.preview.show(new Output(kind, files, settings), summary);
  }

  /**
   * As text, a hint is a paragraph, and each page begins with its title.
   * @param {Settings} settings
   * @param {Request} request
   */
  async #listHints(settings, request) {
    const asText = await this.task.ask("puzzle", { ...settings, format: "rods" }, request);
    const pages = new TextDecoder().decode(succeeded(asText).files[0]).split("\f\n");
    for (const page of pages) {
      const [, ...paragraphs] = page.trim().split(/\n{2,}/);
      const pupil = request.isList ? paragraphs.splice(0, 1) : [];
      this.hints.append(...pupil.map((name) => make("li", "heading", name)));
      this.hints.append(...paragraphs.map(makeHint));
    }
  }
}

/**
 * @param {string} paragraph Wrapped for paper.
 * @param {number} index
 */
function makeHint(paragraph, index) {
  const hint = paragraph.replace(/([^.])\n/g, "$1 ");
  const button = makeButton("Copy", () => copy(hint), `Copy hint ${index + 1}`);
  return make("li", "", make("p", "", hint), button);
}

/** @param {Form} form */
function storyOf(form) {
  const story = form.text("story").trim();
  const lacksRules = story !== "" && form.isOn("rules") && !story.toLowerCase().includes(RULES);
  return lacksRules ? `${story}\n\n${RULES}` : story;
}

/**
 * @param {Form} form
 * @returns {Settings & {format: Format}}
 */
function settingsOf(form) {
  return {
    disks: form.number("disks"),
    alphabet: form.number("alphabet"),
    characters: form.text("characters"),
    format: /** @type {Format} */ (form.text("format")),
    language: form.text("language"),
    title: form.text("title"),
    paper: form.text("paper") === "letter" ? "letter" : "a4",
  };
}
