// What a reading found wrong, mended or worth a hint, with a button for each thing to try.

import { Status, TowerEvent } from "../../protocol.js";
import { wordsFor, wordsOf } from "../common/advice.js";
import { makeButton } from "../common/dom.js";
import { counted } from "../common/words.js";

/**
 * @import { Note, Remedy, Report } from "../../protocol.js"
 * @import { Notice, Tone } from "../common/notice.js"
 *
 * @typedef {{label: string, control: string, value: string | boolean}} Fix A button that sets one
 *   of Read's options.
 *
 * @typedef {object} Helps
 * @property {boolean} wantsSealed
 * @property {(fix: Fix) => void} apply
 * @property {(fix: Fix) => boolean} isApplied
 * @property {(line: number) => void} showLine Of the box.
 */

const MENDINGS_LISTED = 6;
const ADD_MORE = {
  faults: ["add another part of the note, or a better picture, and it joins these"],
};
/** @type {Fix} */
const ACCEPT_UNSEALED = { label: "Read it all the same", control: "sealed", value: false };
// These remedies would guess at a legend.
const OF_PUZZLES = ["alphabet", "ask"];

/**
 * @param {Report} report
 * @param {string} name Of a setting.
 */
export const suggests = ({ remedies }, name) =>
  remedies.some(({ setting, value }) => setting === name && value !== undefined);

/** @param {Note} note */
export const mayBePuzzle = ({ error }) =>
  error.cause === "may-be-puzzle" || OF_PUZZLES.some((name) => suggests(error, name));

/**
 * @param {Remedy} remedy
 * @returns {Fix | undefined}
 */
function fixFor({ setting: control, value }) {
  const isOn = value !== undefined;
  if (control === "join")
    return { label: isOn ? "Read them as one" : "Read them apart", control, value: isOn };
  if (control === "raw" && isOn) return { label: "Take the raw bytes", control, value: true };
  if (control !== "pegs" || !isOn) return undefined;
  const label = value === "CBA" ? "Read it mirrored" : `Read the pegs as ${[...value].join(" ")}`;
  return { label, control, value };
}

/**
 * @param {Notice} notice
 * @param {Tone} tone
 * @param {Report} report
 * @param {Helps} helps
 * @param {HTMLElement[]} more Buttons besides those of its remedies.
 */
function showReport(notice, tone, report, { apply, isApplied }, more = []) {
  const offered = report.remedies.filter(({ setting }) => !OF_PUZZLES.includes(setting));
  const untried = offered.flatMap((one) => fixFor(one) ?? []).filter((fix) => !isApplied(fix));
  const buttons = [...untried.map((fix) => makeButton(fix.label, () => apply(fix))), ...more];
  const remedies = offered.filter((remedy) => fixFor(remedy) === undefined);

  notice.add(tone, wordsFor({ ...report, remedies }, notice.labelOf), buttons);
}

/** @param {Report[]} mendings */
function describeMendings(mendings) {
  const unlisted = mendings.length - MENDINGS_LISTED;
  const advice = mendings.slice(0, MENDINGS_LISTED).map((report) => report.text);
  if (unlisted > 0) advice.push(`and ${unlisted} more`);
  return { faults: [`Mended ${counted(mendings.length, "tower")}. The message is whole`], advice };
}

/**
 * @param {Notice} notice
 * @param {Note} note
 * @param {Helps} helps
 * @param {HTMLElement[]} buttons For its error.
 */
export function showFindings(notice, { status, error, reports }, helps, buttons) {
  const reportsOf = (/** @type {number} */ kind) => reports.filter(({ event }) => event === kind);

  if (status !== Status.ok) {
    const line = reportsOf(TowerEvent.damaged).find(({ source }) => source === "")?.line;
    const goTo = line ? [makeButton(`Go to line ${line}`, () => helps.showLine(line))] : [];
    const tone = status === Status.needsKey ? "info" : "error";
    showReport(notice, tone, error, helps, [...buttons, ...goTo]);
    const isInPicture = reportsOf(TowerEvent.damaged).some((report) => report.line === 0);
    const isIncomplete = error.cause === "incomplete" || reportsOf(TowerEvent.missing).length > 0;
    if (isInPicture || isIncomplete) notice.add("info", ADD_MORE);
    return;
  }
  const mendings = reportsOf(TowerEvent.mended);
  if (mendings.length > 0) notice.add("good", describeMendings(mendings));
  // The message's own heading says when it has no check.
  for (const hint of reportsOf(TowerEvent.hint).filter(({ cause }) => cause !== "unchecked"))
    showReport(notice, "info", hint, helps);
}

/**
 * For a note that reads, when only a sealed one is to be accepted.
 * @param {Notice} notice
 * @param {Helps} helps
 */
export function showNotSealed(notice, { apply }) {
  notice.add("error", { faults: ["the note is not sealed, so anyone could have written it"] }, [
    makeButton(ACCEPT_UNSEALED.label, () => apply(ACCEPT_UNSEALED)),
  ]);
}

/**
 * @param {Notice} notice
 * @param {{name: string, thrown: unknown}[]} unread Files that gave nothing to read.
 * @param {boolean} hasOthers
 */
export function showUnread(notice, unread, hasOthers) {
  for (const { name, thrown } of unread) {
    const { faults, advice } = wordsOf(thrown);
    const named = faults.map((fault) => `${name}: ${fault}`);
    notice.add(hasOthers ? "warning" : "error", { faults: named, advice });
  }
}
