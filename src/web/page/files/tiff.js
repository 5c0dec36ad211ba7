// A TIFF, as scanners make. Of the browsers only Safari opens one, and then only its first page.

import { greyPixelsOfImage } from "../device/pictures.js";
import { withWorker } from "./embedded.js";
import { PIXELS_MAX, inTime } from "./limits.js";

/** @import { Opener } from "./contents.js" */

/**
 * @param {Worker} worker
 * @param {ArrayBuffer} bytes WebKit can't read a Blob in the worker of a saved page.
 * @param {number} index
 * @returns {Promise<{image: ImageData, pages: number}>}
 */
function decodePage(worker, bytes, index) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      "fault" in data ? reject(new Error(`the TIFF file ${data.fault}`)) : resolve(data);
    worker.postMessage({ bytes, index, pixelsMax: PIXELS_MAX });
  });
}

/** @type {Opener} */
export function openTiff(file, part) {
  return withWorker(TIFF_WORKER, async (worker) => {
    const bytes = await file.arrayBuffer();
    for (let index = 0, count = 1; index < count; index++) {
      const { image, pages } = await inTime(decodePage(worker, bytes, index));
      if (index === 0) part.allowance.takeParts((count = pages));
      const page = part.inner(count > 1 ? `page ${index + 1}` : "");
      await page.addPicture(await greyPixelsOfImage(image));
    }
  });
}
