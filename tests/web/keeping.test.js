// A key is never lost or stored by accident.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, useBrowser } from "./browser.js";
import { host } from "./host.js";
import { Home, makeKeyPair } from "./program.js";

const test = useBrowser();
const [alice, bob, carol] = [makeKeyPair(), makeKeyPair(), makeKeyPair()];
const frozen = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url));

const ownKey = (visit) => visit.shown(".identity .code");
const names = (visit) => visit.section.locator(".friends bdi").allTextContents();
const stored = (visit) => visit.page.evaluate(() => Object.values(localStorage).join());

async function remember(visit) {
  await visit.field("Remember").locator("..").click();
  await visit.settle();
}

/** Loads the page with this item in a storage that the browser will keep, or will not. */
async function loadWith(visit, context, item, isPersistent) {
  await visit.page.addInitScript(
    (is) => (navigator.storage.persist = async () => is),
    isPersistent,
  );
  await visit.load((await host(context)).url, "#friends");
  await visit.page.evaluate((text) => localStorage.setItem("hstego-keyring", text), item);
  await visit.page.reload();
}

test("a new key is only handed out once it is kept, and the program can use its backup", async (visit, context) => {
  await visit.load(visit.url, "#keys");
  await visit.press("Make my key");
  await visit.befriend(undefined, { Zoë: bob.publicKey });
  await visit.choose("A group");
  await visit.set({ Name: "club" });
  await visit.press("Add the group");

  // The page can't tell a refused download from one that arrived.
  await visit.download("Save a backup");
  await visit.answer("No");
  assert.equal(await ownKey(visit), undefined);
  const asked = visit.page.waitForEvent("dialog");
  await visit.page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();

  const backup = await visit.download("Save a backup");
  await visit.answer("Yes, I have it");
  const publicKey = await ownKey(visit);
  assert.equal(await stored(visit), "");

  const home = new Home(context, Object.values(backup)[0]);
  assert.equal(home.hstego("me").trim(), publicKey);
  assert.equal(home.modeOf("identity"), 0o600);
  for (const [flags, origin] of [
    [["-r", "Zoë"], "From you, to Zoë"],
    [["-r", "club"], "In club"],
    [["--anonymous", "-r", "club"], "Anonymous, to club"],
    [["-r", publicKey], "From you, to yourself"],
  ]) {
    await visit.read(home.hstego("encode", ...flags, "-m", "Noon?"));
    assert.deepEqual([await visit.shown(".opened h2"), await visit.message()], [origin, "Noon?"]);
  }

  await visit.page.reload();
  await visit.go("Friends");
  await visit.deliver("drop", backup);
  assert.deepEqual([await ownKey(visit), await names(visit)], [publicKey, ["club", "Zoë"]]);
});

test(
  "a double tap neither stores a key nor destroys one",
  async (visit) => {
    async function tapTwice(name, pauseMs) {
      await visit.button(name).click({ trial: true });
      const { x, y, width, height } = await visit.button(name).boundingBox();
      const point = [x + width / 2, y + height / 2];
      await visit.page.touchscreen.tap(...point);
      await visit.settle();
      await visit.page.waitForTimeout(pauseMs);
      const under = await visit.page.evaluate(
        (at) => document.elementFromPoint(...at).closest("button, label")?.textContent,
        point,
      );
      assert.equal(under, undefined, `after ${name}`);
      await visit.page.touchscreen.tap(...point);
    }
    await visit.go("Friends");
    await tapTwice("Make my key", 1000);
    await visit.befriend(undefined, { bob: bob.publicKey });
    await tapTwice("Forget", 0);
    await visit.answer("Keep them");
    await tapTwice("Remove bob…", 0);
    await visit.answer("Keep it");
    assert.deepEqual([await stored(visit), await names(visit)], ["", ["bob"]]);
  },
  PHONE,
);

test(
  "version 1's storage opens, and seals once the key is safe from the browser's tidying",
  async (visit, context) => {
    await loadWith(visit, context, String(frozen("storage.json")), false);
    await visit.read(String(frozen("from-bob.txt")));
    assert.equal(await visit.message(), "Noon?");
    async function reply() {
      await visit.go("Friends");
      await visit.press("Write to bob");
      await visit.set({ "Your message": "Yes" });
      await visit.press("Seal the note");
    }
    await reply();
    assert.match(await visit.notice(), /first save a backup/);
    assert.equal(await visit.shown(".preview"), undefined);

    await visit.go("Friends");
    await visit.download("Save a backup");
    await visit.answer("Yes, I have it");
    await visit.page.reload();
    await reply();
    assert.match(await visit.shown(".summary"), /sealed for bob/);
  },
  PHONE,
);

