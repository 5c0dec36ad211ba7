// The browser's codecs: SVG to PNG, and any image file or video frame to grey pixels.

import { make } from "../common/dom.js";

/** @import { Bytes, Pixels } from "../../protocol.js" */

const PNG_WIDTH = 1980;
// The largest canvas that phones allow, and plenty for a page of towers.
const PIXELS_MAX = 16_000_000;
const SIDE_MAX = 16_384;
const ROWS_AT_ONCE = 256;
const PROBE_SIDE = 8;
const PROBE_COLOUR = [40, 120, 200, 255];
const NOISE_MAX = 32;

/** @param {Bytes} svg */
export const svgBlob = (svg) => new Blob([svg], { type: "image/svg+xml" });

/**
 * @param {number} width
 * @param {number} height
 */
export function newCanvas(width, height) {
  const canvas = Object.assign(make("canvas", ""), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context === null) throw new Error("this device has not enough memory for the picture");
  context.imageSmoothingQuality = "high";
  return context;
}

/**
 * To resist fingerprinting, a browser may give noise or a blank in place of what was drawn. Slight
 * noise, as in private windows, does no harm.
 * @param {string} wayRound What the person can do instead.
 */
function checkCanvas(wayRound) {
  const context = newCanvas(PROBE_SIDE, PROBE_SIDE);
  context.fillStyle = `rgb(${PROBE_COLOUR.slice(0, 3).join(",")})`;
  context.fillRect(0, 0, PROBE_SIDE, PROBE_SIDE);
  const { data } = context.getImageData(0, 0, PROBE_SIDE, PROBE_SIDE);
  if (data.every((value, at) => Math.abs(value - PROBE_COLOUR[at % 4]) <= NOISE_MAX)) return;
  throw new Error(
    "this browser hides pictures from the page, to resist fingerprinting. Allow canvas data " +
      `for this page, with the icon in the address bar, or ${wayRound}`,
  );
}

/**
 * @param {HTMLImageElement | ImageBitmap} image
 * @param {number} scale
 */
function paint(image, scale) {
  const width = Math.max(Math.round(image.width * scale), 1);
  const height = Math.max(Math.round(image.height * scale), 1);
  const context = newCanvas(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/**
 * As an image, an SVG can't run a script or load anything. The browser turns a photo the way that
 * its EXIF data says.
 * @param {Blob} file
 * @param {string} format
 * @returns {Promise<HTMLImageElement>}
 */
function load(file, format) {
  const image = new Image();
  const fault = `this browser can’t open the ${format} picture: open a screenshot of it instead`;
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(fault));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * @param {Bytes} svg
 * @returns {Promise<Blob>}
 */
export async function pngOf(svg) {
  checkCanvas("save the SVG instead");
  const image = await load(svgBlob(svg), "SVG");
  const context = paint(image, PNG_WIDTH / image.width);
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

/** @param {HTMLImageElement | ImageBitmap} image */
function scaledGreyPixels(image) {
  const { width, height } = image;
  const scales = [1, Math.sqrt(PIXELS_MAX / (width * height)), SIDE_MAX / Math.max(width, height)];
  return takeGreyPixels(paint(image, Math.min(...scales)));
}

/**
 * @param {Blob} file
 * @param {string} format Such as "PNG".
 */
export const greyPixelsOf = async (file, format) => scaledGreyPixels(await load(file, format));

/** @param {ImageData} image */
export const greyPixelsOfImage = async (image) => scaledGreyPixels(await createImageBitmap(image));

/** @param {HTMLVideoElement} video One that is playing. */
export function greyPixelsOfFrame(video) {
  const context = newCanvas(video.videoWidth, video.videoHeight);
  context.drawImage(video, 0, 0);
  return takeGreyPixels(context);
}

/**
 * Frees the canvas.
 * @param {CanvasRenderingContext2D} context
 * @returns {Pixels}
 */
export function takeGreyPixels(context) {
  checkCanvas("ask for the note as text or SVG");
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
