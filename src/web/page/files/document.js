// The text and pictures of a .docx or .odt, which is a ZIP file of XML.

import { unopened } from "./kind.js";

/** @import { Packed } from "./archives.js" */

const WORD = { body: /^word\/document\d*\.xml$/, picture: /^(word\/)?media\// };
const OPEN_DOCUMENT = { body: /^content\.xml$/, picture: /^Pictures\// };
const OPEN_TEXT = "application/vnd.oasis.opendocument.text";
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
  const find = (/** @type {RegExp} */ pattern) => entries.find(({ path }) => pattern.test(path));
  const read = async (/** @type {Packed} */ entry) => (await entry.unpack()).text();
  const type = find(OPEN_DOCUMENT.body) && find(/^mimetype$/);
  if (!type && !find(/^\[Content_Types\]\.xml$/)) return undefined;

  const format = type ? OPEN_DOCUMENT : WORD;
  const body = find(format.body);
  // A spreadsheet keeps a repeated row only once, so its XML could pass for a shorter note.
  if (!body || (type && !(await read(type)).startsWith(OPEN_TEXT)))
    throw unopened("a spreadsheet, slides or the like", "save it as PDF or plain text");
  // eslint-disable-next-line no-restricted-globals -- XML that is never shown can't run or load
  const xml = new DOMParser().parseFromString(await read(body), "text/xml");
  if (xml.querySelector("parsererror")) throw new Error("the document is damaged");
  const pictures = entries.filter(({ path }) => format.picture.test(path));
  return { text: textOf(xml.documentElement), pictures };
}
