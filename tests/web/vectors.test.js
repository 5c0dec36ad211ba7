// Every note, coding and picture that all versions must read. tests/vectors/README.md gives their form.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { useBrowser } from "./browser.js";
import { bech32, sodium } from "./packages.js";
import { hstego } from "./program.js";

const test = useBrowser();
const STATUSES = { ok: 0, damaged: 1, "needs-key": 3, "wrong-key": 4, unsupported: 5 };
const ALPHABETS = { digits: 4, letters: 5, alnum: 6, ascii: 7 };
const PICTURES = "tests/frozen/pictures";
const PACKED_LABEL = Buffer.from("hstego v1 packed");
const PACKED_WITH_MODEL = Buffer.of(0xf9, 0x02);

const spell = (prefix, hex) => bech32.encode(prefix, bech32.toWords(Buffer.from(hex, "hex")));

function parse(path) {
  const [, head, towers] = /^(.*?)\n\n(.*)$/s.exec(readFileSync(path, "utf8"));
  const fields = head.split("\n").map((line) => /^([^:]+): ?(.*)$/s.exec(line).slice(1));
  return { ...Object.fromEntries(fields), towers };
}

/** Without a sender, the note is read as an anonymous one. */
function keysOf({ passphrase, identity, sender }) {
  if (passphrase !== undefined) return { key: { passphrase } };
  if (identity === undefined) return {};
  const secretKey = spell("age-secret-key-", identity).toUpperCase();
  if (sender === undefined) return { contacts: [{ kind: "identity", name: "", key: secretKey }] };
  return { key: { secretKey, publicKey: spell("age", sender) } };
}

async function checkNote(visit, vector) {
  const settings = {
    ...keysOf(vector),
    characters: vector.characters,
    disks: vector.disks && Number(vector.disks),
    asksLeft: "left" in vector,
    alphabet: ALPHABETS[vector.alphabet],
    raw: "raw" in vector,
  };
  const { status, bytes } = await visit.run("decode", settings, vector.towers);
  // A contact's key that doesn't fit is no wrong key, since another may.
  const isUnopened = settings.contacts && vector.expect === "wrong-key";
  assert.equal(status, STATUSES[isUnopened ? "needs-key" : vector.expect]);
  if (vector.expect === "ok") assert.equal(bytes.toString("hex"), vector.message);
}

/** The towers of a packed note with this coded body, put together as docs/format.md says. */
function towersOfBody(body) {
  const start = Buffer.concat([PACKED_WITH_MODEL, body]);
  const hash = sodium.crypto_generichash(32, Buffer.concat([PACKED_LABEL, start]));
  const note = Buffer.concat([start, hash.subarray(0, 4)]);
  return hstego(["encode", "note", "--raw", "-f", "word"], { note }).text;
}

async function checkCoding(visit, path) {
  const message = readFileSync(path);
  const body = readFileSync(path.replace(/message$/, "body"));
  const towers = towersOfBody(body);
  assert.deepEqual((await visit.run("decode", {}, towers)).bytes, message);

  const written = await visit.run("encode", { compress: true, format: "word" }, message);
  const { text } = hstego(["encode", "message", "--compress", "-f", "word"], { message });
  assert.equal(String(written.bytes), text);
}

function testEach(folder, ending, checkOne) {
  test(folder, async (visit, context) => {
    const names = readdirSync(folder).filter((name) => name.endsWith(ending));
    assert.ok(names.length > 0);
    for (const name of names) await context.test(name, () => checkOne(visit, join(folder, name)));
  });
}

for (const folder of ["tests/vectors/notes", "tests/frozen/notes"].filter(existsSync))
  testEach(folder, ".txt", (visit, path) => checkNote(visit, parse(path)));

testEach("tests/vectors/model", ".message", checkCoding);

test(PICTURES, async (visit, context) => {
  const rows = readFileSync(join(PICTURES, "expected.tsv"), "utf8").split("\n").filter(Boolean);
  assert.ok(rows.length > 0);
  for (const [names, message] of rows.map((row) => row.split("\t"))) {
    await context.test(names, async () => {
      const files = names.split(" ").map((name) => [name, readFileSync(join(PICTURES, name))]);
      // Two are bare notes that are read raw: one has no towers, and one may be a puzzle.
      const raw = ["empty.svg", "sheet.svg"].includes(names);
      await visit.read(Object.fromEntries(files), undefined, { "Take the towers as raw": raw });
      assert.equal(await visit.message(), message || "It is empty.");
    });
  }
});
