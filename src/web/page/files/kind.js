// Tells a file's kind by its first bytes. Its name does not matter.

import { SECRET_IS_NO_NOTE, holdsSecretKey } from "../common/keys.js";
import { bytesOf } from "../device/exchange.js";

const START_SIZE = 256 * 1024;
const KEY_FILE_SIZE = 4096;
const TAR_BLOCK_SIZE = 512;

const SVG = /^\s*(<\?xml[^>]*>\s*|<![^>]*>\s*)*<svg[\s>]/;
const PNM = /^P[1-6]\s+(#.*\s+)*\d+\s+\d+\s/;
const HEADER = /^(From |[a-z][!-9;-~]*:)/i;
const MIME_HEADER = /^(MIME-Version|Content-Type|Content-Transfer-Encoding):/im;

/** @type {Record<string, string>} By the endings that file-type gives. */
const KINDS = {
  ...{ png: "png", apng: "png", jpg: "jpeg", gif: "gif", bmp: "bmp", webp: "webp" },
  ...{ avif: "avif", heic: "heic", jxl: "jpeg xl" },
  ...{ zip: "zip", docx: "zip", odt: "zip", gz: "gzip", "tar.gz": "gzip", tar: "tar" },
};

/**
 * @param {{ext: string, mime: string}} type
 * @returns {[what: string, remedy: string]}
 */
function describe({ ext, mime }) {
  const EXPORT = "save it as PDF or plain text";
  if (ext === "cfb") return ["an Office or Outlook file (.doc, .xls or .msg)", EXPORT];
  if (/spreadsheet/.test(mime)) return [`a spreadsheet (.${ext})`, "save it as CSV"];
  if (/document|epub/.test(mime)) return [`a document (.${ext})`, EXPORT];
  if (/^image/.test(mime)) return [`a picture (.${ext})`, "save it as PNG or JPEG"];
  if (/^video/.test(mime)) return [`a video (.${ext})`, "take a screenshot of the towers"];
  if (/^audio/.test(mime)) return [`a sound (.${ext})`, ""];
  if (/compress|zip|xz|zstd/.test(mime)) return [`an archive (.${ext})`, "unpack it first"];
  return [`a .${ext} file`, ""];
}

/**
 * @param {string} what
 * @param {string} remedy
 */
export const unopened = (what, remedy) =>
  new Error(`this is ${what}, which the page does not open${remedy && `: ${remedy}`}`);

/**
 * Without MIME there is nothing to undo. And a block that ends in something other than a header may
 * end in a tower, which a mail's parser would drop.
 * @param {string} text
 */
function isMail(text) {
  const [block] = text.trimStart().split(/\r?\n\r?\n/, 1);
  const lines = block.split(/\r?\n(?![ \t])/);
  return MIME_HEADER.test(block) && HEADER.test(lines[0]) && HEADER.test(lines[lines.length - 1]);
}

/**
 * A whole one ends with a block of zeros, which nanotar does not look for.
 * @param {Blob} file
 */
export const isTarCutOff = async (file) =>
  (await bytesOf(file.slice(-TAR_BLOCK_SIZE))).some((byte) => byte !== 0);

/** @param {Uint8Array} start */
function encodingOf([first, second]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/**
 * "text", "svg", "mail", "pdf", or one of KINDS. It throws, naming the kind, for any other.
 * @param {Blob} file
 */
export async function kindOf(file) {
  const start = await bytesOf(file.slice(0, START_SIZE));
  const text = new TextDecoder(encodingOf(start)).decode(start);

  if (/^\s*%PDF-/.test(text)) return "pdf";
  if (PNM.test(text)) throw unopened(...describe({ ext: "pnm", mime: "image" }));
  if (isMail(text)) return "mail";
  // file-type would call a TIFF whose directory lies further on a file of an unknown kind.
  if (/^(II\*\0|MM\0\*)/.test(text)) return "tiff";
  // Many a signature is two or three letters, with which a text may begin.
  if (text.includes("\0")) {
    const type = await (await import("file-type")).fileTypeFromBuffer(start);
    if (type && type.ext in KINDS) return KINDS[type.ext];
    if (type) throw unopened(...describe(type));
    const isWideText = /^\0?([^\0]\0){4}/.test(text);
    if (!isWideText) throw unopened("a file of an unknown kind", "");
  }
  if (file.size <= KEY_FILE_SIZE && holdsSecretKey(text)) throw new Error(SECRET_IS_NO_NOTE);
  return SVG.test(text) ? "svg" : "text";
}
