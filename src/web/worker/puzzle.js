// The job that makes puzzles.

import { run } from "./run.js";

/**
 * @import { Outcome, Puzzle, Settings } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

// In the order of their numbers in puzzle/handout.h.
const PARTS = ["sheet", "key", "hints"];

/**
 * @param {Library} library
 * @param {Settings} settings
 * @param {Puzzle} puzzle
 * @returns {Outcome}
 */
export function writePuzzles(library, settings, puzzle) {
  const { c, heap } = library;
  return run(library, settings, (handle) =>
    c.hs_web_write_puzzles(
      handle,
      heap.lendBytes(puzzle.text),
      puzzle.text.length,
      Number(puzzle.isList),
      puzzle.story.trim() === "" ? 0 : heap.lendString(puzzle.story),
      Number(puzzle.asksLeft),
      Number(puzzle.hasLegend),
      PARTS.indexOf(puzzle.part),
    ),
  );
}
