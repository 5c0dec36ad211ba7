// Write: what is shown always belongs to what was typed.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { isInView } from "./in-view.js";
import { decode, encode, hstego, makeKeyPair } from "./program.js";

const test = useBrowser();
const words = (message) => encode(message, "-f", "word").text;

test("towers appear as the message is typed, and go when it does", async (visit) => {
  await visit.choose("Text");
  await visit.field("Your message").pressSequentially("Gate 7");
  await visit.settle();
  assert.equal(await visit.towersAsText(), words("Gate 7"));
  assert.match(await visit.shown(".summary"), /^\d+ towers, with a check\. Not sealed/);
  await visit.set({ "Your message": "" });
  assert.equal(await visit.shown(".preview"), undefined);
});

test("Copy puts the towers on the clipboard", async (visit) => {
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.write("Hi");
  await visit.choose("Text");
  await visit.press("Copy");
  assert.equal(await visit.page.evaluate(() => navigator.clipboard.readText()), words("Hi"));
});

test("old towers fade and can't be copied while new ones are on their way", async (visit) => {
  await visit.write("old");
  await visit.choose("Text");
  await visit.spy((spy) => (spy.held = []));
  await visit.field("Your message").fill("new");
  for (const name of ["Copy", "Save", "Print"]) assert.ok(await visit.button(name).isDisabled());
  await visit.page.waitForFunction(
    () => getComputedStyle(document.querySelector(".preview")).opacity === "0",
  );

  await visit.spy((spy) => spy.release());
  await visit.settle();
  assert.deepEqual(Object.values(await visit.download("Save")).map(String), [words("new")]);
});

test("a note is sealed once, when asked, and keeps its towers in every look", async (visit) => {
  await visit.write("Gate 7");
  await visit.choose("Passphrase");
  assert.equal(await visit.shown(".preview"), undefined, "the unsealed towers are gone");
  await visit.field("Passphrase").pressSequentially("open sesame");
  await visit.field("Your message").pressSequentially(", noon");
  await visit.press("Seal the note");

  const towers = await visit.towersAsText();
  await visit.choose("Worksheet");
  await visit.set({ Title: "Homework" });
  await visit.press("Seal the note");
  assert.equal(await visit.towersAsText(), towers);
  assert.equal(await visit.spy((spy) => spy.keyedJobs), 1);

  await visit.set({ Passphrase: "another" });
  assert.equal(await visit.shown(".preview"), undefined);
});

test("sealing shows progress, and ends with no note if cancelled or overtaken", async (visit) => {
  await visit.write("first");
  await visit.choose("Passphrase");
  await visit.set({ Passphrase: "open sesame" });
  await visit.spy((spy) => (spy.held = []));
  for (const interrupt of [() => visit.press("Cancel"), () => visit.set({ "Your message": "2" })]) {
    await visit.button("Seal the note").click();
    await visit.section.getByRole("progressbar", { name: "Sealing the note" }).waitFor();
    await interrupt();
    assert.equal(await visit.shown("progress"), undefined);
    assert.equal(await visit.shown(".preview"), undefined);
  }
  await visit.spy((spy) => spy.release());
  await visit.press("Seal the note");
  const opened = decode(await visit.towersAsText(), ["--passphrase-file", "p"], {
    p: "open sesame",
  });
  assert.equal(opened.text, "2");
});

const REFUSALS = [
  ["Hi", { Disks: 70_000 }, /whole number from 1 to 65,536/],
  ["Hi", { Disks: 2.5 }, /whole number/],
  ["Hello, world", { Disks: 65 }, /at most 64 disks, not 65/],
  ["Hi", { Disks: 64, "Towers to mend": 99 }, /“Towers to mend”/],
  ["Hi 5", { Alphabet: { value: "5" } }, /'5'/],
];

