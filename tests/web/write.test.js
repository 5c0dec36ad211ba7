// Write: what is shown always belongs to what was typed.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { decode, encode } from "./program.js";

const test = useBrowser();
const words = (message) => encode(message, "-f", "word").text;

test("towers appear as the message is typed, and go when it does", async (visit) => {
  await visit.choose("Text");
  await visit.field("Your message").pressSequentially("Gate 7");
  await visit.settle();
  assert.equal(await visit.towersAsText(), words("Gate 7"));
  assert.match(await visit.shown(".summary"), /^6 towers, not sealed/);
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
  await visit.setKey({ passphrase: "open sesame" });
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
  ["an empty passphrase", "Hi", {}, { passphrase: "" }, /^The passphrase is empty/],
  ["a key that is none", "Hi", {}, { secretKey: "oak", publicKey: "elm" }, /secret key/],
  ["too many disks", "Hi", { Disks: 70_000 }, undefined, /whole number from 1 to 65,536/],
  ["half a disk", "Hi", { Disks: 2.5 }, undefined, /whole number/],
  ["towers too tall to draw", "Hello, world", { Disks: 65 }, undefined, /fewer disks/],
  ["too much to mend", "Hi", { Disks: 64, "Towers to mend": 99 }, undefined, /“Towers to mend”/],
  ["a character outside the alphabet", "Hi 5", { Alphabet: { value: "5" } }, undefined, /'5'/],
  ["too little padding", "Hi", { "Pad to towers": 3 }, { passphrase: "x" }, /adding to \d+ towers/],
  ["a message past the limit", "oak ".repeat(65_537), {}, undefined, /up to 256 KiB/],
];

for (const [name, message, options, key, expected] of REFUSALS) {
  test(`refused in plain words: ${name}`, async (visit) => {
    await visit.write(message, options, key);
    assert.match(await visit.notice(), expected);
    assert.doesNotMatch(await visit.notice(), /[ (]--?[a-z]/);
    assert.equal(await visit.shown(".preview"), undefined);
    assert.equal(await visit.field("Your message").inputValue(), message);
  });
}

test("options that are folded away are counted", async (visit) => {
  await visit.write("Hi", { Disks: 5, Compress: true });
  assert.equal(await visit.shown(".badge"), "2 set");
});
