// Keys: made here or by the program, they serve both.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { decode, hstego, makeKeyPair } from "./program.js";

const test = useBrowser();
const friend = makeKeyPair();

test("a new pair is saved as the program's key file, and is ready in Write", async (visit) => {
  await visit.go("Keys");
  await visit.press("Make a key pair");
  const publicKey = await visit.shown(".message");
  const saved = await visit.download("Save the key file");
  assert.equal(hstego(["keygen", "-y", "hstego-key.txt"], saved).text, `${publicKey}\n`);

  await visit.write("Hi");
  await visit.choose("Keys");
  await visit.pick("Open your friend’s key file", { "friend.pub": `${friend.publicKey}\n` });
  await visit.press("Seal the note");
  const towers = await visit.towersAsText();
  assert.equal(decode(towers, ["-i", "key", "--from", publicKey], { key: friend.file }).text, "Hi");
});

test("a pair that was not saved is only replaced on request", async (visit) => {
  await visit.go("Keys");
  await visit.press("Make a key pair");
  const first = await visit.shown(".message");
  await visit.press("Make a key pair");
  assert.equal(await visit.shown(".message"), first);
  await visit.press("Replace it anyway");
  assert.notEqual(await visit.shown(".message"), first);
});

test("the program's key file opens, and another file is refused", async (visit) => {
  await visit.go("Keys");
  await visit.pick("Open a key file", { "friend.pub": friend.publicKey });
  assert.match(await visit.notice(), /secret key/);
  assert.equal(await visit.shown(".pair"), undefined);
  await visit.pick("Open a key file", { "friend.key": friend.file });
  assert.equal(await visit.shown(".message"), friend.publicKey);
});
