// `make check-browsers`: writing, reading, sealing, saving and the site in Firefox and WebKit.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { hostSite } from "../host.js";
import { decode, encode, hstego, makeKeyPair } from "../program.js";
import { startFirefox } from "./firefox.js";
import { Session, until } from "./session.js";
import { startWebKit } from "./webkit.js";

const PAGE = pathToFileURL(resolve(process.env.HSTEGO_PAGE ?? "build/hstego.html")).href;
const MESSAGE = "Meet me at the café at noon";
const LONG = "The quick brown fox jumps over the lazy dog. ".repeat(3);
const PASSPHRASE = { flags: ["--passphrase-file", "pass"], files: { pass: "open sesame" } };

const pageCount = (session) =>
  session.evaluate(() => Number(document.querySelector(".preview img").alt.split(" ").pop()));

const EVERYWHERE = {
  async "text is written, saved and read"(session) {
    const { text } = encode(MESSAGE, "--check", "-f", "word");
    await session.fill("textarea", MESSAGE);
    await session.press("Text");
    assert.equal(await session.text(".preview pre"), text);
    assert.deepEqual(Object.values(await session.download("Save")).map(String), [text]);

    await session.press("Read");
    await session.fill("textarea", text);
    assert.equal(await session.text(".opened .message"), MESSAGE);
  },

  async "pages are saved as PNG and as SVG, and read back"(session) {
    await session.fill("textarea", LONG);
    const pages = await pageCount(session);
    assert.equal(decode(await session.download("Save SVG", pages)).text, LONG);
    const pictures = await session.download("Save PNG", pages);
    assert.equal(decode(pictures).text, LONG);

    await session.drop(pictures);
    assert.equal(await session.text(".opened .message"), LONG);
  },

  async "a PDF, a TIFF, mail and archives are read"(session) {
    const inputs = ["multi-page-tiff.tif", "mail-only-attachment.eml", "chat-export.zip"].map(
      (name) => readFileSync(new URL(`../../inputs/files/${name}`, import.meta.url)),
    );
    for (const file of [
      encode(MESSAGE, "-o", "a.pdf").made["a.pdf"],
      gzipSync(inputs[2]),
      ...inputs,
    ]) {
      await session.drop({ file });
      assert.equal(await session.text(".opened .message"), decode({ file }).text);
      await session.press("Clear");
    }
  },

  async "the site keeps a friend, and starts with no host"(session, context) {
    const site = await hostSite(context);
    await session.load(`${site.url}#invite=${makeKeyPair().publicKey}`);
    await session.type(".invitation input", "alice");
    await until(() => session.evaluate(() => !document.querySelector(".tapped")));
    await session.press("Accept and remember");
    await until(() => session.evaluate(() => navigator.serviceWorker.controller !== null));
    site.stop();
    await session.load(`${site.url}#friends`);
    assert.equal(await session.text(".friends bdi"), "alice");
  },

  async "a note is sealed with a passphrase"(session) {
    await session.fill("textarea", MESSAGE);
    await session.press("Passphrase");
    await session.type("[name=passphrase]", PASSPHRASE.files.pass);
    await session.press("Seal the note");
    const saved = await session.download("Save SVG", await pageCount(session));
    assert.equal(decode(saved, PASSPHRASE.flags, PASSPHRASE.files).text, MESSAGE);
  },

  async "a sealed note is opened"(session) {
    const { text } = hstego(["encode", "-m", MESSAGE, ...PASSPHRASE.flags], PASSPHRASE.files);
    await session.press("Read");
    await session.fill("textarea", text);
    await session.type("[name=passphrase]", PASSPHRASE.files.pass);
    await session.press("Open the note");
    assert.equal(await session.text(".opened .message"), MESSAGE);
  },
};

// WebKit's driver can't print.
const IN_FIREFOX = {
  async "each page takes one sheet"(session) {
    await session.fill("textarea", LONG);
    for (const look of ["Picture", "Worksheet"]) {
      await session.press(look);
      const input = await session.driver.print({ width: 21, height: 29.7 });
      const [, sheets] = /Pages: +(\d+)/.exec(execFileSync("pdfinfo", ["-"], { input }));
      assert.equal(Number(sheets), await pageCount(session), look);
    }
  },
};

const RESISTING = {
  async "pictures are refused with the reason, and SVG goes both ways"(session) {
    await session.fill("textarea", MESSAGE);
    await session.press("Save PNG");
    assert.match(await session.text(".error"), /fingerprinting/);
    const saved = await session.download("Save SVG");
    await session.drop(saved);
    assert.equal(await session.text(".opened .message"), MESSAGE);

    await session.press("Clear");
    await session.drop(encode(MESSAGE, "-o", "note.png").made);
    assert.match(await session.text(".error"), /fingerprinting/);
  },
};

function testIn(browser, start, cases) {
  test(browser, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "hstego-browser-"));
    const session = new Session(await start(folder));
    for (const [name, body] of Object.entries(cases)) {
      await context.test(name, async (inner) => {
        await session.load(PAGE);
        await body(session, inner);
      });
    }
    await session.driver.quit();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
}

testIn("Firefox", startFirefox, { ...EVERYWHERE, ...IN_FIREFOX });
testIn(
  "Firefox, resisting fingerprinting",
  (folder) => startFirefox(folder, { "privacy.resistFingerprinting": true }),
  RESISTING,
);
testIn("WebKit", startWebKit, EVERYWHERE);
