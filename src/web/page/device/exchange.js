// The ways in and out of the page: files, the clipboard and the device's share sheet.

import { make } from "../common/dom.js";
import { toast } from "../common/toast.js";

const DOWNLOAD_MS = 60_000;
// Browsers drop downloads that come in a burst.
const BETWEEN_DOWNLOADS_MS = 250;

// One lasting element, since Safari loses the choice if the element has been collected.
const picker = Object.assign(make("input", ""), { type: "file", hidden: true });

/**
 * Calls `take` if the person picks anything.
 * @param {{multiple?: boolean, camera?: boolean}} how
 * @param {(files: File[]) => void} take
 */
export function pickFiles({ multiple = false, camera = false }, take) {
  Object.assign(picker, { multiple, accept: camera ? "image/*" : "", value: "" });
  if (camera) picker.setAttribute("capture", "environment");
  else picker.removeAttribute("capture");
  picker.onchange = () => picker.files?.length && take([...picker.files]);
  document.body.append(picker);
  picker.click();
}

/** @param {Blob} file */
export async function bytesOf(file) {
  return new Uint8Array(await file.arrayBuffer());
}

let lastStampMs = 0;

/** For a file's name: the local time, as 20260131-093005. No two calls give the same. */
export function newStamp() {
  lastStampMs = Math.max(Date.now(), lastStampMs + 1000);
  const local = new Date(lastStampMs - new Date().getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}

let lastDownloadMs = -Infinity;

/**
 * @param {File} file
 * @param {() => boolean} isStillWanted Asked when its turn comes.
 */
export async function save(file, isStillWanted = () => true) {
  const wait = lastDownloadMs + BETWEEN_DOWNLOADS_MS - performance.now();
  if (wait > 0) await new Promise((done) => setTimeout(done, wait));
  if (!isStillWanted()) return;
  const href = URL.createObjectURL(file);
  Object.assign(make("a", ""), { href, download: file.name }).click();
  lastDownloadMs = performance.now();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * Returns whether it did. A picture comes as a promise, because Safari only allows copying during the click itself.
 * @param {string | Promise<Blob>} content
 */
export async function copy(content) {
  // A failure to make the picture is thrown below, which may be too late to count as handled.
  Promise.resolve(content).catch(() => {});
  try {
    if (typeof content === "string") await navigator.clipboard.writeText(content);
    else await navigator.clipboard.write([new ClipboardItem({ "image/png": content })]);
    toast("Copied");
    return true;
  } catch {
    await content; // throws the better reason, if the picture could not be made
    toast("This browser would not copy it. Select it by hand, or save it.");
    return false;
  }
}

/** @param {ShareData} content */
export const canShare = (content) => navigator.canShare?.(content) ?? false;

/**
 * Returns whether it did.
 * @param {ShareData} content
 */
export async function share(content) {
  try {
    await navigator.share(content);
    return true;
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError"))
      toast("This browser would not share it. Copy or save it instead.");
    return false;
  }
}
