// The text and pictures of a .docx or .odt, which is a ZIP file of XML.

import { unopened } from "./kind.js";

/** @import { Packed } from "./archives.js" */

const FORMATS = [
  { body: "word/document.xml", pictures: "word/media/" },
  { body: "content.xml", pictures: "Pictures/" },
];
const OTHER_OFFICE_FILE = "[Content_Types].xml";
const SPACES_MAX = 1000;

/** @type {Record<string, string>} What follows an element's text, by its name in either format. */
const ENDINGS = { p: "\n", h: "\n", br: "\n", cr: "\n", "line-break": "\n", tab: "\t" };
const CELLS = ["tc", "table-cell"];
const ROWS = ["tr", "table-row"];
// Deleted text, comments, second copies and settings, none of which the page shows.
const UNSEEN = [
  ...["del", "moveFrom", "tracked-changes", "annotation", "Fallback"],
  ...["instrText", "pPr", "posOffset", "align", "title", "desc"],
];
const HOLDERS_OF_TEXT = ["t", "text:p", "text:h", "span", "a"];

/**
 * @param {Element} element
 * @returns {string}
 */
function textOf(element) {
  const { localName: name, tagName, childNodes } = element;
  if (UNSEEN.includes(name)) return "";
  if (name === "noBreakHyphen") return "-";
  if (tagName === "text:s")
    return " ".repeat(Math.min(Number(element.getAttribute("text:c") ?? 1), SPACES_MAX));

  const holdsText = HOLDERS_OF_TEXT.includes(name) || HOLDERS_OF_TEXT.includes(tagName);
  const text = Array.from(childNodes, (child) =>
    child instanceof Element ? textOf(child) : holdsText ? child.textContent : "",
  ).join("");
  if (CELLS.includes(name)) return `${text.replace(/\n$/, "")}\t`;
  return text + (ROWS.includes(name) ? "\n" : (ENDINGS[name] ?? ""));
}

/**
 * Undefined if the entries are those of a plain archive.
 * @param {Packed[]} entries
 */
export async function documentAmong(entries) {
  for (const format of FORMATS) {
    const body = entries.find(({ path }) => path === format.body);
    if (body === undefined) continue;
    // Parsed as XML and never shown, it can neither run nor load anything.
    // eslint-disable-next-line no-restricted-globals
    const xml = new DOMParser().parseFromString(await (await body.unpack()).text(), "text/xml");
    if (xml.querySelector("parsererror")) throw new Error("the document is damaged");
    const pictures = entries.filter(({ path }) => path.startsWith(format.pictures));
    pictures.sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
    return { text: textOf(xml.documentElement), pictures };
  }
  if (entries.some(({ path }) => path === OTHER_OFFICE_FILE))
    throw unopened("an Office file other than a .docx", "save it as PDF or plain text");
  return undefined;
}
