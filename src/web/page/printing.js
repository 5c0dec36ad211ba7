// What goes on paper. While it holds anything, the style sheet prints nothing else.

import { find, findAll, make } from "./dom.js";
import { loadImage, svgBlob } from "./pictures.js";

/** @import { Bytes } from "../protocol.js" */

export function clearPaper() {
  for (const image of findAll(document, "#paper img"))
    URL.revokeObjectURL(/** @type {HTMLImageElement} */ (image).src);
  find(document, "#paper").replaceChildren();
}

/**
 * @param {string | Bytes[]} content Text, or pages of SVG.
 * @param {string} size
 */
export async function print(content, size) {
  const sheets =
    typeof content === "string"
      ? [make("pre", "", content)]
      : await Promise.all(content.map((svg) => loadImage(svgBlob(svg))));
  const paper = find(document, "#paper");

  clearPaper();
  paper.className = size;
  paper.append(...sheets);
  window.print();
}
