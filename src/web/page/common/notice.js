// The place in a section where it says what it is doing, and what went wrong.

import { Cancelled } from "../jobs.js";
import { wordsOf } from "./advice.js";
import { find, make, makeButton, reveal } from "./dom.js";
import { sentence } from "./words.js";

/**
 * @import { LabelOf, Words } from "./advice.js"
 * @typedef {"error" | "warning" | "good" | "info"} Tone
 */

export class Notice {
  #section;
  #attempts = 0;

  /** @param {HTMLElement} section */
  constructor(section) {
    this.#section = section;
    this.element = find(section, ".notice");
  }

  /**
   * A control has its setting's name, and its label up to a comma is what advice calls it.
   * @type {LabelOf}
   */
  labelOf = (setting) => {
    const control = this.element.closest("section")?.querySelector(`[name="${setting}"]:enabled`);
    const parts = [...(control?.closest("label")?.childNodes ?? [])];
    const words = parts.find((part) => part instanceof Text && part.data.trim() !== "");
    return words?.textContent?.split(",")[0].trim();
  };

  clear() {
    this.element.replaceChildren();
  }

  /**
   * @param {Tone} tone
   * @param {Words} words
   * @param {HTMLElement[]} buttons
   */
  add(tone, { faults, advice = [] }, buttons = []) {
    const box = make(
      "div",
      `callout ${tone}`,
      ...faults.map((line) => make("p", "fault", sentence(line))),
      ...advice.map((line) => make("p", "", sentence(line))),
    );
    if (tone === "error") box.setAttribute("role", "alert");
    if (buttons.length > 0) box.append(make("div", "actions", ...buttons));
    this.element.append(box);
  }

  /**
   * @param {string} question
   * @param {HTMLElement[]} answers
   */
  ask(question, answers) {
    this.clear();
    this.add("warning", { faults: [question] }, answers);
    reveal(this.element);
  }

  /**
   * @param {string} activity
   * @param {() => void} cancel
   */
  wait(activity, cancel) {
    const bar = make("progress", "");
    bar.setAttribute("aria-label", activity);
    const words = make("p", "", activity);
    this.element.replaceChildren(make("div", "waiting", words, bar, makeButton("Cancel", cancel)));
  }

  /**
   * Marks the section as busy during `work`, and shows what it throws. Returns whether it did.
   * @param {() => Promise<unknown> | void} work
   * @param {() => void} [tidy] Runs first if it does throw.
   */
  async attempt(work, tidy) {
    this.#attempts++;
    this.#section.classList.add("busy");
    try {
      await work();
      return false;
    } catch (error) {
      if (error instanceof Cancelled) return false;
      tidy?.();
      this.clear();
      this.add("error", wordsOf(error, this.labelOf));
      return true;
    } finally {
      if (--this.#attempts === 0) this.#section.classList.remove("busy");
    }
  }

  /**
   * The same for work that the person asked for, whose error is brought into view.
   * @param {() => Promise<unknown> | void} work
   */
  async perform(work) {
    const hasFailed = await this.attempt(work);
    if (hasFailed) reveal(this.element);
  }

  /**
   * Gives each button that has a `data-action` its work.
   * @param {Record<string, () => Promise<unknown> | void>} actions
   */
  offer(actions) {
    for (const [name, work] of Object.entries(actions))
      find(this.#section, `[data-action="${name}"]`).onclick = () => this.perform(work);
  }

  /**
   * Gives the section's form its work.
   * @param {() => Promise<unknown> | void} work
   */
  submits(work) {
    find(this.#section, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.perform(work);
    });
  }
}
