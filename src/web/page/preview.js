// The towers that were written, and the forms in which they leave the page.

import { find, findAll } from "./dom.js";
import { canShare, copy, save, share } from "./outside.js";
import { pngOf, svgBlob } from "./pictures.js";
import { clearPaper } from "./printing.js";

/** @import { Bytes, Format } from "../protocol.js" */

// Laying out more would stall a phone. Copy and Save take it all.
const CHARACTERS_SHOWN = 50_000;

export class Preview {
  /** @type {Bytes[]} */
  #files = [];
  /** @type {Format} */
  #format = "svg";
  #page = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.image = find(element, "img", HTMLImageElement);
    this.listing = find(element, "pre");
    find(element, '[data-action="share"]').hidden = !canShare;
    for (const button of findAll(element, "[data-turn]"))
      button.onclick = () => this.#turnTo(this.#page + Number(button.dataset.turn));
  }

  get isPicture() {
    return this.#format === "svg";
  }

  get text() {
    return new TextDecoder().decode(this.#files[0]);
  }

  /**
   * While newer towers are on their way, these can't leave the page.
   * @param {boolean} isOutdated
   */
  setOutdated(isOutdated) {
    this.element.closest(".result")?.classList.toggle("outdated", isOutdated);
    for (const button of findAll(this.element, "button"))
      button.toggleAttribute("disabled", isOutdated);
  }

  /** Resolves once a picture has its height. */
  async laidOut() {
    await this.image.decode().catch(() => {});
  }

  hide() {
    this.setOutdated(false);
    this.element.hidden = true;
    this.#files = [];
    this.listing.replaceChildren();
    URL.revokeObjectURL(this.image.src);
    this.image.removeAttribute("src");
    clearPaper();
  }

  /**
   * @param {Bytes[]} files
   * @param {Format} format
   * @param {string} summary
   */
  show(files, format, summary) {
    this.#files = files;
    this.#format = format;
    clearPaper();
    this.setOutdated(false);
    this.element.hidden = false;
    this.image.hidden = find(this.element, '[data-action="svg"]').hidden = !this.isPicture;
    this.listing.hidden = this.isPicture;
    this.listing.className = format;
    find(this.element, ".pager").hidden = files.length === 1;
    find(this.element, ".summary").textContent = summary;
    find(this.element, '[data-action="copy"]').textContent =
      files.length > 1 ? "Copy page" : "Copy";
    find(this.element, '[data-action="save"]').textContent = this.isPicture ? "Save PNG" : "Save";
    if (this.isPicture) this.#turnTo(Math.min(this.#page, files.length - 1));
    else this.#list(this.text);
  }

  /** @param {string} text */
  #list(text) {
    const isLong = text.length > CHARACTERS_SHOWN;
    this.listing.textContent = isLong
      ? `${text.slice(0, CHARACTERS_SHOWN)}…\n\nCopy or save it to get the rest.`
      : text;
  }

  /** @param {number} page */
  #turnTo(page) {
    const pages = this.#files.length;
    this.#page = (page + pages) % pages;
    const place = `Page ${this.#page + 1} of ${pages}`;
    URL.revokeObjectURL(this.image.src);
    this.image.src = URL.createObjectURL(svgBlob(this.#files[this.#page]));
    this.image.alt = `The towers as a picture. ${place}`;
    find(this.element, ".pager span").textContent = `${place}: send them all`;
  }

  /**
   * @param {string} extension
   * @param {(bytes: Bytes) => Blob | Promise<Blob>} convert
   */
  async #asFiles(extension, convert) {
    const sources = this.#files;
    const files = [];
    for (const [index, bytes] of sources.entries()) {
      const blob = await convert(bytes);
      const number = sources.length > 1 ? `-${index + 1}` : "";
      files.push(new File([blob], `towers${number}.${extension}`, { type: blob.type }));
    }
    return files;
  }

  copy() {
    return copy(this.isPicture ? pngOf(this.#files[this.#page]) : this.text);
  }

  async share() {
    await share(
      this.isPicture ? { files: await this.#asFiles("png", pngOf) } : { text: this.text },
    );
  }

  async save() {
    if (this.isPicture) return save(await this.#asFiles("png", pngOf));
    const [extension, type] =
      this.#format === "json" ? ["json", "application/json"] : ["txt", "text/plain"];
    return save(await this.#asFiles(extension, (bytes) => new Blob([bytes], { type })));
  }

  async saveSvg() {
    await save(await this.#asFiles("svg", svgBlob));
  }
}
