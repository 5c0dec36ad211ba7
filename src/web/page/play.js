// Play: a position beside its move count, bits and character.

import { makeBitTable } from "./bit-table.js";
import { Board } from "./board.js";
import { find, findAll, make, makeButton } from "./dom.js";
import { Form } from "./form.js";
import { Notice } from "./notice.js";
import { toast } from "./toast.js";
import { counted } from "./words.js";

/**
 * @import { Step } from "../protocol.js"
 * @import { Engine } from "./engine.js"
 */

const MOVE_MS = 550;
const ASTRAY = {
  faults: ["this position is off the shortest game, so it has no number"],
  advice: ["in a note it would be a damaged tower, which is how mistakes get noticed"],
};

export class Play {
  /** @type {Step[]} */
  #steps = [];
  #timer = 0;

  /**
   * @param {HTMLElement} section
   * @param {Engine} engine
   */
  constructor(section, engine) {
    this.section = section;
    this.engine = engine;
    this.form = new Form(section);
    this.notice = new Notice(section);
    this.slider = this.form.control("moves");
    this.board = new Board(find(section, ".board"), {
      moved: (word) => this.#moveByHand(word),
      refused: toast,
    });

    this.form.control("disks").oninput = () => this.notice.attempt(() => this.begin());
    this.slider.oninput = () => this.#goTo(this.slider.valueAsNumber);
    for (const button of findAll(section, "[data-step]"))
      button.onclick = () => this.#goTo(this.slider.valueAsNumber + Number(button.dataset.step));
    this.notice.offer({ run: () => (this.#timer ? this.pause() : this.#run()) });
  }

  async begin() {
    this.#steps = await this.engine.ask("game", Number(this.form.text("disks")));
    this.slider.max = String(this.#steps.length - 1);
    this.#goTo(0);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    find(this.section, '[data-action="run"]').textContent = "Autoplay";
  }

  #run() {
    const advance = () => {
      const moves = (this.slider.valueAsNumber + 1) % this.#steps.length;
      this.#show(this.#steps[moves].word);
      if (moves === this.#steps.length - 1) this.pause();
    };
    this.#timer = setInterval(advance, MOVE_MS);
    find(this.section, '[data-action="run"]').textContent = "Pause";
    advance();
  }

  /** @param {number} moves */
  #goTo(moves) {
    if (moves in this.#steps) this.#moveByHand(this.#steps[moves].word);
  }

  /** @param {string} word */
  #moveByHand(word) {
    this.pause();
    this.#show(word);
  }

  /** @param {string} word */
  #show(word) {
    const moves = this.#steps.findIndex((step) => step.word === word);
    const isOnGame = moves >= 0;
    const bits = isOnGame ? moves.toString(2).padStart(word.length, "0") : "";
    const readings = isOnGame ? [moves, bits, this.#steps[moves].label || "–"] : ["?", "?", "?"];

    this.board.show(word);
    findAll(this.section, "[data-shows]").forEach((cell, index) => {
      cell.textContent = String(readings[index]);
    });
    find(this.section, ".explanation").replaceChildren(
      makeBitTable(word, bits),
      make("p", "sum", isOnGame ? sumOf(bits) : "No count fits this position."),
    );
    this.notice.clear();
    if (isOnGame) this.slider.valueAsNumber = moves;
    else this.#offerWayBack();
  }

  #offerWayBack() {
    const moves = this.slider.valueAsNumber;
    const back = makeButton(`Back to move ${moves}`, () => {
      this.#goTo(moves);
      this.slider.focus();
    });
    this.notice.add("warning", ASTRAY, [back]);
  }
}

/** @param {string} bits */
function sumOf(bits) {
  const worths = [...bits].flatMap((bit, at) => (bit === "1" ? 2 ** (bits.length - 1 - at) : []));
  const total = counted(parseInt(bits, 2), "move");
  return worths.length > 1 ? `${worths.join(" + ")} = ${total}` : total;
}
