// Becoming friends is one link each way.

import assert from "node:assert/strict";
import { PHONE, useBrowser } from "./browser.js";
import { host, hostSite } from "./host.js";
import { decode, hstego, makeKeyPair } from "./program.js";

const test = useBrowser();
const alice = makeKeyPair();
const names = (visit) => visit.section.locator(".friends bdi").allTextContents();
const fromAlice = (message, to) =>
  hstego(["encode", "-m", message, "-i", "key", "-r", to], { key: alice.file }).text;
const clipboard = (visit) => visit.page.evaluate(() => navigator.clipboard.readText());
const allowClipboard = (visit) =>
  visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);

/** Runs in the page: a phone's share sheet, in a browser that promises nothing of its storage. */
function beAPhone() {
  window.taps = 0;
  addEventListener("pointerdown", () => window.taps++);
  if (navigator.storage) navigator.storage.persist = async () => false;
  navigator.canShare = () => true;
  navigator.share = async ({ url }) => {
    if (!navigator.userActivation.isActive) throw new DOMException("no tap", "NotAllowedError");
    window.sent = url;
  };
}

test(
  "from an invitation to the first note takes five taps on the page, and a later note one",
  async (visit, context) => {
    const { url } = await hostSite(context);
    const taps = () => visit.page.evaluate(() => window.taps);
    async function pasteNote(message, to) {
      await visit.page.evaluate(
        (text) => navigator.clipboard.writeText(text),
        fromAlice(message, to),
      );
      const { y, height } = await visit.button("Paste").boundingBox();
      assert.ok(y > 0 && y + height < PHONE.viewport.height * 0.8, "it needs no scrolling");
      await visit.button("Paste").tap();
      await visit.section.getByText(message).waitFor();
      assert.equal(await visit.shown(".opened h2"), "From alice");
    }
    await allowClipboard(visit);
    await visit.page.addInitScript(beAPhone);

    await visit.load(url, `#invite=${alice.publicKey}`);
    await visit.field("Who sent it").tap();
    await visit.page.keyboard.type("alice");
    await visit.button("Accept and remember").tap();
    await visit.button("Save my backup").tap();
    await visit.page.getByRole("button", { name: "Yes, send my invitation" }).tap();
    await visit.button("Paste").waitFor();
    const [site, key] = (await visit.page.evaluate(() => window.sent)).split("#invite=");
    assert.equal(site, url);
    await pasteNote("The first", key);
    assert.equal(await taps(), 5);

    await visit.page.goto("about:blank");
    await visit.load(url, "#read");
    await pasteNote("A later one", key);
    assert.equal(await taps(), 1);
  },
  PHONE,
);

test(
  "an invitation adds nobody unasked, stays until it is answered, and offers a backup",
  async (visit, context) => {
    const { asked, url } = await host(context);
    const bob = makeKeyPair();
    await allowClipboard(visit);
    await visit.load(url, `#invite=${alice.publicKey}`);
    await visit.press("Answer anonymously");
    await visit.set({ "Your message": "Hello" });
    await visit.press("Seal the note");
    assert.equal(decode(await visit.towersAsText(), ["-i", "k"], { k: alice.file }).text, "Hello");

    await visit.page.reload();
    await visit.go("Friends");
    await visit.pick("I have a backup", { key: bob.file });
    await visit.answer("It is my own");
    await visit.set({ "Who sent it": "alice" });
    assert.deepEqual(await names(visit), []);
    await visit.press("Accept, but store nothing");
    await visit.press("Send my invitation");
    assert.deepEqual(await names(visit), ["alice"]);
    assert.equal(await clipboard(visit), `${url}#invite=${bob.publicKey}`);
    assert.equal(await visit.page.evaluate(() => localStorage.length), 0);

    await visit.go("Read");
    await visit.press("Paste");
    await visit.section.getByText("This is your own invitation").waitFor();
    await visit.page.goto(`${url}#invite=${alice.publicKey.slice(0, -5)}`);
    await visit.section.getByText("not valid").waitFor();
    assert.equal(await visit.field("Who sent it").isVisible(), false);
    assert.deepEqual([...new Set(asked)], ["/hstego.html"]);
  },
  PHONE,
);

test("a link that is added by hand is answered too", async (visit) => {
  const link = `Join me: https://example.org/towers/#invite=${alice.publicKey}!`;
  await visit.befriend(makeKeyPair().file, { alice: link });
  assert.deepEqual(await names(visit), ["alice"]);
  assert.ok(await visit.button("Send my invitation").isVisible());
});
