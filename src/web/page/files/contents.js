// A file as what the library can read: its texts, and the pages that its pictures show, in order.

import { Refusal, succeeded } from "../common/advice.js";
import { bytesOf } from "../device/exchange.js";
import { greyPixelsOf } from "../device/pictures.js";
import { Cancelled, ask } from "../jobs.js";
import { kindOf } from "./kind.js";
import { Allowance, PastLimit } from "./limits.js";

/**
 * @import { Bytes, Pixels, Source } from "../../protocol.js"
 * @import { Contents } from "../state.js"
 * @typedef {(file: Blob, part: Part) => Promise<void>} Opener Hands what the file holds to `part`.
 */

/** @type {Record<string, () => Promise<Opener>>} No package starts until a file needs it. */
const OPENERS = {
  pdf: async () => (await import("./pdf.js")).openPdf,
  tiff: async () => (await import("./tiff.js")).openTiff,
  mail: async () => (await import("./mail.js")).openMail,
  zip: async () => (await import("./archives.js")).openZip,
  gzip: async () => (await import("./archives.js")).openGzip,
  tar: async () => (await import("./archives.js")).openTar,
};

/** What one file has given so far. */
class Progress {
  /** @type {Source[]} */
  sources = [];
  /** @type {Contents["unread"]} */
  unread = [];
  /** What is said of a file that gives nothing at all. */
  blank = new Error("there is nothing in it to read");
  allowance = new Allowance();

  /** @param {() => boolean} isWanted */
  constructor(isWanted) {
    this.isWanted = isWanted;
  }
}

/** A file, or a mail, entry or page inside it. */
export class Part {
  #progress;
  #name;
  #depth;

  /**
   * @param {Progress} progress
   * @param {string} name
   * @param {number} depth
   */
  constructor(progress, name, depth) {
    if (!progress.isWanted()) throw new Cancelled();
    this.#progress = progress;
    this.#name = name;
    this.#depth = depth;
    this.allowance = progress.allowance;
  }

  /** @param {string} label Such as "page 2", or "" if this is all that the part holds. */
  inner(label) {
    const name = label === "" ? this.#name : `${this.#name}, ${label}`;
    this.allowance.checkDepth(this.#depth + 1);
    return new Part(this.#progress, name, this.#depth + 1);
  }

  /** @param {Bytes | string} text */
  addText(text) {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    if (bytes.length > 0) this.#progress.sources.push({ name: this.#name, bytes });
  }

  /**
   * Returns whether it shows towers. One that does not, such as a logo, is passed over.
   * @param {Pixels | {svg: Bytes}} picture
   */
  async addPicture(picture) {
    const outcome = await ask("search", picture);
    const isBlank = outcome.error.cause === "no-towers";
    if (isBlank) this.#progress.blank = new Refusal(outcome.error);
    else this.#progress.sources.push({ name: this.#name, pages: succeeded(outcome).pages });
    return !isBlank;
  }

  /**
   * A file that fails gives nothing, since a piece of it might pass for the whole. The files beside
   * it are still read, unless it went past a limit.
   * @param {() => Blob | Promise<Blob>} unpack
   */
  async addFile(unpack) {
    const { sources, unread } = this.#progress;
    const before = { sources: sources.length, unread: unread.length };
    try {
      await this.#open(await unpack());
    } catch (thrown) {
      if (this.#depth > 0 && (thrown instanceof PastLimit || thrown instanceof Cancelled))
        throw thrown;
      sources.length = before.sources;
      unread.splice(before.unread, Infinity, { name: this.#name, thrown });
    }
  }

  /** @param {Blob} file */
  async #open(file) {
    const kind = await kindOf(file);
    this.allowance.checkSize(file.size);
    if (kind === "text") this.addText(await bytesOf(file));
    else if (kind === "svg") await this.addPicture({ svg: await bytesOf(file) });
    else if (kind in OPENERS) await (await OPENERS[kind]())(file, this);
    else await this.addPicture(await greyPixelsOf(file, kind.toUpperCase()));
  }
}

/**
 * Files take turns, since a photo needs much memory while it is being searched.
 * @type {Promise<unknown>}
 */
let lastTurn = Promise.resolve();

/**
 * What can be read of the file, and why each of the rest can't. It never fails.
 * @param {Blob} file
 * @param {string} name
 * @param {() => boolean} isWanted Asked before each part.
 * @returns {Promise<Contents>}
 */
export function contentsOf(file, name, isWanted) {
  const progress = new Progress(isWanted);
  const turn = lastTurn.then(async () => {
    if (isWanted()) await new Part(progress, name, 0).addFile(() => file);
    const { sources, unread } = progress;
    if (sources.length + unread.length === 0) unread.push({ name, thrown: progress.blank });
    return { sources, unread };
  });
  lastTurn = turn;
  return turn;
}
