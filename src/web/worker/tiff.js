// A worker of its own that decodes the pages of a TIFF, since UTIF may never end on a damaged one.

import UTIF from "utif2";

// The tags, as UTIF names them.
const [WIDTH, HEIGHT] = ["t256", "t257"];
const [STRIP_STARTS, STRIP_SIZES, TILE_STARTS, TILE_SIZES] = ["t273", "t279", "t324", "t325"];
const DAMAGED = { fault: "is cut off or damaged" };

/** @param {{bytes: ArrayBuffer, index: number, pixelsMax: number}} request */
async function decode({ bytes, index, pixelsMax }) {
  const pages = UTIF.decode(bytes);
  const tags = /** @type {Record<string, number[]>} */ (/** @type {unknown} */ (pages[index]));
  const sizes = tags[TILE_SIZES] ?? tags[STRIP_SIZES];
  const starts = tags[TILE_STARTS] ?? tags[STRIP_STARTS];
  const [width, height] = [tags[WIDTH][0], tags[HEIGHT][0]];

  if (width * height > pixelsMax) return { fault: `is past ${pixelsMax / 1e6} megapixels` };
  if (starts.some((start, at) => start + sizes[at] > bytes.byteLength)) return DAMAGED;
  UTIF.decodeImage(bytes, pages[index]);
  const colours = /** @type {ArrayBuffer} */ (UTIF.toRGBA8(pages[index]).buffer);
  return { image: new ImageData(new Uint8ClampedArray(colours), width), pages: pages.length };
}

self.onmessage = async ({ data }) => self.postMessage(await decode(data).catch(() => DAMAGED));
