// Read keeps all that it is given, however it comes, until the person takes it away.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { encode } from "./program.js";

const test = useBrowser();
const LONG = "The quick brown fox jumps over the lazy dog. ".repeat(7);
const pages = Object.values(encode(LONG, "-o", "note.png").made);
const picture = (message) => encode(message, "-o", "note.png").made["note.png"];
const chips = (visit) => visit.section.locator(".chips span").allTextContents();

/** The picture with a grey band over one of its rows. */
async function smudged(visit, png) {
  const url = await visit.page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    context.drawImage(image, 0, 0);
    context.fillStyle = "grey";
    context.fillRect(width * 0.3, height * 0.4, width * 0.4, height * 0.15);
    return canvas.toDataURL();
  }, png.toString("base64"));
  return Buffer.from(url.split(",")[1], "base64");
}

test("pages add up, whatever comes between them", async (visit) => {
  const [first, second, ...rest] = pages;
  assert.ok(rest.length > 0);
  const stray = await visit.page.getByRole("heading", { level: 1 }).screenshot();
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);

  await visit.read(Object.fromEntries(rest.map((page, at) => [`${at + 3}.png`, page])));
  assert.match(await visit.notice(), /page.* missing.*another part/s);
  assert.doesNotMatch(await visit.notice(), /tower.* missing/);
  await visit.pick("Open", { "image.png": await smudged(visit, second), "stray.png": stray });
  await visit.field("The towers").press("Space");
  await visit.page.evaluate(() => navigator.clipboard.writeText(""));
  await visit.press("Paste");

  // A page that comes twice, and while another is being read.
  await visit.spy((spy) => (spy.held = []));
  await visit.deliver("drop", { "1.png": first }, { settles: false });
  await visit.deliver("paste", { "1.png": first }, { settles: false });
  await visit.spy((spy) => spy.release());
  await visit.settle();
  assert.equal(await visit.message(), undefined);

  await visit.pick("Photo", { "image.png": second });
  assert.equal(await visit.page.locator("[type=file]").getAttribute("capture"), "environment");
  assert.equal(await visit.message(), LONG);
  assert.match(await visit.notice(), /^stray.png: no /m);
  assert.deepEqual((await chips(visit)).slice(rest.length), [
    "image.png",
    "stray.png",
    "1.png",
    "1.png (2)",
    "image.png (2)",
  ]);

  await visit.press("Remove image.png (2)");
  assert.equal(await visit.message(), undefined);
  await visit.press("Clear");
  assert.deepEqual(await chips(visit), []);
});

test("pasted text is added to what is there, and so is a picture that comes with it", async (visit) => {
  const lines = encode("Gate 7, noon", "--numbered").text.split("\n");
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.read(lines.slice(0, 7).join("\n"));
  assert.equal(await visit.message(), undefined);

  const logo = await visit.page.getByRole("heading", { level: 1 }).screenshot();
  await visit.page.evaluate(
    ([text, bytes]) => {
      const image = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
      const item = { "text/plain": new Blob([text], { type: "text/plain" }), "image/png": image };
      return navigator.clipboard.write([new ClipboardItem(item)]);
    },
    [lines.slice(7).join("\n"), [...logo]],
  );
  await visit.press("Paste");
  assert.equal(await visit.message(), "Gate 7, noon");

  await visit.press("Clear");
  await visit.deliver("paste", { "image.png": picture("pasted") }, { text: "See the sheet" });
  assert.equal(await visit.message(), "pasted");
});

test("a second note is not taken for the first", async (visit) => {
  await visit.deliver("drop", { "one.png": picture("first") });
  await visit.go("Read");
  await visit.deliver("drop", { "two.png": picture("second") });
  assert.deepEqual(await visit.messages(), ["first", "second"]);
  await visit.press("Remove one.png");
  assert.equal(await visit.message(), "second");
});
