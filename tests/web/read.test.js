// Read: notes as people send them, damage, and what the page offers to do about it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { useBrowser } from "./browser.js";
import { encode, hstego, spoil } from "./program.js";

const test = useBrowser();
const MESSAGE = "Gate 7, noon";
const input = (name) => readFileSync(`tests/inputs/${name}`);
const note = (...flags) => encode(MESSAGE, "-f", "word", ...flags).text;

/** The captions of the towers that are marked, such as "3 damaged". */
const marked = (visit) =>
  visit.section
    .getByRole("button", { name: /^Tower \S+ (damaged|missing|mended)$/ })
    .locator(".caption")
    .evaluateAll((captions) => captions.map(({ innerText }) => innerText.replace(/\s+/, " ")));

/** For each of the flags that tests/inputs/expected.tsv has. */
const SETTINGS = { "": {}, "--join": { join: true }, "--alphabet digits": { alphabet: 4 } };

test("tests/inputs", async (visit) => {
  const rows = String(input("expected.tsv")).trim().split("\n").slice(1);
  assert.ok(rows.length > 0);
  for (const [name, exit, message, flags = ""] of rows.map((row) => row.split("\t"))) {
    assert.ok(flags in SETTINGS, flags);
    const { status, bytes } = await visit.run("decode", SETTINGS[flags], input(name));
    assert.equal(
      status === 0 ? String(bytes) : undefined,
      exit === "0" ? message : undefined,
      name,
    );
  }
});

const REMEDIES = [
  ["mirrored.txt", "Read it mirrored", ["--pegs", "CBA"]],
  ["ends-on-the-middle-peg.txt", "Read the pegs as A C B", ["--pegs", "ACB"]],
];

