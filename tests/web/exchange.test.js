// Notes made in the page and opened by the program, and the reverse.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { decode, encode, hstego, makeKeyPair, spoil } from "./program.js";

const test = useBrowser();
const MESSAGE = "Meet me at the café at noon, and bring the map 🗺\n";
const [alice, bob] = [makeKeyPair(), makeKeyPair()];

/** Notes that hold nothing random, so that both sides must write the very same towers. */
const KINDS = {
  checked: [{}, []],
  compressed: [{ Compress: true }, ["--compress"]],
  repaired: [{ "Towers to mend": 3 }, ["--repair=3"]],
  "compressed and repaired": [
    { Compress: true, "Towers to mend": 2 },
    ["--compress", "--repair=2"],
  ],
  "1 disk": [{ Disks: 1 }, ["-n", "1"]],
  "13 disks, numbered": [{ Disks: 13, "Number the towers": true }, ["-n", "13", "--numbered"]],
  "300 disks": [{ Disks: 300 }, ["-n", "300"]],
};

test.thorough("both ways: every kind of note", async (visit) => {
  for (const [kind, [options, flags]] of Object.entries(KINDS)) {
    await visit.write(MESSAGE, options);
    const towers = await visit.towersAsText();
    assert.equal(towers, encode(MESSAGE, "-f", "word", ...flags).text, kind);
    const undone = Object.entries(options).map(([label, value]) => [
      label,
      typeof value === "boolean" ? !value : "",
    ]);
    await visit.set(Object.fromEntries(undone));

    await visit.read(encode(MESSAGE, ...flags).text);
    assert.equal(await visit.message(), MESSAGE, kind);
  }
});

test.thorough("both ways: every notation", async (visit) => {
  for (const format of ["rods", "pegs", "word", "json", "art"]) {
    const { text } = encode(MESSAGE, "-f", format);
    await visit.write(MESSAGE);
    await visit.choose("Text");
    await visit.set({ Notation: { value: format } });
    assert.deepEqual(Object.values(await visit.download("Save")).map(String), [text]);
    await visit.read(text);
    assert.equal(await visit.message(), MESSAGE, format);
  }
});

test.thorough("both ways: an alphabet", async (visit) => {
  const { text } = encode("Old oak", "--alphabet", "letters", "-f", "word");
  await visit.write("Old oak", { Alphabet: { value: "5" } });
  assert.equal(await visit.towersAsText(), text);
  await visit.read(text);
  await visit.set({ Alphabet: { value: "5" } });
  assert.match(await visit.message(), /^OLD OAK\n?$/);
});

test.thorough("page to program: a passphrase, typed with a combining accent", async (visit) => {
  await visit.write(MESSAGE, {}, { passphrase: "cafe\u0301 au lait" });
  const opened = decode(await visit.towersAsText(), ["--passphrase-file", "pass"], {
    pass: "caf\u00e9 au lait\n",
  });
  assert.equal(opened.text, MESSAGE);
});

test("page to program: keys, padded", async (visit) => {
  const key = { secretKey: alice.secretKey, publicKey: bob.publicKey };
  await visit.write(MESSAGE, { "Pad to towers": 120 }, key);
  const towers = await visit.towersAsText();
  assert.equal(towers.trim().split("\n").length, 120);
  const opened = decode(towers, ["-i", "key", "--from", alice.publicKey], { key: bob.file });
  assert.equal(opened.text, MESSAGE);
});

test.thorough("page to program: keys, repaired and then damaged", async (visit) => {
  const key = { secretKey: alice.secretKey, publicKey: bob.publicKey };
  await visit.write(MESSAGE, { "Towers to mend": 2 }, key);
  const towers = spoil(await visit.towersAsText(), { damaged: [20], lost: [30] });
  const opened = decode(towers, ["-i", "key", "--from", alice.publicKey], { key: bob.file });
  assert.equal(opened.text, MESSAGE);
});

test.thorough(
  "program to page: keys, over several chunks of bytes that are not text",
  async (visit) => {
    const bytes = Buffer.from(Array.from({ length: 150_000 }, (_, at) => (at * at) % 251));
    const flags = ["encode", "in", "-i", "key", "-r", alice.publicKey, "-f", "word", "-o", "note"];
    const { made } = hstego(flags, { in: bytes, key: bob.file });
    await visit.read(made, { secretKey: alice.secretKey, publicKey: bob.publicKey });
    assert.match(await visit.message(), /^It is a file, of 150,000 bytes/);
    assert.deepEqual(await visit.messageBytes(), bytes);
  },
);

test.thorough("page to program: a file", async (visit) => {
  const bytes = Buffer.from([0, 255, 13, 10, 0]);
  await visit.pick("Hide a file", { "five.bin": bytes });
  assert.deepEqual(decode(await visit.towersAsText()).bytes, bytes);
});
