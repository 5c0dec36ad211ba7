// Pictures between the page and the program, by every way in and out.

import assert from "node:assert/strict";
import { THOROUGH, useBrowser } from "./browser.js";
import { decode, encode, hstego, makeKeyPair } from "./program.js";

const test = useBrowser();
const MESSAGE = "Third stair";
const LONG = "The quick brown fox jumps over the lazy dog. ".repeat(7);
const picture = (message, name, ...flags) => encode(message, "-o", name, ...flags).made;
const savedSvg = async (visit) => String(Object.values(await visit.download("Save SVG")));

for (const look of THOROUGH ? ["Picture", "Worksheet"] : ["Picture"]) {
  const flags = look === "Worksheet" ? ["--sheet"] : [];

  test(`page to program: ${look} as PNG and as SVG`, async (visit) => {
    await visit.write(MESSAGE);
    await visit.choose(look);
    await visit.set({ Title: "Round 2" });
    assert.equal(decode(await visit.download("Save PNG")).text, MESSAGE);
    assert.equal(
      await savedSvg(visit),
      encode(MESSAGE, "-f", "svg", "--title", "Round 2", ...flags).text,
    );
  });

  test(`program to page: ${look} as PNG and as SVG`, async (visit) => {
    for (const name of ["note.png", "note.svg"]) {
      await visit.read(picture(MESSAGE, name, ...flags));
      assert.equal(await visit.message(), MESSAGE, name);
    }
  });
}

test.thorough("a worksheet's answers are the program's", async (visit) => {
  const flags = ["--alphabet", "letters", "--sheet", "--answers", "answers.svg"];
  await visit.write("OAK", { Alphabet: { value: "5" } });
  await visit.choose("Worksheet");
  await visit.set({ "Fill in the answers": true });
  assert.equal(await savedSvg(visit), String(picture("OAK", "sheet.svg", ...flags)["answers.svg"]));
});

test.thorough("both ways: a sealed and repaired picture", async (visit) => {
  const [alice, bob] = [makeKeyPair(), makeKeyPair()];
  const key = { secretKey: alice.secretKey, publicKey: bob.publicKey };
  await visit.write(MESSAGE, { "Towers to mend": 2 }, key);
  const files = await visit.download("Save PNG");
  const opened = decode(files, ["-i", "key", "--from", alice.publicKey], { key: bob.file });
  assert.equal(opened.text, MESSAGE);

  const flags = ["-m", "Got it", "--repair", "-i", "key", "-r", alice.publicKey, "-o", "re.png"];
  await visit.read(hstego(["encode", ...flags], { key: bob.file }).made);
  assert.equal(await visit.message(), "Got it");
});

test.thorough("page to program: several pages", async (visit) => {
  const { length } = Object.keys(picture(LONG, "note.png"));
  assert.ok(length > 1);
  await visit.write(LONG);
  assert.equal(decode(await visit.download("Save PNG", length)).text, LONG);
});

test.thorough("a copied picture can be pasted", async (visit) => {
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.write(MESSAGE);
  await visit.press("Copy");
  await visit.go("Read");
  await visit.press("Paste");
  assert.equal(await visit.message(), MESSAGE);
});

test.thorough(
  "a JPEG screenshot of a phone's screen reads",
  async (visit) => {
    await visit.write(MESSAGE);
    await visit.section.getByRole("img").evaluate((image) => image.decode());
    await visit.section.getByRole("img").evaluate((image) => image.scrollIntoView());
    const screen = await visit.page.screenshot({ type: "jpeg", quality: 70 });
    await visit.read({ "screen.jpg": screen });
    assert.equal(await visit.message(), MESSAGE);
  },
  { deviceScaleFactor: 3 },
);
