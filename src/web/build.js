// node build.js WASM VERSION PAGE: puts the markup, styles, scripts and library into one file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const SIZE_MAX = 3_000_000;
// The first to accept 'wasm-unsafe-eval' in a policy.
const BROWSERS = ["chrome97", "firefox102", "safari16"];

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
    write: false,
  });
  const text = outputFiles[0].text.trim();
  if (/<!--|<\/(script|style)/i.test(text)) throw new Error(`${entry} would break out of its tag`);
  return text;
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
/** @param {string} text */
const asMarkup = (text) => text.trim().replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const [wasm, version, target] = process.argv.slice(2);
const worker = bundle("worker/main.js", {
  alias: { "hstego.wasm": resolve(wasm) },
  loader: { ".wasm": "binary" },
  // libsodium.js uses these two only outside a browser, or to fetch code that it already holds.
  external: ["crypto"],
  define: { "import.meta.url": '""' },
});
const script = bundle("page/main.js", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
const style = bundle("style/main.css");

/** @type {Record<string, string>} */
const parts = {
  policy: [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  version,
  icon: `data:image/svg+xml,${encodeURIComponent(read("markup/icon.svg"))}`,
  script: `<script>${script}</script>`,
  style: `<style>${style}</style>`,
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

const page = fillIn("{{page.html}}");
const size = Buffer.byteLength(page);
if (size >= SIZE_MAX) throw new Error(`the page has ${size} bytes, and must stay under 3 MB`);
writeFileSync(target, page);
