// A PDF, through pdf.js. Each page is read as a picture, and if none shows towers, the text is read.

import { PDFWorker, getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { newCanvas, takeGreyPixels } from "../device/pictures.js";
import { unpack, withWorker } from "./embedded.js";
import { layOut } from "./layout.js";
import { PIXELS_MAX, inTime } from "./limits.js";

/**
 * @import { PDFDocumentProxy, PDFPageProxy } from "pdfjs-dist"
 * @import { Opener, Part } from "./contents.js"
 */

// 254 dpi on A4. A scanner's page may claim any size in inches, so a fixed resolution would not do.
const LONG_SIDE = 2970;

/** Gives pdf.js its decoders for scans, which it would otherwise ask a host for. */
class BinaryDataFactory {
  /** @param {{filename: string}} wanted */
  async fetch({ filename }) {
    return new Uint8Array(await unpack(PDF_DECODERS[filename]));
  }
}

const OPTIONS = {
  BinaryDataFactory,
  useWorkerFetch: false,
  disableFontFace: true, // the policy allows no fonts, so letters are drawn as shapes
  maxImageSize: PIXELS_MAX,
  verbosity: 0,
};

/**
 * @param {Error} cause
 * @returns {never}
 */
function refuse(cause) {
  const fault = cause.name === "PasswordException" ? "is locked with a password" : "can’t be read";
  const remedy = "open it in a viewer, and take a screenshot of each page";
  throw new Error(`the PDF ${fault} (${cause.message.replace(/\.$/, "")}): ${remedy}`, { cause });
}

/** @param {PDFPageProxy} page */
async function pixelsOf(page) {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: LONG_SIDE / Math.max(width, height) });
  const context = newCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  // For the screen, pdf.js would wait whenever the tab is hidden.
  await page.render({ canvas: context.canvas, viewport, intent: "print" }).promise;
  page.cleanup();
  return takeGreyPixels(context);
}

/** @param {PDFPageProxy} page */
async function textOf(page) {
  const { transform } = page.getViewport({ scale: 1 });
  const pieces = (await page.getTextContent()).items.filter((item) => "str" in item);
  return layOut(pieces, new DOMMatrix(transform));
}

/**
 * @param {PDFDocumentProxy} pdf
 * @param {Part} part
 */
async function addPages(pdf, part) {
  /** @type {<T>(number: number, use: (page: PDFPageProxy) => Promise<T>) => Promise<T>} */
  const onPage = (number, use) => inTime(pdf.getPage(number).then(use).catch(refuse));
  let showsTowers = false;
  let text = "";

  part.allowance.takeParts(pdf.numPages);
  for (let number = 1; number <= pdf.numPages; number++)
    if (await part.inner(`page ${number}`).addPicture(await onPage(number, pixelsOf)))
      showsTowers = true;
  if (showsTowers) return;
  for (let number = 1; number <= pdf.numPages; number++) text += await onPage(number, textOf);
  part.addText(text);
}

/** @type {Opener} */
export function openPdf(file, part) {
  return withWorker(PDF_WORKER, async (port) => {
    const worker = PDFWorker.create({ port, verbosity: 0 });
    const { promise } = getDocument({ ...OPTIONS, worker, data: await file.arrayBuffer() });
    await addPages(await inTime(promise.catch(refuse)), part);
  });
}
