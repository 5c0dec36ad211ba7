// Saving, sharing and printing what was written.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { useBrowser } from "./browser.js";
import { decode } from "./program.js";

const test = useBrowser();
// With towers this tall, a short message fills many pages.
const TALL = { Disks: 64 };
const FOX = "The quick brown fox jumps over the lazy dog. ";

async function pageCount(visit) {
  return Number(/of (\d+)/.exec(await visit.shown(".pager span"))[1]);
}

/** What the browser's own Print gives. */
async function printed(visit) {
  const input = await visit.page.pdf({ preferCSSPageSize: true });
  const info = String(execFileSync("pdfinfo", ["-"], { input }));
  return {
    pdf: input,
    sheets: Number(/Pages: +(\d+)/.exec(info)[1]),
    paper: /Page size:.*\((\w+)\)/.exec(info)?.[1],
    text: String(execFileSync("pdftotext", ["-layout", "-", "-"], { input })),
  };
}

/** Gives the page a share sheet, which keeps what it gets in `window.shared`. */
function addShareSheet(visit, { takesFiles }) {
  return visit.page.evaluate((files) => {
    window.shared = [];
    navigator.canShare = (content) => files || !content.files;
    navigator.share = async (content) =>
      window.shared.push(content.text ?? content.files.map((file) => file.name));
  }, takesFiles);
}

test("two notes, a worksheet and its answers all get names of their own", async (visit) => {
  const names = [];
  const save = async () => names.push(...Object.keys(await visit.download("Save SVG")));
  for (const message of ["one", "two"]) {
    await visit.write(message);
    await save();
  }
  await visit.choose("Worksheet");
  await save();
  await visit.set({ "Fill in the answers": true });
  await save();
  assert.equal(new Set(names).size, 4);
  const kinds = names.map((name) => name.replace(/-\d{8}-\d{6}\.svg$/, ""));
  assert.deepEqual(kinds, ["towers", "towers", "worksheet", "answers"]);

  await visit.set({ "Your message": "three" });
  assert.equal(await visit.field("Fill in the answers").isChecked(), false);
});

test("saving shows progress, ignores a second tap, and can be cancelled", async (visit) => {
  const saved = [];
  visit.page.on("download", (file) => saved.push(file.suggestedFilename()));
  await visit.write(FOX.repeat(20), TALL);
  const pages = await pageCount(visit);
  await visit.button("Save SVG").dblclick();
  await visit.section.getByText(new RegExp(`Saving page [3-9] of ${pages}`)).waitFor();
  await visit.press("Cancel");

  const [, done] = /^Stopped after page (\d+)/m.exec(await visit.notice());
  assert.ok(done < pages);
  while (saved.length < done) await visit.page.waitForEvent("download");
  assert.deepEqual(
    saved.map((name) => name.slice(-6, -4)),
    Array.from({ length: done }, (_, page) => String(page + 1).padStart(2, "0")),
  );
});

test("saving stops when the note is changed or is to be sealed", async (visit) => {
  // The page clicks a link for each file, so this counts them at the moment that they leave.
  await visit.page.evaluate(() => {
    window.saves = { all: 0 };
    HTMLAnchorElement.prototype.click = () => window.saves.all++;
    addEventListener("input", () => (window.saves.atChange = window.saves.all));
  });
  for (const change of [
    () => visit.set({ "Your message": "x" }),
    () => visit.choose("Passphrase"),
  ]) {
    await visit.write(FOX.repeat(20), TALL);
    await visit.button("Save SVG").click();
    await visit.section.getByText(/Saving page [2-9] of/).waitFor();
    await change();
    const { all, atChange } = await visit.page.evaluate(() => window.saves);
    assert.equal(all, atChange);
    assert.match(await visit.page.locator("#toast").textContent(), /^Saving has stopped/);
  }
});

test.thorough("many pages are shared ten at a time, each from a fresh tap", async (visit) => {
  const shared = () => visit.page.evaluate(() => window.shared.splice(0));
  await addShareSheet(visit, { takesFiles: true });
  await visit.write(FOX.repeat(12), TALL);
  const pages = await pageCount(visit);
  await visit.press("Share");
  assert.deepEqual(await shared(), []);
  await visit.press("Share pages 1–10");
  await visit.press(`Share pages 11–${pages}`);
  assert.equal(new Set((await shared()).flat()).size, pages);

  await visit.write("Hi");
  await visit.press("Share");
  assert.match(String(await shared()), /^towers-[\d-]+\.png$/);

  await visit.page.evaluate(() =>
    Object.defineProperty(navigator, "userActivation", { value: { isActive: false } }),
  );
  await visit.press("Share");
  assert.deepEqual(await shared(), []);
  await visit.press("Share page 1");
  assert.equal((await shared()).length, 1);
});

test("where files can't be shared, only text offers it", async (visit) => {
  await addShareSheet(visit, { takesFiles: false });
  await visit.write("Hi");
  assert.equal(await visit.button("Share").isVisible(), false);
  const towers = await visit.towersAsText();
  await visit.press("Share");
  assert.deepEqual(await visit.page.evaluate(() => window.shared), [towers]);
});

test("a browser that hides its canvas gets a reason, and no file of noise", async (visit) => {
  await visit.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(8, 8);
  });
  visit.page.on("download", () => visit.mishaps.push("a download"));
  await visit.write("Hi");
  for (const button of ["Save PNG", "Copy"]) {
    await visit.press(button);
    assert.match(await visit.notice(), /fingerprinting.*save the SVG/, button);
  }
});

test("the browser's own Print gives the towers, and nothing that was typed", async (visit) => {
  await visit.write("Gate seven");
  await visit.choose("Text");
  await visit.set({ Paper: { value: "letter" } });
  const text = await printed(visit);
  assert.doesNotMatch(text.text, /Gate|hstego/);
  assert.equal(decode(text.text.replaceAll("\f", "")).text, "Gate seven");
  assert.equal(text.paper, "letter");

  await visit.choose("Passphrase");
  await visit.set({ Passphrase: "open sesame" });
  await visit.press("Show the passphrase");
  assert.equal((await printed(visit)).text.trim(), "There are no towers to print yet.");
});

test.thorough("each page of a picture or a worksheet takes one sheet", async (visit) => {
  const message = FOX.repeat(4);
  await visit.write(message);
  await visit.page.evaluate(() => void (window.print = () => (window.wasPrinted = true)));
  for (const look of ["Picture", "Worksheet"]) {
    await visit.choose(look);
    if (look === "Worksheet") await visit.press("Print");
    const { sheets, paper } = await printed(visit);
    assert.deepEqual([sheets, paper], [await pageCount(visit), "A4"], look);
  }
  assert.ok(await visit.page.evaluate(() => window.wasPrinted));
});
