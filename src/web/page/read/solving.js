// Towers that may be a puzzle. They give only numbers: the characters are in the sheet's legend,
// which the person copies.

import { find, findAll, make } from "../common/dom.js";
import { movesLeft } from "../common/position.js";
import { Tower } from "../common/tower.js";

/** @import { Row } from "../../protocol.js" */

// Those of `hstego puzzle`.
const TOWERS_MAX = 1000;
const DISKS_MAX = 32;
const UNKNOWN = "□";

export class Solving {
  /** @type {Row[]} */
  #rows = [];
  /** @type {(number | undefined)[]} Undefined for a tower that has no such number. */
  #numbers = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.legend = find(element, ".legend");
    this.left = find(element, '[value="left"]', HTMLInputElement);
    this.played = find(element, '[value="played"]', HTMLInputElement);
    this.left.oninput = this.played.oninput = () => this.#count();
    this.legend.oninput = () => this.#spell();
  }

  hide() {
    this.element.hidden = true;
  }

  /**
   * Returns whether a puzzle can have these towers.
   * @param {Row[]} rows
   * @param {boolean} asksLeft
   */
  show(rows, asksLeft) {
    const fits = rows.length <= TOWERS_MAX && rows.every(({ word }) => word.length <= DISKS_MAX);
    if (!fits || !rows.some(({ word }) => word !== "")) return false;
    const isOffGame = rows.some(({ word, moves }) => word !== "" && moves === "");

    this.#rows = rows;
    (asksLeft || isOffGame ? this.left : this.played).checked = true;
    this.element.hidden = false;
    this.#count();
    return true;
  }

  /** @param {Row} row */
  #numberOf({ word, moves }) {
    if (this.left.checked) return word === "" ? undefined : movesLeft(word);
    return moves === "" ? undefined : Number(moves);
  }

  #count() {
    const numbers = (this.#numbers = this.#rows.map((row) => this.#numberOf(row)));
    const used = [...new Set(numbers.flatMap((number) => number ?? []))].sort((a, b) => a - b);

    find(this.element, ".towers").replaceChildren(
      ...this.#rows.map((row, at) => makeCell(row, numbers[at])),
    );
    this.legend.replaceChildren(...used.map(makeField));
    this.#spell();
  }

  #spell() {
    const fields = /** @type {HTMLInputElement[]} */ (findAll(this.legend, "input"));
    const legend = new Map(fields.map(({ dataset, value }) => [dataset.moves, value]));
    const spelled = find(this.element, ".spelled");
    spelled.textContent = this.#numbers.map((n) => legend.get(String(n)) || UNKNOWN).join("");
  }
}

/**
 * @param {Row} row
 * @param {number | undefined} number
 */
function makeCell({ name, word, mark }, number) {
  const value = number === undefined ? (word === "" ? mark : "none") : String(number);
  const caption = make("span", "caption", make("span", "", `${name}.`), make("b", "", value));
  return make("li", "", word === "" ? "" : new Tower(word).element, caption);
}

/** @param {number} number */
function makeField(number) {
  const input = Object.assign(make("input", ""), { type: "text", spellcheck: false });
  input.setAttribute("autocapitalize", "none");
  input.dataset.moves = String(number);
  return make("label", "field", String(number), input);
}
