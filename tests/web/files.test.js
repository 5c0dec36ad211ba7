// The page reads the files that the program reads, and names those that it can't.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { useBrowser } from "./browser.js";
import { zip } from "./packages.js";
import { encode } from "./program.js";

const test = useBrowser();
const MESSAGE = "Gate 4 at dusk";
const words = encode(MESSAGE, "--check", "-f", "word").text;
const made = (name, message = MESSAGE) => encode(message, "--check", "-o", name).made;
const input = (name) => readFileSync(new URL(`../inputs/files/${name}`, import.meta.url));

async function zipOf(files, options) {
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0, ...options });
  for (const [name, content] of Object.entries(files))
    await writer.add(name, new zip.Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await writer.close());
}

const openDocument = (kind, xml) =>
  zipOf({ mimetype: `application/vnd.oasis.opendocument.${kind}`, "content.xml": xml });

function mailOf(kind, parts) {
  const spell = ([type, content]) =>
    `--b\nContent-Type: ${type}\nContent-Transfer-Encoding: base64\n\n` +
    `${Buffer.from(content).toString("base64")}\n`;
  return `Content-Type: multipart/${kind}; boundary=b\n\n${parts.map(spell).join("")}--b--\n`;
}

async function assertReads(visit, files, message = MESSAGE) {
  for (const [name, bytes] of Object.entries(files)) {
    await visit.read({ [name]: bytes });
    assert.equal(await visit.message(), message, `${name}: ${await visit.notice()}`);
  }
}

test("a PDF is read by its pictures, or else by its text", async (visit) => {
  await assertReads(visit, made("homework.pdf"));

  const paper = await visit.page.context().newPage();
  await paper.setContent(`<p>Dear Bob,</p><pre>${encode(MESSAGE, "-f", "art").text}</pre>`);
  const typed = await paper.pdf({ scale: 0.5 });
  await paper.close();
  await assertReads(visit, { "typed.pdf": typed });
});

test("every page of a TIFF is read", async (visit) => {
  await visit.read({ scan: input("multi-page-tiff.tif") });
  assert.match(await visit.message(), /^Leave the parcel .* until ten\.$/);
});

test("mail is read part by part", async (visit) => {
  await assertReads(visit, { mail: input("mail-base64.eml") }, "Boat at 8");
  const attached = mailOf("mixed", [
    ["text/plain", "See the sheet"],
    ["application/octet-stream", made("a.png")["a.png"]],
  ]);
  await assertReads(visit, {
    attached,
    forwarded: mailOf("mixed", [["message/rfc822", attached]]),
    "only in HTML": mailOf("alternative", [
      ["text/plain", "Your mail program can't show this"],
      ["text/html; charset=utf-16le", Buffer.from(`<pre>${words}</pre>`, "utf16le")],
    ]),
    mbox: `\ufeffFrom a\n${mailOf("mixed", [["text/plain", "Hi"]])}\nFrom b\n${attached}`,
  });
});

test("each mail of an mbox is a source of its own", async (visit) => {
  const mailWith = (message) =>
    `From a\n${mailOf("mixed", [["text/plain", encode(message, "--raw").text]])}\n`;
  await visit.read({ mbox: mailWith("Pay 10") + mailWith("00 thanks") });
  assert.deepEqual(await visit.messages(), ["Pay 10", "00 thanks"]);
});

test("archives and documents are read", async (visit) => {
  const paragraphs = (spell) => words.split("\n").map(spell).join("");
  const inRuns = (word) => `<w:t>${word.slice(0, 3)}</w:t><w:t>${word.slice(3)}</w:t>`;
  const docx = paragraphs((word) => `<w:p>${inRuns(word)}<w:del><w:t>B</w:t></w:del></w:p>`);
  const odt = paragraphs((word) => `<text:p><text:span>${word}</text:span></text:p>`);

  await assertReads(visit, { chat: input("chat-export.zip") }, "Dock 6");
  await assertReads(visit, {
    gzip: gzipSync(words),
    nested: await zipOf({ "__MACOSX/._a": "\0\x05", a: gzipSync(await zipOf(made("a.svg"))) }),
    docx: await zipOf({
      "[Content_Types].xml": "",
      "word/document.xml": `<w:body xmlns:w="w">${docx}</w:body>`,
    }),
    odt: await openDocument("text", `<body xmlns:text="t">${odt}</body>`),
    picture: input("picture-in-docx.docx"),
  });
});

test("what can't be read is named for what it is, and none of it is used", async (visit) => {
  const packed = await zipOf({ "note.txt": words });
  const cases = {
    "a.heic": [input("phone-format.heic"), /can’t open the HEIC picture/],
    "a.png": [made("a.png")["a.png"].subarray(0, 20), /can’t open the PNG picture/],
    "a.pdf": [made("a.pdf")["a.pdf"].subarray(0, 500), /the PDF can’t be read/],
    "a.tif": [input("multi-page-tiff.tif").subarray(0, 30_000), /TIFF file is cut off/],
    "a.eml": [mailOf("mixed", [["text/plain", words]]).slice(0, -6), /mail is cut off/],
    "a.gz": [gzipSync(words).subarray(0, -4), /gzip file is cut off/],
    "a.zip": [packed.subarray(0, -30), /ZIP file is cut off/],
    "b.zip": [Buffer.from(packed).fill("A", 100, 110), /note.txt: it is cut off or damaged/],
    "c.zip": [await zipOf({ a: words }, { password: "p", zipCrypto: true }), /password/],
    "a.ods": [await openDocument("spreadsheet", "<body/>"), /a spreadsheet/],
    "a.7z": [Buffer.from("7z\xBC\xAF\x27\x1C\0\0", "latin1"), /an archive \(\.7z\)/],
    "a.mp4": ["\0\0\0\x18ftypmp42\0\0\0\0", /a video \(\.mp4\)/],
    "a.txt": ["", /nothing in it/],
    deep: [
      Array(10)
        .fill()
        .reduce((inner) => gzipSync(inner), words),
      /8 files inside each other/,
    ],
    many: [`From a\nMIME-Version: 1.0\n\n${words}\n`.repeat(1001), /1,000 parts/],
    bomb: [Buffer.from(packed), /MiB unpacked/],
  };
  // The size that the archive's directory declares.
  cases.bomb[0].writeUInt32LE(2 ** 31, packed.indexOf("PK\x01\x02") + 24);

  const entries = Object.entries(cases);
  await visit.read(Object.fromEntries(entries.map(([name, [bytes]]) => [name, bytes])));
  const lines = (await visit.notice()).split("\n");
  for (const [name, [, fault]] of entries)
    assert.match(lines.find((line) => line.startsWith(name)) ?? name, fault);
  assert.equal(await visit.message(), undefined);
});
