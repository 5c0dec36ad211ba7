// Splits a class list into cells, as libcsv does for the program.

import Papa from "papaparse";
import { Status } from "../protocol.js";

/** @import { Library } from "./library.js" */

/**
 * Drops the spaces around quoted cells, which libcsv passes over and Papa Parse does not.
 * @param {string} text
 * @param {string} delimiter
 */
function tightened(text, delimiter) {
  const escaped = delimiter.replace(/\W/, "\\$&");
  const quotedCell = new RegExp(`(^|${escaped}|\\n) *("[^"]*(?:""[^"]*)*") *`, "g");
  return text.replace(/\r\n?/g, "\n").replace(quotedCell, "$1$2");
}

/**
 * An hs_split_fn, whose last two arguments it only hands back.
 * @param {Library} library
 * @param {string} text
 * @param {string} delimiter
 * @param {number} grid
 * @param {number} error
 */
export function split({ c, heap }, text, delimiter, grid, error) {
  /** @type {Papa.ParseResult<string[]>} */
  const { data, errors } = Papa.parse(tightened(text, delimiter), { delimiter, newline: "\n" });
  for (const [row, cells] of data.entries()) {
    if (errors[0]?.row === row) return c.hs_web_refuse_quote(row + 1, error);
    for (const [column, cell] of cells.entries()) {
      const status = c.hs_web_add_cell(grid, row + 1, column, heap.lendString(cell), error);
      if (status !== Status.ok) return status;
    }
  }
  return Status.ok;
}