test("a backup says what it restored, and what it did not", async (visit) => {
  const backup = frozen("backup.tar");
  const open = (bytes) => visit.pick("Open a backup or key file", { "b.tar": bytes });
  await visit.go("Friends");
  for (const past of [0, 20]) {
    await open(backup.subarray(0, backup.indexOf("hstego/groups/club") + (past && 512 + past)));
    assert.match(await visit.notice(), /^Restored: your key, bob\.\n[^]*b.tar is cut off/);
  }
  await open(
    Buffer.from(backup).fill(
      "x",
      backup.indexOf("friends/bob") + 520,
      backup.indexOf("friends/bob") + 530,
    ),
  );
  assert.match(await visit.notice(), /^Restored: your key, club\.\nNot restored, bob: /);
  await open(backup);
  assert.equal(await visit.notice(), "Restored: your key, bob, club.");
  assert.deepEqual(await names(visit), ["bob", "club"]);
});

test("a key file is not taken for one's own unasked", async (visit) => {
  await visit.go("Friends");
  await visit.pick("Open a backup or key file", { "club.key": carol.file });
  await visit.answer("It is a group’s");
  await visit.set({ Name: "club" });
  await visit.press("Add the group");
  assert.deepEqual([await ownKey(visit), await names(visit)], [undefined, ["club"]]);
});

test(
  "damaged storage is said to be, and is not written over",
  async (visit, context) => {
    const item = String(frozen("storage.json")).replace(/("bob","publicKey":"age1).../, "$1bbb");
    const banner = visit.page.locator("#damage");
    await loadWith(visit, context, item, true);
    await banner.getByText(/^bob: /i).waitFor();
    await visit.befriend(undefined, { carol: carol.publicKey });
    assert.deepEqual([await stored(visit), await names(visit)], [item, ["club"]]);

    await banner.getByText("Delete the damaged part", { exact: true }).click();
    await visit.answer("Delete it");
    assert.deepEqual([await banner.isVisible(), await names(visit)], [false, ["club"]]);
    assert.ok(await ownKey(visit));

    await loadWith(visit, context, item.slice(0, 100), true);
    await banner.getByText("None of it can be read").waitFor();
    await visit.press("Make my key");
    assert.equal(await stored(visit), item.slice(0, 100));
  },
  PHONE,
);

test(
  "what is remembered is shared by tabs, until any of them forgets it",
  async (visit, context) => {
    await visit.load((await host(context)).url);
    const [early, stranger] = [await visit.newTab(), await visit.newTab()];
    await early.befriend(alice.file, { carol: carol.publicKey });
    await stranger.befriend(carol.file, {});
    await visit.befriend(alice.file, { bob: bob.publicKey });
    await remember(visit);
    async function forget(tab) {
      await tab.press("Forget");
      await tab.answer("Forget my key and friends");
    }

    await forget(stranger);
    assert.match(await stranger.notice(), /This is another/);
    await stranger.befriend(undefined, { carol: carol.publicKey });
    await visit.press("Remove bob…");
    await visit.answer("Remove bob");
    await visit.page.reload();
    await visit.button("Write to carol").waitFor();
    assert.deepEqual([await ownKey(visit), await names(visit)], [alice.publicKey, ["carol"]]);

    await forget(early);
    assert.deepEqual([await stored(early), await names(early)], ["", []]);
    await visit.button("Make my key").waitFor();
  },
  PHONE,
);

test(
  "storage that is refused is said to be, and loses nothing",
  async (visit) => {
    await visit.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    );
    await visit.page.reload();
    await visit.befriend(alice.file, { bob: bob.publicKey });
    await remember(visit);
    assert.match(await visit.notice(), /won’t let the page store/);
    assert.equal(await visit.field("Remember").isChecked(), false);
    assert.deepEqual(await names(visit), ["bob"]);
  },
  PHONE,
);
