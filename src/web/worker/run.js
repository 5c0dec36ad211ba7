// One run of the library: a handle of its own, its settings, and what came of it.

import { Traffic } from "./library.js";
import { takeNote } from "./reports.js";
import { applySettings } from "./settings.js";

/**
 * @import { Outcome, Settings } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

/**
 * Afterwards, it wipes all that the run used.
 * @param {Library} library
 * @param {Settings} settings
 * @param {(handle: number) => number} start Returns a status.
 * @returns {Outcome}
 */
export function run(library, settings, start) {
  const { c, heap, traffic } = library;
  const handle = c.hs_web_new();
  if (handle === 0) throw new RangeError("out of memory");
  try {
    applySettings(library, handle, settings);
    const status = start(handle);
    const { notes, pages } = traffic;
    return { ...takeNote(library, handle, status, c.hstego_error(handle)), notes, pages };
  } finally {
    c.hstego_free(handle);
    heap.reclaim();
    library.traffic = new Traffic();
  }
}
