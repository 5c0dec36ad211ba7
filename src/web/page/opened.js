// The message that was read: shown if it is text, and offered as a file in any case.

import { find } from "./dom.js";
import { copy, save } from "./outside.js";
import { counted } from "./words.js";

/** @import { Bytes } from "../protocol.js" */

const CHARACTERS_SHOWN = 50_000;

/**
 * Undefined unless the bytes are UTF-8 with no control characters but tabs and line ends.
 * @param {Bytes} bytes
 */
function textOf(bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return /[^\P{Cc}\t\r\n]/u.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

export class Opened {
  /** @type {Bytes} */
  #bytes = new Uint8Array();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.message = find(element, ".message");
  }

  hide() {
    this.element.hidden = true;
    this.#bytes.fill(0);
    this.message.replaceChildren();
  }

  /**
   * @param {Bytes} bytes
   * @param {string} heading
   * @param {string} summary
   */
  show(bytes, heading, summary) {
    const text = textOf(bytes);
    const isShown = text !== undefined && text !== "" && text.length <= CHARACTERS_SHOWN;
    const kind = text === undefined ? "a file" : "a text too long to show";
    const instead = `It is ${kind}, of ${counted(bytes.length, "byte")}. Save it to open it.`;

    this.#bytes = bytes;
    this.element.hidden = false;
    this.message.classList.toggle("unshown", !isShown);
    this.message.textContent = isShown ? text : text === "" ? "It is empty." : instead;
    find(this.element, "h2").textContent = heading;
    find(this.element, ".summary").textContent = summary;
    find(this.element, '[data-action="copy"]').hidden = !text;
  }

  copy() {
    return copy(textOf(this.#bytes) ?? "");
  }

  save() {
    const isText = textOf(this.#bytes) !== undefined;
    const type = isText ? "text/plain" : "application/octet-stream";
    return save([new File([this.#bytes], isText ? "message.txt" : "message.bin", { type })]);
  }
}
