// Files that are dropped or pasted anywhere on the page, and text pasted outside any field.

/** @typedef {{text: string, files: File[]}} Arrival */

/**
 * Files that are dropped on the element go to `take`, and to nothing around it.
 * @param {HTMLElement | Document} element
 * @param {(files: File[]) => void} take
 */
export function acceptDrops(element, take) {
  element.addEventListener("drop", (event) => {
    const { dataTransfer } = /** @type {DragEvent} */ (event);
    const files = [...(dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    take(files);
  });
}

/**
 * @param {ClipboardEvent} event
 * @returns {Arrival}
 */
function pasted({ clipboardData }) {
  const text = clipboardData?.getData("text") ?? "";
  const files = [...(clipboardData?.files ?? [])];
  // File managers add the names of the files that they copy.
  const isOnlyNames = text
    .trim()
    .split(/[\r\n]+/)
    .every((line) => files.some(({ name }) => line.endsWith(name)));
  return { text: isOnlyNames ? "" : text, files };
}

/**
 * @param {(arrival: Arrival) => void} take
 * @param {() => boolean} isReading Whether Read is the part that is shown.
 */
export function catchArrivals(take, isReading) {
  const highlight = (/** @type {boolean} */ on) => document.body.classList.toggle("dropping", on);

  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", () => highlight(false));
  acceptDrops(document, (files) => take({ text: "", files }));

  document.addEventListener("paste", (event) => {
    if (event.defaultPrevented) return;
    const { text, files } = pasted(event);
    const field = event.target instanceof Element && event.target.closest("input, textarea");

    if (text !== "" && field) {
      // The field takes the text. Only Read's box also wants the pictures that came with it.
      if (field.id === "towers" && files.length > 0) take({ text: "", files });
    } else if (files.length > 0 || (text !== "" && isReading())) {
      event.preventDefault();
      take({ text, files });
    }
  });
}
