// Tower by tower: the towers that were read, marked if damaged or mended, and explained when chosen.

import { makeBitTable } from "../common/bit-table.js";
import { find, findAll, make, makeButton, reveal } from "../common/dom.js";
import { Tower } from "../common/tower.js";
import { counted, sentence } from "../common/words.js";

/** @import { Explanation, Row } from "../../protocol.js" */

const TOWERS_AT_ONCE = 200;
const DISKS_DRAWN = 64;

/** @param {Row} row */
const canDraw = ({ word }) => word !== "" && word.length <= DISKS_DRAWN;

/** @param {string} sign */
function makeBlank(sign) {
  const blank = make("span", "blank", sign);
  blank.setAttribute("aria-hidden", "true");
  return blank;
}

/** @param {Row} row */
function describeTower({ name, mark, fault, arrivedAs, moves, characters }) {
  const place = `Tower ${name} is move ${moves} of the shortest game`;
  if (mark === "missing") return `Tower ${name} is missing`;
  if (mark === "damaged") return `Tower ${name} is damaged: ${fault}`;
  if (mark === "mended")
    return `${place}, as mended. It was ${fault}${arrivedAs && `: it came as ${arrivedAs}`}`;
  return characters ? `${place}, which gives “${characters}”` : place;
}

/** @param {NonNullable<Explanation["summary"]>} summary */
function describeNote({ towers, disks, kind, isRepaired }) {
  const size = counted(towers, "tower") + (disks > 0 ? ` of ${counted(disks, "disk")}` : "");
  if (isRepaired) return `${size}: a note with repair. Inside is ${kind}.`;
  return `${size}: ${kind || "each is one character"}.`;
}

export class Gallery {
  /** @type {Row[]} */
  #rows = [];
  #chosen = 0;

  /** @param {HTMLDetailsElement} element */
  constructor(element) {
    this.element = element;
    this.grid = find(element, ".towers");
    this.pager = find(element, ".pager");
    this.explanation = find(element, ".explanation");
    this.nextMarked = find(element, '[data-action="marked"]');
    this.nextMarked.onclick = () => this.#goTo(this.#markedAfter(this.#chosen));
    for (const button of findAll(this.pager, "button"))
      button.onclick = () => this.#turn(Number(button.dataset.turn));
  }

  /** @param {Explanation} explanation */
  show({ rows, summary }) {
    // Where towers are not characters, as in a sealed note, the characters would be noise.
    this.#rows = summary?.showsMessage ? rows : rows.map((row) => ({ ...row, characters: "" }));
    find(this.element, ".kind").textContent = summary ? describeNote(summary) : "";
    this.pager.hidden = rows.length <= TOWERS_AT_ONCE;
    this.nextMarked.hidden = rows.filter((row) => row.mark).length < 2;
    this.grid.replaceChildren();
    this.explanation.replaceChildren();
    if (rows.length > 0) this.#goTo(this.#markedAfter(-1));
  }

  clear() {
    this.show({ rows: [] });
  }

  /**
   * Goes round to the start, and gives 0 if no tower is marked.
   * @param {number} index
   */
  #markedAfter(index) {
    const marked = this.#rows.flatMap((row, at) => (row.mark ? at : []));
    return marked.find((at) => at > index) ?? marked[0] ?? 0;
  }

  /** @param {number} step */
  #turn(step) {
    const pages = Math.ceil(this.#rows.length / TOWERS_AT_ONCE);
    const page = Math.floor(this.#chosen / TOWERS_AT_ONCE);
    this.#goTo(((page + step + pages) % pages) * TOWERS_AT_ONCE);
  }

  /**
   * Shows the towers around this one, and explains it.
   * @param {number} index
   */
  #goTo(index) {
    const first = index - (index % TOWERS_AT_ONCE);
    const rows = this.#rows.slice(first, first + TOWERS_AT_ONCE);
    const cells = rows.map((row, at) => this.#makeCell(row, first + at));
    const cell = cells[index - first];

    this.grid.replaceChildren(...cells);
    find(this.pager, "span").textContent = `Towers ${rows[0].name} to ${rows.at(-1)?.name}`;
    this.#choose(index, cell);
    this.grid.scrollTop = cell.offsetTop - cell.offsetHeight;
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  #makeCell(row, index) {
    const cell = makeButton("", () => {
      this.#choose(index, cell);
      reveal(this.explanation);
    });
    const { name, mark, characters } = row;
    cell.className = mark;
    cell.append(
      canDraw(row) ? new Tower(row.word).element : makeBlank(mark ? "?" : "…"),
      make("span", "unseen", "Tower"),
      make("span", "caption", make("span", "", name), make("b", "", mark || characters)),
    );
    return cell;
  }

  /**
   * @param {number} index
   * @param {Element} cell
   */
  #choose(index, cell) {
    const row = this.#rows[index];
    this.#chosen = index;
    this.grid.querySelector("[aria-current]")?.removeAttribute("aria-current");
    cell.setAttribute("aria-current", "true");
    this.explanation.replaceChildren(make("p", "sum", sentence(describeTower(row))));
    if (canDraw(row)) this.explanation.append(makeBitTable(row.word, row.bits));
  }
}
