// Starts the library, and answers the calls that wasm/host.h declares.

import { split } from "./csv.js";
import { Heap } from "./heap.js";
import { readReport, takeNote } from "./reports.js";
import { sodiumImports } from "./sodium.js";

/**
 * @import { Bytes, Explanation, Outcome, Page } from "../protocol.js"
 * @import { GivenRow } from "./explanation.js"
 * @typedef {{memory: WebAssembly.Memory, _initialize: () => void} &
 *   Record<`hs${string}`, (...values: (number | bigint)[]) => number>} Exports
 */

/** What one run reads and writes. */
export class Traffic {
  /** @type {Bytes[]} The part of each text that has not been read. */
  inputs = [];
  /** @type {Bytes[][]} The pieces of each file that was written. */
  files = [];
  /** @type {Page[]} */
  pages = [];
  /** @type {Outcome["reports"]} */
  reports = [];
  /** @type {Outcome["notes"]} */
  notes = [];
  /** @type {GivenRow[]} */
  rows = [];
  /** @type {Explanation["summary"]} */
  summary;
}

/** @typedef {{c: Exports, heap: Heap, traffic: Traffic}} Library */

const REPORTS_MAX = 10_000;
// More than any repaired note of 8 disks has.
const ROWS_MAX = 100_000;

/**
 * @param {Library} library
 * @returns {Record<string, (...values: number[]) => unknown>}
 */
function hostImports(library) {
  return {
    read(input, buffer, capacity) {
      const { inputs } = library.traffic;
      const part = inputs[input].subarray(0, capacity);
      library.heap.view(buffer, part.length).set(part);
      inputs[input] = inputs[input].subarray(part.length);
      return part.length;
    },
    write(bytes, size) {
      const { files } = library.traffic;
      if (files.length === 0) files.push([]);
      files[files.length - 1].push(library.heap.view(bytes, size).slice());
    },
    begin_file: () => library.traffic.files.push([]),
    page(bytes, size, isWhole, number, total, disks, columns, clear, count) {
      library.traffic.pages.push({
        ...{ number, total, disks, columns },
        bytes: library.heap.view(bytes, size).slice(),
        isWhole: isWhole !== 0,
        cells: Array.from(library.heap.view(clear, count), Boolean),
      });
    },
    report(event, report) {
      const { reports } = library.traffic;
      if (reports.length < REPORTS_MAX) reports.push({ event, ...readReport(library, report) });
    },
    note(handle, status, report) {
      const note = takeNote(library, handle, status, report);
      const sources = library.heap.strings((at) => library.c.hs_web_note_source(handle, at));
      library.traffic.notes.push({ ...note, sources });
    },
    split(bytes, size, delimiter, grid, error) {
      const text = new TextDecoder().decode(library.heap.view(bytes, size));
      return split(library, text, String.fromCharCode(delimiter), grid, error);
    },
    row(number, missing, ...strings) {
      const { rows } = library.traffic;
      if (rows.length === ROWS_MAX) return;
      const [word, bits, moves, characters, fault, mended] = strings.map((at) =>
        library.heap.string(at),
      );
      rows.push({
        number: Number(number),
        missing: Number(missing),
        word,
        bits,
        moves,
        characters,
        fault,
        mended,
      });
    },
    summary(towers, disks, kind, isRepaired, showsMessage) {
      library.traffic.summary = {
        towers: Number(towers),
        disks,
        kind: library.heap.string(kind),
        isRepaired: isRepaired !== 0,
        showsMessage: showsMessage !== 0,
      };
    },
    category(character) {
      const found = /(?<L>\p{L})|(?<N>\p{N})|(?<M>\p{M})/u.exec(String.fromCodePoint(character));
      return ([..."LNM"].find((category) => found?.groups?.[category]) ?? "C").charCodeAt(0);
    },
    same_when_folded(...names) {
      const [one, other] = names.map((at) =>
        library.heap.string(at).normalize("NFKD").toUpperCase().toLowerCase(),
      );
      return one === other;
    },
    normalize(text, normal, capacity) {
      const composed = library.heap.string(text).normalize("NFC");
      const done = new TextEncoder().encodeInto(composed, library.heap.view(normal, capacity));
      return done.read === composed.length ? done.written : 0;
    },
  };
}

/** The C library links in calls to an operating system, which the page's code never reaches. */
const NO_SYSTEM = new Proxy(
  {},
  {
    get: (_, name) => () => {
      throw new Error(`the library called ${String(name)}`);
    },
  },
);

/**
 * @param {Bytes} code
 * @returns {Promise<Library>}
 */
export async function startLibrary(code) {
  const library = /** @type {Library} */ ({ traffic: new Traffic() });
  const { instance } = await WebAssembly.instantiate(code, {
    env: await sodiumImports(() => library.heap),
    host: hostImports(library),
    wasi_snapshot_preview1: NO_SYSTEM,
  });

  library.c = /** @type {Exports} */ (instance.exports);
  library.heap = new Heap(library.c);
  library.c._initialize();
  return library;
}
