// The licences of the packages that the page embeds.

import { readFileSync, readdirSync } from "node:fs";

// pdf.js brings decoders for scans, which have licences of their own.
const DECODERS = "node_modules/pdfjs-dist/wasm";

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url);

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
function licencesIn(folder, pattern) {
  const names = readdirSync(beside(folder)).filter((name) => pattern.test(name));
  if (names.length === 0) throw new Error(`${folder} has no licence`);
  return names.map((name) => readFileSync(beside(`${folder}/${name}`), "utf8")).join("\n");
}

/** @returns {{title: string, text: string}[]} */
export function packageCredits() {
  /** @type {{packages: Record<string, {version: string, dev?: true, optional?: true}>}} */
  const { packages } = JSON.parse(readFileSync(beside("package-lock.json"), "utf8"));
  const credits = Object.entries(packages)
    .filter(([folder, { dev, optional }]) => folder !== "" && !dev && !optional)
    .map(([folder, { version }]) => ({
      title: `${folder.replace("node_modules/", "")} ${version}`,
      text: licencesIn(folder, /^licen[cs]e/i),
    }));
  const decoders = licencesIn(DECODERS, /^LICENSE.*(JBIG2|OPENJPEG)/);
  return [...credits, { title: "The JBIG2 and JPEG 2000 decoders of pdf.js", text: decoders }];
}
