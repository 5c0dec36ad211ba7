// Saved mail: an .eml, or an mbox of many. Each part is taken for what its bytes are.

import PostalMime, { decodeWords } from "postal-mime";
import { bytesOf } from "../device/exchange.js";
import { ask } from "../jobs.js";
import { PARTS_MAX } from "./limits.js";

/**
 * @import { Bytes } from "../../protocol.js"
 * @import { Opener, Part } from "./contents.js"
 *
 * @typedef {object} MimeNode A part as postal-mime parsed it. Its own result joins the texts and
 *   loses their order among the attachments, so its tree is read instead.
 * @property {MimeNode[]} childNodes
 * @property {{multipart: string | false, parsed: Header}} contentType
 * @property {{parsed: Header}} contentDisposition
 * @property {ArrayBuffer | null} content
 * @property {() => string} getTextContent
 *
 * @typedef {{value: string, params: Record<string, string | undefined>}} Header
 */

const OPTIONS = { maxNestingDepth: 30, maxPartCount: PARTS_MAX, forceRfc822Attachments: true };
const SEPARATOR = /^From .*\r?\n(?=[!-9;-~]+:)/gm;
// It gives a character for each byte, so a place in the text is that place in the file.
const BYTEWISE = new TextDecoder("latin1");

/** @param {string} text */
async function hasTowers(text) {
  const { error } = await ask("convert", {}, [{ bytes: new TextEncoder().encode(text) }]);
  return error.cause !== "no-towers";
}

/** @param {MimeNode} node */
const isBody = ({ contentType, contentDisposition }) =>
  contentType.parsed.value.startsWith("text/") && contentDisposition.parsed.value !== "attachment";

/**
 * The parts that hold something, in order. Of alternatives, the first with towers gives the text.
 * The pictures of all count, because they hang on the HTML alone.
 * @param {MimeNode} node
 * @returns {Promise<MimeNode[]>}
 */
async function leavesOf(node) {
  const { multipart, parsed } = node.contentType;
  if (multipart === "encrypted" || /pkcs7-mime/.test(parsed.value))
    throw new Error("the mail is encrypted: open it in your mail program, and copy the towers");
  if (!multipart) return node.content?.byteLength ? [node] : [];

  const leaves = [];
  let hasText = false;
  for (const child of multipart === "signed" ? node.childNodes.slice(0, 1) : node.childNodes) {
    const own = await leavesOf(child);
    leaves.push(...(hasText ? own.filter((leaf) => !isBody(leaf)) : own));
    if (multipart !== "alternative") continue;
    for (const body of own.filter(isBody)) hasText ||= await hasTowers(body.getTextContent());
  }
  return leaves;
}

/**
 * @param {Bytes} mail
 * @param {Part} part
 */
async function addMail(mail, part) {
  const parser = new PostalMime(OPTIONS);
  await parser.parse(mail).catch((cause) => {
    throw new Error(`the mail can’t be read: ${cause.message}`, { cause });
  });
  const { root } = /** @type {{root: MimeNode}} */ (/** @type {unknown} */ (parser));
  const { multipart, parsed } = root.contentType;
  if (multipart && !BYTEWISE.decode(mail).includes(`--${parsed.params.boundary}--`))
    throw new Error("the mail is cut off: copy or download it again");

  const leaves = await leavesOf(root);
  part.allowance.takeParts(leaves.length);
  for (const [index, leaf] of leaves.entries()) {
    const { params } = leaf.contentType.parsed;
    const name = leaf.contentDisposition.parsed.params.filename ?? params.name;
    const label = `part ${index + 1}${name ? ` (${decodeWords(name)})` : ""}`;
    const inner = part.inner(multipart ? label : "");
    if (isBody(leaf) && !name) inner.addText(leaf.getTextContent());
    else await inner.addFile(() => new Blob([leaf.content ?? ""]));
  }
}

/** @type {Opener} */
export async function openMail(file, part) {
  const all = await bytesOf(file);
  const bytes = all.subarray(BYTEWISE.decode(all).search(/[a-z]/i));
  const text = BYTEWISE.decode(bytes);
  const separators = text.startsWith("From ") ? [...text.matchAll(SEPARATOR)] : [];
  if (separators.length <= 1) return addMail(bytes.subarray(separators[0]?.[0].length), part);

  part.allowance.takeParts(separators.length);
  for (const [at, { index, 0: line }] of separators.entries()) {
    const mail = bytes.subarray(index + line.length, separators[at + 1]?.index);
    await addMail(mail, part.inner(`mail ${at + 1}`));
  }
}
