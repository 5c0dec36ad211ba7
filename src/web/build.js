// node build.js WASM VERSION page FILE: puts the markup, styles, scripts and library into one file.
// node build.js WASM VERSION site FOLDER: writes that page with what a phone needs to install it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { packageCredits } from "./credits.js";

const SIZE_MAX = 5_000_000;
// The first whose DecompressionStream can unpack a ZIP file's entries.
const BROWSERS = ["chrome103", "firefox113", "safari16.4"];
const PDFJS = "node_modules/pdfjs-dist";

/** @param {string} name */
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
/** @param {string} name */
const read = (name) => readFileSync(beside(name), "utf8");

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(entry, options) {
  const { outputFiles } = buildSync({
    entryPoints: [beside(entry)],
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    ...options,
    // Packages use it only outside a browser, or to fetch code that they are given here.
    define: { "import.meta.url": '""', ...options?.define },
    write: false,
  });
  // HTML would take this for a comment. It is left only in strings and patterns, which know \x2d.
  return outputFiles[0].text.trim().replaceAll("<!--", "<!\\x2d-");
}

/**
 * @param {"script" | "style"} tag
 * @param {string} text
 */
function element(tag, text) {
  if (new RegExp(`<!--|</${tag}`, "i").test(text)) throw new Error(`the ${tag} would break out`);
  return `<${tag}>${text}</${tag}>`;
}

/** @param {string | Buffer} content As page/files/embedded.js unpacks it. */
const packed = (content) => gzipSync(content).toString("base64");

/** @param {string | Buffer} content */
const hashOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
/** @param {string} text */
const asMarkup = (text) => text.trim().replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const [wasm, version, product, target] = process.argv.slice(2);
const isSite = product === "site";
const worker = bundle("worker/main.js", {
  alias: { "hstego.wasm": resolve(wasm) },
  loader: { ".wasm": "binary" },
  external: ["crypto"], // libsodium.js uses it only outside a browser
});
const decoders = ["jbig2.wasm", "openjpeg.wasm"].map((name) => [
  name,
  packed(readFileSync(beside(`${PDFJS}/wasm/${name}`))),
]);
const script = bundle("page/main.js", {
  define: {
    WORKER_SOURCE: JSON.stringify(worker),
    TIFF_WORKER: JSON.stringify(packed(bundle("worker/tiff.js"))),
    PDF_WORKER: JSON.stringify(packed(bundle(`${PDFJS}/legacy/build/pdf.worker.min.mjs`))),
    PDF_DECODERS: JSON.stringify(Object.fromEntries(decoders)),
  },
});
const style = bundle("style/main.css");

/** @type {Record<string, string>} */
const parts = {
  policy: [
    "default-src 'none'",
    `script-src '${hashOf(script)}' 'wasm-unsafe-eval'`,
    `style-src '${hashOf(style)}'`,
    ...(isSite
      ? ["worker-src blob: 'self'", "img-src blob: data: 'self'", "manifest-src 'self'"]
      : ["worker-src blob:", "img-src blob: data:"]),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  head: isSite ? read("site/head.html") : "<title>hstego: notes as Towers of Hanoi</title>",
  version,
  icon: `data:image/svg+xml,${encodeURIComponent(read("markup/icon.svg"))}`,
  script: element("script", script),
  style: element("style", style),
  packages: packageCredits()
    .map(({ title, text }) => `<h2>${asMarkup(title)}</h2><pre>${asMarkup(text)}</pre>`)
    .join("\n"),
};

/**
 * Replaces {{NAME}} with one of the parts, {{FILE.html}} with that markup, and any other {{FILE}}
 * with its text.
 * @param {string} markup
 * @returns {string}
 */
function fillIn(markup) {
  return markup.replace(/\{\{(.+?)\}\}/g, (_, name) => {
    if (name in parts) return parts[name];
    return name.endsWith(".html") ? fillIn(read(`markup/${name}`)) : asMarkup(read(name));
  });
}

/** @param {string} page */
function writeSite(page) {
  mkdirSync(target, { recursive: true });
  /** @type {Record<string, string>} */
  const files = { "./": hashOf(page) };
  for (const name of ["manifest.webmanifest", "icon-192.png", "icon-512.png"]) {
    const content = readFileSync(beside(`site/${name}`));
    files[name] = hashOf(content);
    writeFileSync(join(target, name), content);
  }
  const SITE = JSON.stringify({ files, version: hashOf(JSON.stringify(files)) });
  writeFileSync(
    join(target, "service-worker.js"),
    bundle("site/service-worker.js", { define: { SITE } }),
  );
  writeFileSync(join(target, "index.html"), page);
}

const page = fillIn("{{page.html}}");
const size = Buffer.byteLength(page);
if (size >= SIZE_MAX) throw new Error(`the page has ${size} bytes, and must stay under 5 MB`);
if (isSite) writeSite(page);
else writeFileSync(target, page);
