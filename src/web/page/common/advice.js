// The page's words for a report's cause and remedies. base/advice.c has the program's.

import { Status } from "../../protocol.js";

/**
 * @import { Outcome, Remedy, Report } from "../../protocol.js"
 * @typedef {{faults: string[], advice?: string[]}} Words
 * @typedef {(setting: string) => string | undefined} LabelOf Undefined where no control has it.
 */

/** @type {Record<string, string>} What to do, for the causes whose report does not say it. */
const CAUSES = {
  "foreign-svg": "open a screenshot of it instead",
  "wrong-passphrase":
    "check the passphrase’s capitals and spaces, and that the note was not sealed with keys",
  "wrong-keys": "check that your key and its writer’s are under Friends",
  "no-key": "a public key begins with age1, and a secret one with AGE-SECRET-KEY-1",
  "bad-secret-key": "a secret key is AGE-SECRET-KEY-1 and 58 more characters",
  "secret-as-public": "never share a secret key; its owner finds the public one under Friends",
};

const SHORT_OF_MEMORY = {
  faults: ["this device has not enough free memory"],
  advice: [
    "nothing was found wrong with the note or its key",
    "a passphrase takes 256 MiB: close other tabs and apps and try again, or use another device",
  ],
};

/**
 * "" if the person has no control for it.
 * @param {Remedy} remedy
 * @param {LabelOf} labelOf
 */
function sentenceFor({ setting, value }, labelOf) {
  if (setting === "format") return "show the towers as text instead";
  const label = labelOf(setting);
  if (label === undefined) return "";
  if (value === undefined) return `try without “${label}”`;
  return value === "" ? `turn on “${label}”` : `set “${label}” to ${value}`;
}

/**
 * @param {Report} report
 * @param {LabelOf} labelOf
 * @returns {Words}
 */
export function wordsFor({ status, text, cause, tips, remedies }, labelOf = () => undefined) {
  if (status === Status.noMemory) return SHORT_OF_MEMORY;
  const sentences = remedies.map((remedy) => sentenceFor(remedy, labelOf));
  const advice = new Set([CAUSES[cause], ...tips.split("\n"), ...sentences]);
  // The library words a conflict with the program's flags.
  const faults = cause === "conflict" ? ["these options don’t go together"] : text.split("\n");
  return { faults: faults.filter(Boolean), advice: [...advice].filter(Boolean) };
}

/** A failure of the library's, to be thrown. */
export class Refusal extends Error {
  /** @param {Report} report */
  constructor(report) {
    super(report.text);
    this.report = report;
  }
}

/**
 * Throws the library's reason if the job failed.
 * @param {Outcome} outcome
 */
export function succeeded(outcome) {
  if (outcome.status !== Status.ok) throw new Refusal(outcome.error);
  return outcome;
}

/**
 * @param {unknown} thrown
 * @param {LabelOf} [labelOf]
 * @returns {Words}
 */
export function wordsOf(thrown, labelOf) {
  if (thrown instanceof Refusal) return wordsFor(thrown.report, labelOf);
  if (thrown instanceof RangeError) return SHORT_OF_MEMORY;
  return { faults: [thrown instanceof Error ? thrown.message : String(thrown)] };
}
