// Puzzle makes the program's very pages.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { hstego } from "./program.js";

const test = useBrowser();
const PLACE = "N 51° 28.674 W 000° 00.089";

/** The pages of what the preview shows, as SVG. */
async function pagesOf(visit, part) {
  await visit.choose(part);
  const count = Number((await visit.section.getByRole("img").getAttribute("alt")).split(" ").pop());
  return Object.values(await visit.download("Save SVG", count)).map(String);
}

function pagesNamed(name, made) {
  return Object.entries(made).flatMap(([file, svg]) => (file.startsWith(name) ? String(svg) : []));
}

test("a puzzle's sheet and hints are the program's, and its key has the answer", async (visit) => {
  const story = "Le trésor <est> ici.\n\n{rules}";
  const flags = ["-m", PLACE, "--text", "story", "--title", "Cache", "--hints", "hints.svg"];
  const { made } = hstego(["puzzle", ...flags, "-o", "sheet.svg"], { story });
  await visit.go("Puzzle");
  await visit.set({ "The answer": PLACE, Title: "Cache", "Your own words": story });
  assert.deepEqual(await pagesOf(visit, "Sheet"), pagesNamed("sheet", made));
  assert.deepEqual(await pagesOf(visit, "Hints"), pagesNamed("hints", made));
  assert.ok((await pagesOf(visit, "Key")).join().includes(PLACE));
});

test.thorough("every option of a puzzle is the program's flag", async (visit) => {
  const flags = ["-n", "5", "--ask", "left", "--characters", "x9274", "--no-legend", "-f", "rods"];
  await visit.go("Puzzle");
  await visit.set({
    "The answer": "4729",
    "Ask how many": { value: "left" },
    Disks: 5,
    "Your own alphabet": "x9274",
    "Print the legend": false,
    Format: { value: "rods" },
  });
  assert.equal(await visit.shown(".preview pre"), hstego(["puzzle", "-m", "4729", ...flags]).text);

  await visit.set({ "Your own alphabet": "927" });
  assert.match(await visit.shown(".options .error"), /'4'/);
  assert.equal(await visit.shown(".preview"), undefined);
});

test("a pasted class list gives the program's sheets and key, or names a bad row", async (visit) => {
  const list = 'Name,Word\n"Ruiz, Ana",piñata\n\n<b>Ben</b>,t-rex\n';
  const flags = ["--list", "list", "-o", "sheet.svg", "--answers", "key.svg"];
  const { made } = hstego(["puzzle", ...flags], { list });
  await visit.go("Puzzle");
  await visit.choose("A class");
  await visit.set({ "Class list": list });
  assert.deepEqual(await pagesOf(visit, "Sheet"), pagesNamed("sheet", made));
  await visit.set({ "Class list": "Name\tWord\nRuiz, Ana\tpiñata\n<b>Ben</b>\tt-rex" });
  assert.deepEqual(await pagesOf(visit, "Key"), pagesNamed("key", made));

  for (const row of ["Ben", 'Ben,"oak', 'Ben, "oak"s']) {
    await visit.set({ "Class list": `Ana,elm\nCy,ash\n${row}\n` });
    assert.match(await visit.notice(), /row 3/i, row);
  }
});

test("a class list is read as the program reads it, typed or dropped", async (visit) => {
  const list = 'Ana, piñata\r\nBen, "ice, cream" \n "Ruiz, Cy" ,oak\n';
  const { text } = hstego(["puzzle", "--list", "list", "-f", "rods"], { list });
  await visit.go("Puzzle");
  await visit.choose("A class");
  await visit.set({ "Class list": list, Format: { value: "rods" } });
  assert.equal(await visit.shown(".preview pre"), text);

  await visit.set({ "Class list": "" });
  const file = Buffer.from(`\ufeff${list}`, "utf16le");
  await visit.deliver("drop", { "class.csv": file }, { target: visit.field("Class list") });
  assert.equal(await visit.shown(".preview pre"), text);
  await visit.press("Remove class.csv");
  assert.equal(await visit.shown(".preview"), undefined);
});

test("a story keeps the rules, unless they are turned off", async (visit) => {
  const sheet = (story) =>
    hstego(["puzzle", "-m", "OAK", "--text", "story", "-f", "rods"], { story }).text;
  await visit.go("Puzzle");
  await visit.set({
    "The answer": "OAK",
    "Your own words": "Dig here.",
    Format: { value: "rods" },
  });
  assert.equal(await visit.shown(".preview pre"), sheet("Dig here.\n\n{rules}"));
  await visit.set({ "Print the rules": false });
  assert.equal(await visit.shown(".preview pre"), sheet("Dig here."));
});

test("each hint is text to copy", async (visit) => {
  const { made } = hstego(["puzzle", "-m", PLACE, "--hints", "hints", "-o", "sheet"]);
  const flat = (text) => text.trim().replace(/\s+/g, " ");
  const hints = String(made.hints).split("\n\n").slice(1).map(flat);
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.go("Puzzle");
  await visit.set({ "The answer": PLACE });
  await visit.choose("Hints");
  assert.deepEqual((await visit.section.locator(".hints p").allTextContents()).map(flat), hints);
  await visit.press("Copy hint 2");
  assert.equal(flat(await visit.page.evaluate(() => navigator.clipboard.readText())), hints[1]);
});

test("advice names only controls that are there, and no flag", async (visit) => {
  await visit.go("Puzzle");
  for (const disks of [1, 2, 13, 64]) {
    await visit.set({ "The answer": "NESW", Disks: disks });
    const notice = await visit.notice();
    assert.doesNotMatch(notice, /[ (]--?[a-z]|undefined/);
    for (const [, label] of notice.matchAll(/“(.+?)”/g))
      assert.ok(await visit.field(label).isVisible(), label);
  }
});

test.thorough("a list says which rows were passed over, and a workbook is named", async (visit) => {
  await visit.go("Puzzle");
  await visit.choose("A class");
  await visit.set({ "Class list": 'sep=|\nName|Word\nAna| "a|b"\nBen|oak' });
  assert.match(await visit.notice(), /^Made 2 sheets/);
  await visit.pick("Open a list", { "class.xlsx": "PK\x03\x04\x14\0" });
  assert.match(await visit.notice(), /workbook.*CSV/s);
});
