// The page rewords the library's advice by pattern. This notices when the library's words change.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { reword } from "../../src/web/page/advice.js";

const FOLDERS = ["base", "hanoi", "note", "text", "picture", "api"].map((name) => `src/${name}`);
const FLAG = /(^|[ (])--?[a-z]/;
const STRINGS = /(?:"(?:[^"\\\n]|\\.)*"(?:\s|PRIu\d+)*)+/g;
/** Advice that the page drops: a field or button says it, or its controls rule the case out. */
const DROPPED = [
  /^if it is sealed/,
  /^name them with -o/,
  /^leave out -n/,
  /^-n all/,
  /^--note can/,
  /^--\w+$/,
];

/** The strings of a C file, with neighbours joined and a 2 for each value. */
function stringsOf(path) {
  const literals = readFileSync(path, "utf8").match(STRINGS) ?? [];
  return literals.map((literal) =>
    literal
      .replace(/"\s*PRIu\d+\s*"?/g, "u")
      .replace(/"\s*"?/g, "")
      .replace(/%z?[sud]/g, "2"),
  );
}

test("what the library says with a flag, the page says without one", () => {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const strings = paths.filter((path) => path.endsWith(".c")).flatMap(stringsOf);
  const flagged = strings.filter((text) => FLAG.test(text));
  const kept = flagged.filter((text) => !DROPPED.some((form) => form.test(text)));

  assert.ok(kept.length > 0);
  for (const text of flagged) assert.doesNotMatch(reword(text), FLAG);
  assert.deepEqual(
    kept.filter((text) => reword(text) === ""),
    [],
    "give these the page's words in src/web/page/advice.js",
  );
});
