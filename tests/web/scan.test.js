// Scan, with Chromium's fake camera.

import assert from "node:assert/strict";
import { test as plainTest } from "node:test";
import { stillWanted, worthKeeping } from "../../src/web/page/read/scanned.js";
import { useBrowser } from "./browser.js";
import { BLANK, film, frameOf, withGlare } from "./camera.js";
import { isInView } from "./in-view.js";
import { encode, hstego, makeKeyPair } from "./program.js";

const test = useBrowser();
const LONG = "The quick brown fox jumps over the lazy dog. ".repeat(3);
const { "note.pdf": twoPages } = encode(LONG, "--sheet", "--unmarked", "-o", "note.pdf").made;
const chips = (visit) => visit.section.locator(".chips span").allTextContents();

/** Presses Scan. Returns a function that tells whether the camera is on. */
async function startScan(visit, words = /./) {
  await visit.go("Read");
  await visit.button("Scan").click();
  await visit.section.locator(".scan p").getByText(words).waitFor();
  const track = await visit.page.waitForFunction(
    () => document.querySelector("video").srcObject?.getTracks()[0],
  );
  return () => track.evaluate(({ readyState }) => readyState === "live");
}

test("towers add up over frames and pages, until the note holds", async (visit) => {
  const [first, second] = [1, 2].map((page) => frameOf(twoPages, page));
  film(withGlare(first, 0.3), BLANK, withGlare(first, 0.6), second);
  await visit.go("Read");
  await visit.press("Scan");
  assert.equal(await visit.message(), LONG);
  assert.deepEqual(await chips(visit), ["scan"]);
  assert.equal(await visit.shown(".scan"), undefined);
});

test("it shows what is wanted, and loses nothing when it is stopped or left", async (visit) => {
  const [first, second] = [1, 2].map((page) => frameOf(twoPages, page));
  film(withGlare(first, 0.3));
  let isOn = await startScan(visit, /^Still wanted: page 1 \(\d+ towers\) and page 2\.$/);
  const [wanted] = /\d+(?= towers)/.exec(await visit.shown(".scan p"));
  assert.equal(await visit.section.locator(".scan i:not(.clear)").count(), Number(wanted));
  for (const part of ["video", ".scan > button", ".scan ul"])
    assert.ok(await visit.section.locator(part).evaluate(isInView), part);
  await visit.press("Done");
  assert.equal(await isOn(), false);
  assert.equal(await visit.message(), undefined);

  film(withGlare(first, 0.6));
  isOn = await startScan(visit, /^Still wanted: page 2\.$/);
  await visit.go("Play");
  assert.equal(await isOn(), false);

  film(second);
  await visit.go("Read");
  await visit.press("Scan");
  assert.equal(await visit.message(), LONG);
  assert.deepEqual(await chips(visit), ["scan", "scan (2)", "scan (3)"]);
});

test("it stops at a note that it can't open, and does not take it for the last", async (visit) => {
  const [alice, bob] = [makeKeyPair(), makeKeyPair()];
  const flags = [
    "-m",
    "Hi",
    "-i",
    "key",
    "-r",
    bob.publicKey,
    "--sheet",
    "--unmarked",
    "-o",
    "note.pdf",
  ];
  film(frameOf(hstego(["encode", ...flags], { key: alice.file }).made["note.pdf"], 1));
  await visit.read(encode("An earlier note", "-o", "old.svg").made);
  await visit.press("Scan");
  assert.equal(await visit.message(), "An earlier note");
  assert.equal(await visit.shown(".unlock h2"), "This note may be sealed");
});

test("a glimpse of another note neither blocks the right one nor stays", async (visit) => {
  const { made } = encode(LONG.toUpperCase(), "--sheet", "--unmarked", "-o", "note.pdf");
  const stranger = frameOf(made["note.pdf"], 2);
  film(stranger, stranger, frameOf(twoPages, 1), frameOf(twoPages, 2));
  await visit.go("Read");
  await visit.press("Scan");
  assert.deepEqual(await visit.messages(), [LONG]);
  assert.equal(await visit.section.locator(".note").count(), 1);
});

test("a page that is to be retaken is forgotten", async (visit) => {
  film(frameOf(twoPages, 1));
  await startScan(visit, /^Still wanted: page 2\.$/);
  await visit.spy((spy) => (spy.held = []));
  await visit.page.waitForFunction(() => window.spy.held.length > 0);
  await visit.button("Retake page 1").click();
  await visit.press("Done");
  await visit.spy((spy) => spy.release());
  assert.deepEqual(await chips(visit), []);
});

test("a camera that is refused or dies is said to, until it starts", async (visit) => {
  await visit.page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => {
      delete navigator.mediaDevices.getUserMedia;
      return Promise.reject(new DOMException("", "NotAllowedError"));
    };
  });
  await visit.go("Read");
  await visit.press("Scan");
  assert.match(await visit.notice(), /may not use the camera/);
  assert.equal(await visit.shown(".scan"), undefined);

  film(frameOf(twoPages, 1));
  await startScan(visit, /^Still wanted: page 2\.$/);
  assert.equal(await visit.notice(), "");
  await visit.page.evaluate(() => document.querySelector("video").srcObject.getTracks()[0].stop());
  await visit.settle();
  assert.match(await visit.notice(), /^The camera has stopped/);
  assert.deepEqual(await chips(visit), ["scan"]);
});

/** `cells` has a 1 for each tower that is clear. */
function seen(number, total, cells, frames = 1) {
  const page = { number, total, isWhole: total > 0, disks: 8, cells: [...cells].map(Number) };
  return { page, frames, lastFrame: 0 };
}

plainTest("stray frames can't crowd out a page that was held still", () => {
  const steady = seen(0, 0, "11", 2);
  const kept = worthKeeping([steady, ...Array.from({ length: 50 }, () => seen(0, 0, "11"))]);
  assert.deepEqual([kept[0], kept.length], [steady, 3]);
});

plainTest("what is wanted fits a few lines", () => {
  assert.equal(stillWanted(seen(1, 1, "10"), []), "Still wanted: 1 tower.");
  assert.equal(
    stillWanted(seen(2, 30, "11"), []),
    "Still wanted: page 1, page 3, page 4, page 5 and 25 more pages.",
  );
});
