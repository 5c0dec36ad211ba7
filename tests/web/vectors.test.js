// Every note and picture that all versions must read. tests/vectors/README.md gives their form.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { useBrowser } from "./browser.js";
import { bech32 } from "./packages.js";

const test = useBrowser();
const STATUSES = { ok: 0, damaged: 1, "needs-key": 3, "wrong-key": 4, unsupported: 5 };
const ALPHABETS = { digits: "4", letters: "5", alnum: "6", ascii: "7" };

const spell = (prefix, hex) => bech32.encode(prefix, bech32.toWords(Buffer.from(hex, "hex")));

function parse(path) {
  const [, head, towers] = /^(.*?)\n\n(.*)$/s.exec(readFileSync(path, "utf8"));
  const fields = head.split("\n").map((line) => /^([^:]+): ?(.*)$/s.exec(line).slice(1));
  return { ...Object.fromEntries(fields), towers };
}

function keyOf({ passphrase, identity, sender }) {
  if (identity === undefined) return passphrase === undefined ? undefined : { passphrase };
  const secretKey = spell("age-secret-key-", identity).toUpperCase();
  return { secretKey, publicKey: spell("age", sender) };
}

async function check(visit, vector) {
  const key = keyOf(vector);
  await visit.go("Read");
  await visit.press("Clear");
  await visit.set({ "Accept only a sealed note": key !== undefined });
  if (key === undefined) {
    await visit.set({ Alphabet: { value: ALPHABETS[vector.alphabet] ?? "0" } });
    if (!vector.alphabet) await visit.set({ "Take the towers as raw": "raw" in vector });
  }
  await visit.read({ "note.txt": vector.towers }, key);

  assert.equal(await visit.spy((spy) => spy.statuses.decode), STATUSES[vector.expect]);
  if (vector.expect === "ok") {
    assert.equal((await visit.messageBytes()).toString("hex"), vector.message);
  } else {
    assert.equal(await visit.message(), undefined);
    assert.notEqual(await visit.notice(), "");
  }
}

for (const folder of ["tests/vectors/notes", "tests/frozen/notes"].filter(existsSync)) {
  test(folder, async (visit, context) => {
    const names = readdirSync(folder).filter((name) => name.endsWith(".txt"));
    assert.ok(names.length > 0);
    for (const name of names)
      await context.test(name, () => check(visit, parse(join(folder, name))));
  });
}
