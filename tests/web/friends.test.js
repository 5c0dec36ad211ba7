// Friends: the list of names, and what Read and Write do with it.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { decode, encode, hstego, makeKeyPair } from "./program.js";

const test = useBrowser();
const [alice, bob, carol] = [makeKeyPair(), makeKeyPair(), makeKeyPair()];

const ownKey = (visit) => visit.shown(".identity .code");
const names = (visit) => visit.section.locator(".friends bdi").allTextContents();
const heading = (visit) => visit.shown(".opened h2");
const sealed = (message, from, to) =>
  hstego(["encode", "-m", message, "-i", "key", "-r", to.publicKey], { key: from.file }).text;

async function seal(visit, message) {
  await visit.page.getByRole("region", { name: "Write", exact: true }).waitFor();
  await visit.set({ "Your message": message });
  await visit.press("Seal the note");
  return visit.towersAsText();
}

test("Read says who wrote, and Reply answers them", async (visit) => {
  await visit.read(sealed("Noon?", bob, alice));
  assert.equal(await visit.shown(".unlock h2"), "This note may be sealed");
  await visit.befriend(alice.file, { carol: carol.publicKey, bob: bob.publicKey });
  await visit.go("Read");
  assert.deepEqual([await heading(visit), await visit.message()], ["From bob", "Noon?"]);

  await visit.press("Reply");
  const reply = await seal(visit, "Yes");
  assert.equal(
    decode(reply, ["-i", "key", "--from", alice.publicKey], { key: bob.file }).text,
    "Yes",
  );

  for (const [towers, origin] of [
    [hstego(["encode", "-m", "Hi", "--anonymous", "-r", alice.publicKey]).text, "Anonymous"],
    [encode("From bob", "--check").text, "Unsealed, and checked"],
    [encode("From bob", "--raw").text, "Unsealed, with no check"],
  ]) {
    await visit.read(towers);
    assert.equal(await heading(visit), origin);
    assert.equal(await visit.button("Reply").isVisible(), false);
  }

  await visit.read(sealed(carol.file.toString().replace(/^/, "# club\n"), bob, alice));
  assert.doesNotMatch(await visit.message(), /AGE-SECRET/);
  await visit.press("Join the group");
  await visit.set({ Name: "club" });
  await visit.press("Add the group");
  assert.match(await visit.notice(), /already have that key, as carol/);
});

test("what can't be a friend is refused, and a secret is never shown", async (visit) => {
  await visit.befriend(alice.file, { bob: bob.publicKey });
  for (const [name, key, words] of [
    ["myself", alice.publicKey, /your own key/],
    ["robert", bob.publicKey, /already have that key, as bob/],
    ["BOB", carol.publicKey, /is taken/],
    ["../carol", carol.publicKey, /can.t be a name/],
    ["carol", carol.publicKey.slice(0, -1), /not valid/],
  ]) {
    await visit.befriend(undefined, { [name]: key });
    assert.match(await visit.notice(), words);
  }

  const field = visit.field("Public key");
  await field.fill(carol.secretKey);
  assert.equal(await field.inputValue(), "");
  await visit.pick("Take the key from a file", { "carol.key": carol.file });
  assert.match(await visit.notice(), /secret key/);
  assert.equal(await field.inputValue(), "");
  const asPowerShellSaves = Buffer.from(`\ufeffPublic key: ${carol.publicKey}\r\n`, "utf16le");
  await visit.deliver("drop", { "carol.pub": asPowerShellSaves }, { target: field });
  await visit.press("Add the friend");
  assert.deepEqual(await names(visit), ["bob", "carol"]);

  await visit.pick("Open a backup or key file", { other: makeKeyPair().file });
  await visit.answer("It is my own");
  assert.match(await visit.notice(), /already another key/);
  assert.equal(await ownKey(visit), alice.publicKey);

  await visit.read({ "alice.key": Buffer.from(`\ufeff${alice.file}`, "utf16le") });
  assert.match(await visit.notice(), /^alice.key: that is a secret key/);
});
