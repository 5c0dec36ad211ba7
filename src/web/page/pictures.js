// The browser's codecs: SVG to PNG, and any image file to grey pixels.

import { make } from "./dom.js";

/** @import { Bytes, Pixels } from "../protocol.js" */

const PNG_WIDTH = 1980;
// The largest canvas that phones allow, and plenty for a page of towers.
const PIXELS_MAX = 16_000_000;
const SIDE_MAX = 16_384;
const ROWS_AT_ONCE = 256;

/** @param {Bytes} svg */
export const svgBlob = (svg) => new Blob([svg], { type: "image/svg+xml" });

/**
 * As an image, an SVG can't run a script or load anything.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
export function loadImage(file) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("this browser can't open the picture"));
    image.src = URL.createObjectURL(file);
  });
}

/**
 * The browser turns a photo the way that its EXIF data says.
 * @param {Blob} file
 * @param {(width: number, height: number) => number} chooseScale
 */
async function paint(file, chooseScale) {
  const image = await loadImage(file);
  const scale = chooseScale(image.naturalWidth, image.naturalHeight);
  const width = Math.max(Math.round(image.naturalWidth * scale), 1);
  const height = Math.max(Math.round(image.naturalHeight * scale), 1);
  const canvas = Object.assign(make("canvas", ""), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });

  if (context === null) throw new Error("this device has not enough memory for the picture");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return context;
}

/**
 * @param {Bytes} svg
 * @returns {Promise<Blob>}
 */
export async function pngOf(svg) {
  const context = await paint(svgBlob(svg), (width) => PNG_WIDTH / width);
  const { canvas } = context;
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  canvas.width = 0; // Safari holds a canvas's memory until it shrinks
  if (png === null) throw new Error("this browser could not make a PNG: save the SVG instead");
  return png;
}

/**
 * @param {Blob} file
 * @returns {Promise<Pixels>}
 */
export async function greyPixelsOf(file) {
  const context = await paint(file, (across, down) =>
    Math.min(1, Math.sqrt(PIXELS_MAX / (across * down)), SIDE_MAX / Math.max(across, down)),
  );
  const { width, height } = context.canvas;
  const grey = new Uint8Array(width * height);
  /** @type {Bytes | undefined} */
  let clearness;

  for (let top = 0, at = 0; top < height; top += ROWS_AT_ONCE) {
    const { data } = context.getImageData(0, top, width, Math.min(ROWS_AT_ONCE, height - top));
    for (let i = 0; i < data.length; i += 4, at++) {
      const alpha = data[i + 3];
      grey[at] = (77 * data[i] + 150 * data[i + 1] + 29 * data[i + 2] + 128) >> 8;
      if (alpha === 255) continue;
      clearness ??= new Uint8Array(grey.length);
      clearness[at] = 255 - alpha;
      grey[at] = (grey[at] * alpha) / 255 + clearness[at];
    }
  }
  context.canvas.width = 0;
  return { grey, clearness, width, height };
}
