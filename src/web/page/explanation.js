// The table that `hstego explain` prints, as data.

import { TowerEvent } from "../protocol.js";

/**
 * @import { Outcome } from "../protocol.js"
 *
 * @typedef {object} Row
 * @property {string} name Its number, or a range of them.
 * @property {string} word Empty if it is no legal position.
 * @property {string} bits
 * @property {string} moves
 * @property {string} characters Those that end in this tower.
 * @property {string} fault Empty if it is sound.
 * @property {boolean} isMended
 */

const SOUND = /^ *\d+ +([ABC]+) +([01]+) +(\d+)(?: +(.*))?$/s;
const DAMAGED = /^ *\d+ +(?:([ABC]+)|\?) +(damaged: .*)$/s;
const MISSING = /^ *(\d+) +missing(?:, up to tower (\d+))?$/;

/**
 * @param {string} line
 * @returns {(Partial<Row> & {count?: number}) | undefined}
 */
function parseRow(line) {
  const [sound, damaged, missing] = [SOUND, DAMAGED, MISSING].map((form) => form.exec(line));
  if (sound) return { word: sound[1], bits: sound[2], moves: sound[3], characters: sound[4] ?? "" };
  if (damaged) return { word: damaged[1] ?? "", fault: damaged[2] };
  if (!missing) return undefined;
  return { fault: "missing", count: Number(missing[2] ?? missing[1]) - Number(missing[1]) + 1 };
}

/**
 * @param {string} table
 * @param {Outcome["reports"]} reports From decoding, which alone knows what it mended.
 * @returns {{rows: Row[], verdict: string}}
 */
export function parseExplanation(table, reports) {
  const [lines, verdict = ""] = table.split("\n\n");
  const mendings = reports.filter((report) => report.event === TowerEvent.mended);
  const mended = new Map(mendings.map(({ tower, text }) => [tower, text]));
  /** @type {Row[]} */
  const rows = [];
  let next = 1;

  /** @param {Partial<Row> & {count?: number}} row */
  function add({ count = 1, ...row }) {
    const name = count > 1 ? `${next}–${next + count - 1}` : String(next);
    const isMended = mended.has(next);
    const fault = isMended ? "wrong, though it looked sound" : "";
    rows.push({ name, word: "", bits: "", moves: "", characters: "", fault, isMended, ...row });
    next += count;
  }

  // A tower that was lost without a trace is not in the table.
  const isLost = () => mended.get(next)?.endsWith("missing");
  for (const row of lines.split("\n").map(parseRow)) {
    while (row && row.fault !== "missing" && isLost()) add({ fault: "missing" });
    if (row) add(row);
  }
  while (isLost()) add({ fault: "missing" });
  return { rows, verdict: verdict.trim() };
}
