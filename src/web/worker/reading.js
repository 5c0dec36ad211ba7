// The jobs that find towers and read them.

import { rowsOf } from "./explanation.js";
import { join } from "./heap.js";
import { run } from "./run.js";

/**
 * @import { Bytes, Explanation, Page, Pixels, Settings, Source } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

/**
 * @param {Library} library
 * @param {Pixels | {svg: Bytes}} picture
 */
export function search(library, picture) {
  const { c, heap } = library;
  return run(library, {}, (handle) => {
    if ("svg" in picture)
      return c.hs_web_search_svg(handle, heap.lendBytes(picture.svg), picture.svg.length);
    const { grey, clearness, width, height } = picture;
    const clear = clearness ? heap.lendBytes(clearness) : 0;
    return c.hs_web_search_pixels(handle, heap.lendBytes(grey), clear, width, height);
  });
}

/**
 * Their address and size.
 * @param {Library} library
 * @param {Page[]} pages
 */
function lendPages({ heap }, pages) {
  const bytes = join(pages.map((page) => page.bytes));
  return [heap.lendBytes(bytes), bytes.length];
}

/**
 * @param {Library} library
 * @param {Page[]} pages
 */
export function merge(library, pages) {
  return run(library, {}, (handle) =>
    library.c.hs_web_merge_pages(handle, ...lendPages(library, pages)),
  );
}

/**
 * @param {Library} library
 * @param {(handle: number) => number} start
 * @param {Settings} settings
 * @param {Source[]} sources
 */
export function runOnSources(library, start, settings, sources) {
  const { c, heap, traffic } = library;
  return run(library, settings, (handle) => {
    for (const source of sources) {
      const name = heap.lendString(source.name);
      if ("pages" in source) c.hs_web_add_pages(handle, name, ...lendPages(library, source.pages));
      else c.hs_web_add_text(handle, name, traffic.inputs.push(source.bytes) - 1);
    }
    return start(handle);
  });
}

/**
 * @param {Library} library
 * @param {Settings} settings
 * @param {Source[]} sources
 */
export function list(library, { key, ...settings }, sources) {
  const passphrase = key && "passphrase" in key ? key.passphrase : undefined;
  const start = (/** @type {number} */ handle) =>
    library.c.hs_web_list(handle, library.heap.lendString(passphrase));
  return runOnSources(library, start, settings, sources);
}

/**
 * @param {Library} library
 * @param {Settings} settings
 * @param {Source[]} sources
 * @returns {Explanation}
 */
export function explain(library, settings, sources) {
  const { traffic } = library;
  runOnSources(library, library.c.hs_web_explain, settings, sources);
  return { rows: rowsOf(traffic.rows), summary: traffic.summary };
}