test("a bad option is refused in plain words, beside the option", async (visit) => {
  for (const [message, options, expected] of REFUSALS) {
    await visit.write(message, options);
    const error = visit.section.locator(".options .error");
    assert.match(await error.textContent(), expected);
    assert.ok(await error.evaluate(isInView), String(expected));
    assert.doesNotMatch(await visit.notice(), /[ (]--?[a-z]/);
    assert.equal(await visit.shown(".preview"), undefined);
    assert.equal(await visit.field("Your message").inputValue(), message);

    await visit.set({ Alphabet: { value: "0" }, Disks: "", "Towers to mend": "" });
    assert.equal(await error.count(), 0);
  }
});

test("an empty passphrase, too little padding and too long a message are refused", async (visit) => {
  await visit.write("Hi", {}, { passphrase: "" });
  assert.match(await visit.notice(), /^The passphrase is empty/);
  await visit.write("Hi", { "Pad to towers": 3 }, { passphrase: "x" });
  assert.match(await visit.notice(), /\d+ towers/);
  await visit.choose("Nothing");
  await visit.pick("Hide a file", { big: Buffer.alloc(256 * 1024 + 1) });
  assert.match(await visit.notice(), /up to 256 KiB/);
});

test("a file's towers, or its refusal, come into view", async (visit) => {
  await visit.pick("Hide a file", { small: "Hi" });
  assert.ok(await visit.section.getByRole("img").evaluate(isInView));
  for (const bytes of ["", Buffer.alloc(256 * 1024 + 1)]) {
    await visit.pick("Hide a file", { refused: bytes });
    assert.ok(await visit.section.getByRole("alert").evaluate(isInView));
  }
});

test("a secret key that was sent goes at the next Write to, and with its group", async (visit) => {
  const [club, alice, bob] = [makeKeyPair(), makeKeyPair(), makeKeyPair()];
  const key = { secretKey: alice.secretKey, publicKey: bob.publicKey };
  await visit.write(`Join us: ${club.secretKey}`, {}, key);
  await visit.go("Friends");
  await visit.press("Write to friend");
  assert.equal(await visit.field("Your message").inputValue(), "");
  assert.equal(await visit.shown(".preview"), undefined);

  await visit.set({ "Your message": club.secretKey });
  await visit.go("Friends");
  await visit.press("Remove friend…");
  await visit.answer("Remove friend");
  await visit.go("Write");
  assert.equal(await visit.field("Your message").inputValue(), "");
});

test("only options that are in force are shown and counted", async (visit) => {
  await visit.write("Hi", { Disks: 5, Compress: true });
  assert.equal(await visit.shown(".badge"), "2 set");
  await visit.set({ Alphabet: { value: "5" } });
  assert.equal(await visit.shown(".badge"), "1 set");
  assert.equal(await visit.section.locator(".options :disabled:visible").count(), 0);
});

test("an alphabet takes a phone's punctuation, and any other note keeps it", async (visit) => {
  await visit.write("It’s here…");
  assert.equal(decode(await visit.towersAsText()).text, "It’s here…");
  await visit.set({ Alphabet: { value: "5" } });
  const { text } = encode("IT'S HERE...", "--alphabet", "letters", "-f", "word");
  assert.equal(await visit.towersAsText(), text);
});

test("pictures are unmarked, and say so where they must have marks", async (visit) => {
  const drawn = async () => String(Object.values(await visit.download("Save SVG")));
  await visit.write("Gate 7");
  assert.equal(await drawn(), encode("Gate 7", "-f", "svg", "--unmarked").text);

  assert.equal(await visit.notice(), "");

  await visit.set({ Disks: 40 });
  assert.match(await visit.notice(), /marks/);
  assert.equal(await drawn(), encode("Gate 7", "-f", "svg", "-n", "40").text);
});

test(
  "covers are the program's, and start in the browser's language",
  async (visit) => {
    await visit.write("Gate 7");
    const [cards] = Object.values(await visit.download("Save SVG"));
    const flags = ["-f", "svg", "--cover", "cards", "--language", "de"];
    assert.equal(String(cards), encode("Gate 7", ...flags).text);

    await visit.choose("Exercise");
    await visit.set({ Language: { label: "French" } });
    const { text } = encode("Gate 7", "-f", "word", "--cover", "exercise", "--language", "fr");
    assert.equal(await visit.shown(".preview pre"), text);

    await visit.go("Puzzle");
    await visit.set({ "The answer": "OAK", Format: { value: "rods" } });
    const puzzle = hstego(["puzzle", "-m", "OAK", "-f", "rods", "--language", "de"]);
    assert.equal(await visit.shown(".preview pre"), puzzle.text);
  },
  { locale: "de-AT" },
);

test("a new note begins at its first page", async (visit) => {
  await visit.write("oak ".repeat(60));
  await visit.press("Previous page");
  assert.match(await visit.shown(".pager span"), /^Page (\d+) of \1$/);
  await visit.write("elm ".repeat(60));
  assert.match(await visit.shown(".pager span"), /^Page 1 of/);
});
