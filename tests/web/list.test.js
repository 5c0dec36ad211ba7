// Read lists every note that it was given, and guesses at no puzzle.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { isInView } from "./in-view.js";
import { encode, hstego, makeKeyPair, spoil } from "./program.js";

const test = useBrowser();
const PLACE = "N 51° 28.674";
const note = (message, ...flags) => encode(message, "-f", "word", ...flags).text;
const sealed = (message, p) =>
  hstego(["encode", "-m", message, "-f", "word", "--passphrase-file", "p"], { p }).text;
const paste = (visit, text) => visit.deliver("paste", {}, { text });
const card = (visit, number) => visit.section.locator(".note").nth(number - 1);

test("every note is listed in order, with its sender or its trouble", async (visit) => {
  const [alice, bob] = [makeKeyPair(), makeKeyPair()];
  const flags = ["encode", "-m", "from a friend", "-f", "word", "-i", "key", "-r", bob.publicKey];
  const chat = [
    note("the first"),
    spoil(note("the second", "--numbered"), { damaged: [4] }),
    hstego(flags, { key: alice.file }).text,
  ];
  await visit.befriend(bob.secretKey, { alice: alice.publicKey });
  await visit.read(chat.join("\nand here is another one:\n\n"));
  assert.deepEqual(await visit.messages(), ["the first", "from a friend"]);
  assert.match(await card(visit, 2).innerText(), /^Note 2 of 3.*tower 4/s);
  assert.match(await card(visit, 3).innerText(), /^Note 3 of 3.*From alice/s);
});

test("a new locked note is shown beside the old message, with a field of its own", async (visit) => {
  await visit.read(note("old"));
  await paste(visit, sealed("by oak", "oak"));
  assert.ok(await card(visit, 2).getByLabel("Passphrase", { exact: true }).evaluate(isInView));
  await paste(visit, sealed("by elm", "elm"));

  await card(visit, 3).getByLabel("Passphrase", { exact: true }).fill("elm");
  await visit.page.keyboard.press("Enter");
  await visit.settle();
  assert.deepEqual(await visit.messages(), ["old", "by elm"]);
  assert.ok(await card(visit, 2).getByRole("button", { name: "Open the note" }).isVisible());
  assert.equal(await visit.section.getByRole("alert").count(), 0);

  await card(visit, 2).getByLabel("Passphrase", { exact: true }).fill("oak");
  await visit.press("Open the note");
  assert.deepEqual(await visit.messages(), ["old", "by oak", "by elm"]);
});

test.thorough("a passphrase joins the two halves of its note", async (visit) => {
  const lines = sealed("in two halves", "oak").split("\n");
  await visit.read(lines.slice(0, 25).join("\n"));
  await paste(visit, lines.slice(25).join("\n"));
  await visit.field("Passphrase").last().fill("oak");
  await visit.page.keyboard.press("Enter");
  await visit.settle();
  assert.deepEqual(await visit.messages(), ["in two halves"]);
  assert.equal(await visit.section.locator(".note").count(), 1);
});

test("the example gives way to a paste, and Clear also clears the options", async (visit) => {
  await visit.go("Read");
  await visit.press("Try an example");
  await paste(visit, note("mine"));
  assert.deepEqual(await visit.messages(), ["mine"]);

  await visit.set({ "Order of the pegs": { value: "BAC" }, "Accept only a sealed": true });
  await visit.press("Clear");
  assert.equal(await visit.shown(".badge"), undefined);
  await paste(visit, note("next"));
  assert.deepEqual(await visit.messages(), ["next"]);
});

test("two halves pasted with the keyboard are one note", async (visit) => {
  const lines = note("Gate 7, noon").trim().split("\n");
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.go("Read");
  for (const half of [lines.slice(0, 9), lines.slice(9)]) {
    await visit.page.evaluate((text) => navigator.clipboard.writeText(text), half.join("\n"));
    await visit.field("The towers").press("Control+v");
    await visit.settle();
  }
  assert.deepEqual(await visit.messages(), ["Gate 7, noon"]);
});

test("a group's key is hidden behind Join, whatever is written around it", async (visit) => {
  const [club, alice, bob] = [makeKeyPair(), makeKeyPair(), makeKeyPair()];
  const flags = ["encode", "in", "-i", "key", "-r", bob.publicKey];
  const { text } = hstego(flags, { in: `Hi Bob, join us!\n${club.file}Bye`, key: alice.file });
  await visit.read(text, { secretKey: bob.secretKey, publicKey: alice.publicKey });
  assert.match(await visit.message(), /^Hi Bob, join us!\n\(a secret key[^\n]*\nBye$/);
  assert.ok(await visit.button("Join the group").isVisible());
});

/** The numbers under the towers, and what the puzzle's own legend makes of them. */
async function solve(visit, answer, flags) {
  const { made } = hstego(["puzzle", "-m", answer, ...flags, "-o", "sheet", "--answers", "key"]);
  const key = [...String(made.key).matchAll(/: (\d+) -- (.+)/g)];
  await visit.read(String(made.sheet));
  assert.deepEqual(await visit.messages(), []);
  assert.equal(await visit.section.getByRole("button", { name: /^Read as/ }).count(), 0);
  assert.deepEqual(
    await visit.section.locator(".solving .caption b").allTextContents(),
    key.map(([, moves]) => moves),
  );
  assert.equal(await visit.shown(".spelled"), "□".repeat(answer.length));
  for (const [, moves, character] of key)
    await visit.section.getByLabel(moves, { exact: true }).fill(character.replace("space", " "));
  return visit.shown(".spelled");
}

test("a puzzle shows its moves, played or left, and is spelled by its legend alone", async (visit) => {
  assert.equal(await solve(visit, PLACE, []), PLACE);
  assert.equal(await solve(visit, "4729", ["-n", "5", "--ask", "left"]), "4729");
  await visit.choose("were played");
  assert.ok((await visit.shown(".solving .towers")).includes("none"));
});
