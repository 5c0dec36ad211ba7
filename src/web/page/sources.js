// A file as something that the library can read: pixels, or else text, which includes SVG.

import { bytesOf } from "./outside.js";
import { greyPixelsOf } from "./pictures.js";

/** @import { Source } from "../protocol.js" */

const FILE_MAX = 100 * 1024 * 1024;
// How image files begin: PNG, JPEG, GIF, BMP, TIFF, WebP, and HEIC or AVIF. Names can't be trusted.
const IMAGE = /^(\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0\0|II\*\0|MM\0\*|RIFF.{4}WEBP|\0.{3}ftyp)/s;

/**
 * @param {File} file
 * @returns {Promise<Source>}
 */
export async function sourceOf(file) {
  const { name } = file;
  const start = String.fromCharCode(...(await bytesOf(file.slice(0, 16))));

  if (file.size > FILE_MAX) throw new Error(`${name}: this page reads files of up to 100 MiB`);
  if (start.startsWith("%PDF-"))
    throw new Error(`${name}: a PDF can’t be read here, but a screenshot of each page can`);
  if (!IMAGE.test(start)) return { name, bytes: await bytesOf(file) };
  try {
    return { name, ...(await greyPixelsOf(file)) };
  } catch (cause) {
    throw new Error(`${name}: this browser can’t open the picture; try a screenshot of it`, {
      cause,
    });
  }
}
