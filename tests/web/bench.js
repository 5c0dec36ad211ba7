// `make bench-web`: how long a person waits for the page, beside the program on the same job.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PAGE, launch, open } from "./browser.js";
import { decode, encode, hstego } from "./program.js";

const RUNS = 5;
const MESSAGE = "Meet at the old oak at noon";
const PASSPHRASE = "open sesame";
const KEY_FLAGS = ["--passphrase-file", "key"];
const picture = encode(MESSAGE, "-o", "note.png").made;
const seal = () => hstego(["encode", "-m", MESSAGE, ...KEY_FLAGS], { key: PASSPHRASE });
const sealed = seal().text;

/** `prepare` is not timed. */
const JOBS = {
  "Load, and write a first note": {
    async page(visit) {
      await visit.page.reload();
      await visit.set({ "Your message": MESSAGE });
      assert.match(await visit.shown(".summary"), /^33 towers/);
    },
    program: () => encode(MESSAGE, "-f", "svg"),
  },
  "Open with a passphrase": {
    async prepare(visit) {
      await visit.read(sealed);
      await visit.set({ Passphrase: PASSPHRASE });
    },
    async page(visit) {
      await visit.press("Open the note");
      assert.equal(await visit.message(), MESSAGE);
    },
    program: () => decode(sealed, KEY_FLAGS, { key: PASSPHRASE }),
  },
  "Read a PNG": {
    prepare: (visit) => visit.go("Read"),
    async page(visit) {
      await visit.pick("Open", picture);
      assert.equal(await visit.message(), MESSAGE);
    },
    program: () => decode(picture),
  },
};

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(2);
const megabytes = (bytes) => `${(bytes.length / 1e6).toFixed(2)} MB`;

const browser = await launch();
const page = readFileSync(PAGE);
console.log(`${megabytes(page)}, or ${megabytes(gzipSync(page))} with gzip`);
console.log(`Chromium ${browser.version()}; the median of ${RUNS} runs, in seconds\n`);
console.log("| Job | Page | Program |\n| --- | --- | --- |");
for (const [name, job] of Object.entries(JOBS)) {
  const times = { page: [], program: [] };
  for (let run = 0; run < RUNS; run++) {
    const visit = await open(browser);
    await job.prepare?.(visit);
    times.page.push(await secondsOf(() => job.page(visit)));
    await visit.page.context().close();
    times.program.push(await secondsOf(job.program));
  }
  console.log(`| ${name} | ${median(times.page)} | ${median(times.program)} |`);
}
await browser.close();
