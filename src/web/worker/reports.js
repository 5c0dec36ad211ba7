// What the library says of a run, as plain objects.

import { join } from "./heap.js";

/**
 * @import { Note, Remedy, Report } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

const POINTER_SIZE = 4;

/**
 * @param {Library} library
 * @param {number} report
 */
function readRemedies({ c, heap }, report) {
  const slot = heap.lend(POINTER_SIZE);
  /** @type {Remedy[]} */
  const remedies = [];
  for (;;) {
    const setting = c.hstego_report_remedy(report, remedies.length, slot);
    if (setting === 0) return remedies;
    const value = heap.uint32(slot);
    remedies.push({ setting: heap.string(setting), value: value ? heap.string(value) : undefined });
  }
}

/**
 * @param {Library} library
 * @param {number} report
 * @returns {Report}
 */
export function readReport(library, report) {
  const { c, heap } = library;
  return {
    status: c.hs_web_report_status(report),
    text: heap.string(c.hstego_report_text(report)),
    cause: heap.string(c.hs_web_report_cause(report)),
    tips: heap.string(c.hs_web_report_tips(report)),
    remedies: readRemedies(library, report),
    source: heap.string(c.hstego_report_source(report)),
    line: Number(c.hstego_report_line(report)),
    tower: Number(c.hstego_report_tower(report)),
  };
}

/**
 * @param {Library} library
 * @param {number} handle
 * @returns {Note["origin"]}
 */
function readOrigin({ c, heap }, handle) {
  const slot = heap.lend(POINTER_SIZE);
  const kind = c.hstego_note_origin(handle, slot);
  return { kind, name: heap.string(heap.uint32(slot)) };
}

/**
 * Takes all that was written and reported so far.
 * @param {Library} library
 * @param {number} handle
 * @param {number} status
 * @param {number} report
 * @returns {Note}
 */
export function takeNote(library, handle, status, report) {
  const files = library.traffic.files.splice(0).map(join);
  return {
    status,
    error: readReport(library, report),
    files: files.length > 0 ? files : [new Uint8Array()],
    reports: library.traffic.reports.splice(0),
    origin: readOrigin(library, handle),
  };
}
