// Play: a position beside its moves played and left, its bits and its text forms.

import { makeBitTable } from "../common/bit-table.js";
import { find, findAll, make, makeButton } from "../common/dom.js";
import { Form } from "../common/form.js";
import { Notice } from "../common/notice.js";
import { UNPLACED, isWhole, movesLeft, textFormsOf } from "../common/position.js";
import { toast } from "../common/toast.js";
import { counted } from "../common/words.js";
import { ask } from "../jobs.js";
import { Board } from "./board.js";

/** @import { Step } from "../../protocol.js" */

const MOVE_MS = 550;
/** @type {Record<number, string>} What the built-in alphabet of so many disks is. */
const ALPHABETS = { 4: "digits", 5: "letters", 6: "letters and digits", 7: "ASCII", 8: "ASCII" };

export class Play {
  /** @type {Step[]} The shortest game. */
  #steps = [];
  #timer = 0;
  /** @type {number | undefined} Undefined unless every move since the start was made by hand. */
  #movesByHand;
  /** The position was copied from a sheet, whose legend the page does not know. */
  #isMatched = false;

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.form = new Form(section);
    this.notice = new Notice(section);
    this.slider = this.form.control("moves");
    this.board = new Board(find(section, ".board"), {
      moved: (word) => this.#move(word),
      placed: (word) => this.#setUp(word),
      refused: toast,
    });

    this.form.control("disks").oninput = () => this.notice.attempt(() => this.begin());
    this.slider.oninput = () => this.#goTo(this.slider.valueAsNumber);
    for (const button of findAll(section, "[data-step]"))
      button.onclick = () => this.#goTo(this.slider.valueAsNumber + Number(button.dataset.step));
    this.notice.offer({
      run: () => (this.#timer ? this.pause() : this.#autoplay()),
      match: () => this.#keepDisks(""),
      again: () => this.#goTo(0),
    });
  }

  async begin() {
    this.#steps = await ask("game", Number(this.form.text("disks")));
    this.slider.max = String(this.#steps.length - 1);
    this.#goTo(0);
    this.form.element.hidden = false;
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    find(this.section, '[data-action="run"]').textContent = "Autoplay";
  }

  #autoplay() {
    const advance = () => {
      const moves = (this.slider.valueAsNumber + 1) % this.#steps.length;
      this.#show(this.#steps[moves].word);
      if (moves === this.#steps.length - 1) this.pause();
    };
    this.#movesByHand = undefined;
    this.#isMatched = false;
    this.#timer = setInterval(advance, MOVE_MS);
    find(this.section, '[data-action="run"]').textContent = "Pause";
    advance();
  }

  /** @param {number} moves */
  #goTo(moves) {
    this.#isMatched = false;
    if (moves in this.#steps) this.#setUp(this.#steps[moves].word);
  }

  /**
   * Takes all other disks off the board, to be placed one at a time.
   * @param {string} pegs Those of the largest disks.
   */
  #keepDisks(pegs) {
    this.#isMatched = true;
    this.#setUp(pegs.padEnd(this.#steps[0].word.length, UNPLACED));
    this.board.focus();
  }

  /** @param {string} word A position that no move led to. */
  #setUp(word) {
    this.pause();
    this.#movesByHand = word === this.#steps[0].word ? 0 : undefined;
    this.#show(word);
  }

  /** @param {string} word */
  #move(word) {
    this.pause();
    if (this.#movesByHand !== undefined) this.#movesByHand++;
    this.#show(word);
  }

  /** @param {string} word */
  #show(word) {
    const moves = this.#steps.findIndex((step) => step.word === word);
    const isOnGame = moves >= 0;
    const bits = isOnGame ? moves.toString(2).padStart(word.length, "0") : "";
    const values = { moves, bits, left: movesLeft(word), character: this.#characterOf(moves) };

    this.board.show(word);
    for (const [name, value] of Object.entries({ ...values, ...textFormsOf(word) }))
      find(this.section, `[data-shows="${name}"]`).textContent = String(value);
    find(this.section, ".explanation").replaceChildren(
      makeBitTable(word, bits),
      make("p", "sum", sumOf(word, bits)),
    );
    find(this.section, ".readout").hidden = !isOnGame;
    find(this.section, ".prompt").replaceChildren(...(isOnGame ? [] : this.#promptFor(word)));
    if (isOnGame) this.slider.valueAsNumber = moves;
    this.#showWhetherWon(moves === this.#steps.length - 1);
  }

  /** @param {number} moves */
  #characterOf(moves) {
    const { word = "", label = "" } = this.#steps[moves] ?? {};
    if (this.#isMatched || label === "") return "A puzzle’s legend gives each number’s character.";
    const example = `In hstego’s alphabet of ${ALPHABETS[word.length]}, ${moves} is “${label}”.`;
    return `${example} A puzzle may have another legend.`;
  }

  /**
   * What stands in place of the readout while the position has no number of moves played.
   * @param {string} word
   */
  #promptFor(word) {
    if (!isWhole(word)) {
      const placed = word.indexOf(UNPLACED);
      const undo = makeButton("Undo", () => this.#keepDisks(word.slice(0, placed - 1)));
      const question = make("p", "", `Which peg is disk ${word.length - placed} on? Tap it.`);
      return placed > 0 ? [question, undo] : [question];
    }
    const back = makeButton("Go back", () => {
      this.#goTo(this.slider.valueAsNumber);
      this.board.focus();
    });
    const words = `Off the shortest game, with ${counted(movesLeft(word), "move")} left.`;
    return [make("p", "", words), back];
  }

  /** @param {boolean} isWon */
  #showWhetherWon(isWon) {
    const words = isWon ? winningWords(this.#movesByHand, this.#steps.length - 1) : "";
    find(this.section, ".won p").textContent = words;
    find(this.section, ".won button").hidden = !isWon;
  }
}

/**
 * @param {number | undefined} moves
 * @param {number} fewest
 */
function winningWords(moves, fewest) {
  if (moves === undefined) return "The game is won.";
  if (moves === fewest) return `You won in ${moves} moves, the fewest there are!`;
  return `You won in ${moves} moves. It can be done in ${fewest}.`;
}

/**
 * @param {string} word
 * @param {string} bits Empty if the position has none.
 */
function sumOf(word, bits) {
  if (!isWhole(word)) return "Place every disk, the largest first.";
  const left = `${counted(movesLeft(word), "move")} left`;
  if (bits === "") return `It has ${left}. Only a puzzle that asks for those has such towers.`;

  const worths = [...bits].flatMap((bit, at) => (bit === "1" ? 2 ** (bits.length - 1 - at) : []));
  const played = `${counted(parseInt(bits, 2), "move")} played, ${left}`;
  return worths.length > 1 ? `${worths.join(" + ")} = ${played}` : played;
}
