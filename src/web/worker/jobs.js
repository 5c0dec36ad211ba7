// The jobs that the page can ask for.

import { admit, makeSecretKey, readPassphrase } from "./keys.js";
import { writePuzzles } from "./puzzle.js";
import { explain, list, merge, runOnSources, search } from "./reading.js";
import { run } from "./run.js";

/**
 * @import { Jobs, Step } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

const LABEL_SIZE = 6;

/**
 * @param {Library} library
 * @param {number} disks
 * @returns {Step[]}
 */
function game({ c, heap }, disks) {
  const word = heap.lend(disks + 1);
  const label = heap.lend(LABEL_SIZE);
  const steps = Array.from({ length: 2 ** disks }, (_, moves) => {
    c.hstego_position(disks, heap.lendBytes(Uint8Array.of(moves)), 1, word);
    c.hs_web_label(disks, moves, label);
    return { word: heap.string(word), label: heap.string(label) };
  });
  heap.reclaim();
  return steps;
}

/**
 * @param {Library} library
 * @returns {Jobs}
 */
export function jobsOf(library) {
  const { c } = library;
  return {
    encode: (settings, message) =>
      run(library, settings, (handle) =>
        c.hs_web_encode(handle, library.traffic.inputs.push(message) - 1),
      ),
    decode: (settings, sources) => runOnSources(library, c.hs_web_decode, settings, sources),
    list: (settings, sources) => list(library, settings, sources),
    convert: (settings, sources) => runOnSources(library, c.hs_web_convert, settings, sources),
    puzzle: (settings, puzzle) => writePuzzles(library, settings, puzzle),
    explain: (settings, sources) => explain(library, settings, sources),
    search: (picture) => search(library, picture),
    merge: (pages) => merge(library, pages),
    makeSecretKey: () => makeSecretKey(library),
    admit: (known, more) => admit(library, known, more),
    readPassphrase: (file) => readPassphrase(library, file),
    languages: () => library.heap.strings((index) => c.hstego_language(index)),
    game: (disks) => game(library, disks),
  };
}