test.thorough(
  "each button under an error does as the program's flag, for that note only",
  async (visit) => {
    for (const [name, button, flags] of REMEDIES) {
      await visit.read(String(input(name)));
      assert.doesNotMatch(await visit.notice(), /[ (]--?[a-z]/);
      await visit.press(button);
      const { text } = hstego(["decode", "in", ...flags], { in: input(name) });
      assert.equal(await visit.message(), text, button);
    }
  },
);

test("damaged towers are marked, and what is left can be shown", async (visit) => {
  const paragraph = `${"This paragraph is one line that wraps many times. ".repeat(30)}\n`;
  await visit.read(paragraph + spoil(note("--numbered"), { damaged: [3], lost: [9] }));
  assert.equal(await visit.message(), undefined);
  assert.deepEqual(await marked(visit), ["3 damaged", "9 missing"]);

  await visit.press("Go to line 4");
  // With that line in its middle, the box has half of itself and the later towers below it.
  const below = await visit
    .field("The towers")
    .evaluate((box) => (box.scrollHeight - box.scrollTop) / box.clientHeight);
  assert.ok(below > 1.5 && below < 3.5, `${below} boxes`);
  assert.match(await visit.page.evaluate(() => String(getSelection())), /^ ?3\. B\w{7}$/);
  await visit.press("Show what is left");
  assert.equal(await visit.shown(".opened h2"), "What is left");
  assert.match(await visit.message(), /^.ate 7. noon$/u);
});

test.thorough("mended towers are marked, with or without their numbers", async (visit) => {
  const spoiled = spoil(note("--repair=4"), { damaged: [14], lost: [20] });
  for (const towers of [spoiled, spoiled.replace(/^ *\d+\. /gm, "")]) {
    await visit.read(towers);
    assert.equal(await visit.message(), MESSAGE);
    assert.match(await visit.notice(), /^Mended 2 towers/);
    assert.doesNotMatch(await visit.shown(".opened"), /arrived whole/);
    assert.deepEqual(await marked(visit), ["14 mended", "20 mended"]);
    await visit.press("Next marked tower");
    const pegs = (await visit.shown("tr.pegs")).replace("Pegs", "");
    assert.ok(note("--repair=4").includes(`20. ${pegs}`), pegs);
  }
});

test("a mended tower far into a note is shown at once, as it was sent", async (visit) => {
  const sent = encode("0123456789".repeat(30), "-f", "word", "--repair=4").text;
  await visit.read(spoil(sent, { damaged: [250] }));
  assert.deepEqual(await marked(visit), ["250 mended"]);
  assert.match(await visit.shown(".sum"), /^Tower 250 .* it came as B/);
  assert.ok(sent.includes(`250. ${(await visit.shown("tr.pegs")).replace("Pegs", "")}`));
  await visit.press("Earlier towers");
  assert.equal(await visit.shown(".gallery .pager span"), "Towers 1 to 200");
});

test("reading can be cancelled, and tried again", async (visit) => {
  await visit.go("Read");
  await visit.settle();
  await visit.spy((spy) => (spy.held = []));
  await visit.field("The towers").fill(note());
  await visit.press("Cancel");
  await visit.spy((spy) => spy.release());
  await visit.press("Try again");
  assert.equal(await visit.message(), MESSAGE);
});

test.thorough("the example explains a tower", async (visit) => {
  await visit.go("Read");
  await visit.press("Try an example");
  await visit.press("Tower 3 G");
  assert.match(await visit.shown(".sum"), /^Tower 3 is move 71 .* “G”/);
  assert.equal(await visit.shown("tr.bits"), "Bits01000111");
});

test.thorough("a message goes as soon as its towers change", async (visit) => {
  await visit.read(note());
  await visit.spy((spy) => (spy.held = []));
  await visit.field("The towers").fill(encode("second").text);
  assert.equal(await visit.message(), undefined);
  await visit.page.waitForFunction(() => window.spy.held.length > 0);
  await visit.field("The towers").fill(encode("third").text);
  await visit.spy((spy) => spy.release());
  await visit.settle();
  assert.equal(await visit.message(), "third");
});

test("a passphrase is tried when asked, and its verdict goes when it changes", async (visit) => {
  const flags = ["encode", "-m", "Hi", "-f", "word", "--repair=4", "--passphrase-file", "p"];
  await visit.read(spoil(hstego(flags, { p: "oak" }).text, { damaged: [12] }));
  assert.equal(await visit.button("Show what is left").count(), 0);
  await visit.field("Passphrase").pressSequentially("oa");
  await visit.field("Passphrase").press("Enter");
  await visit.settle();
  assert.match(await visit.notice(), /not for this passphrase/);
  assert.doesNotMatch(await visit.notice(), /damaged/);
  assert.equal(await visit.button("Show what is left").count(), 0);
  await visit.field("Passphrase").pressSequentially("r");
  assert.equal(await visit.notice(), "");
  assert.equal(await visit.spy((spy) => spy.keyedJobs), 1);

  const file = Buffer.from("\ufeffoak\r\nand a second line", "utf16le");
  await visit.deliver("drop", { file }, { target: visit.field("Passphrase") });
  await visit.press("Show the passphrase");
  await visit.press("Open the note");
  assert.equal(await visit.message(), "Hi");
  assert.equal(await visit.shown(".opened h2"), "Sealed with the passphrase");
  await visit.read(hstego(flags, { p: "elm" }).text);
  assert.equal(await visit.field("Passphrase").inputValue(), "");
  assert.equal(await visit.field("Passphrase").getAttribute("type"), "password");
});

test.thorough("a note that is not sealed can't pass for one that is", async (visit) => {
  await visit.read(note(), undefined, { "Accept only a sealed note": true });
  assert.equal(await visit.message(), undefined);
  await visit.press("Read it all the same");
  assert.equal(await visit.message(), MESSAGE);
  assert.match(await visit.shown(".opened h2"), /^Unsealed/);
});

test.thorough(
  "a puzzle reads back with its own alphabet, spread over more disks",
  async (visit) => {
    const flags = [
      "-m",
      "4729",
      "-n",
      "5",
      "--ask",
      "left",
      "--characters",
      "x9274",
      "-o",
      "p.svg",
    ];
    await visit.read(hstego(["puzzle", ...flags]).made);
    await visit.set({ "Your own alphabet": "x9274", Disks: 5, "Count the moves left": true });
    assert.equal((await visit.message()).trim(), "4729");
  },
);
