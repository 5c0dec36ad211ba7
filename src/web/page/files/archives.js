// ZIP, gzip and tar. Each entry is taken for what its bytes are.

import {
  BlobReader,
  BlobWriter,
  ZipReader,
  configure,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { parseTar } from "nanotar";
import { documentAmong } from "./document.js";
import { isTarCutOff } from "./kind.js";
import { PastLimit } from "./limits.js";

/**
 * @import { Opener, Part } from "./contents.js"
 * @typedef {{path: string, unpack: () => Promise<Blob>}} Packed An entry of an archive.
 */

// What macOS and Windows add to an archive, unasked.
const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)/;

configure({ useWebWorkers: false });

/**
 * @param {string} what
 * @returns {(cause: unknown) => never}
 */
const damaged = (what) => (cause) => {
  throw cause instanceof PastLimit ? cause : new Error(`${what} is cut off or damaged`, { cause });
};

/**
 * @param {Packed[]} entries
 * @param {Part} part
 */
async function addEntries(entries, part) {
  for (const { path, unpack } of entries)
    if (!CLUTTER.test(path)) await part.inner(path).addFile(unpack);
}

/** @param {import("@zip.js/zip.js").FileEntry} entry */
async function unzip(entry) {
  if (entry.encrypted) throw new Error("it is locked with a password: unpack it first");
  if (![0, 8].includes(entry.compressionMethod))
    throw new Error("it is packed in a rare way: unpack it first");
  return entry.getData(new BlobWriter(), { checkCrc32: true }).catch(damaged("it"));
}

/** @type {Opener} */
export async function openZip(file, part) {
  /** @type {Packed[]} */
  const entries = [];
  async function list() {
    const zip = new ZipReader(new BlobReader(file), { filenameValidation: "tolerant" });
    for await (const entry of zip.getEntriesGenerator()) {
      part.allowance.takeParts(1);
      // zip.js holds an entry to the size that it declares.
      part.allowance.takeUnpacked(entry.uncompressedSize);
      if (!entry.directory) entries.push({ path: entry.filename, unpack: () => unzip(entry) });
    }
  }
  await list().catch(damaged("the ZIP file"));
  const document = await documentAmong(entries);
  if (document) part.addText(document.text);
  await addEntries(document?.pictures ?? entries, part);
}

/** @type {Opener} */
export async function openGzip(file, part) {
  /** @type {BlobPart[]} */
  const pieces = [];
  const sink = new WritableStream({
    write(piece) {
      part.allowance.takeUnpacked(piece.length);
      pieces.push(piece);
    },
  });
  const unpacked = file.stream().pipeThrough(new DecompressionStream("gzip"));
  await unpacked.pipeTo(sink).catch(damaged("the gzip file"));
  await part.inner("").addFile(() => new Blob(pieces.splice(0)));
}

/** @type {Opener} */
export async function openTar(file, part) {
  if (await isTarCutOff(file)) throw new Error("the tar file is cut off");
  const all = await file.arrayBuffer().then(parseTar).catch(damaged("the tar file"));
  part.allowance.takeParts(all.length);
  const entries = all
    .filter(({ type }) => type === "file")
    .map(({ name, data }) => ({ path: name, unpack: async () => new Blob([data?.slice() ?? ""]) }));
  await addEntries(entries, part);
}
