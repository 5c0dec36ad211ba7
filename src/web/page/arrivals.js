// Files that are dropped or pasted anywhere on the page, and text pasted outside any field.

/**
 * @param {(content: string | File[]) => void} take
 * @param {() => boolean} wantsText
 */
export function catchArrivals(take, wantsText) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const highlight = (/** @type {boolean} */ on) => document.body.classList.toggle("dropping", on);

  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", (event) => {
    highlight(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  document.addEventListener("paste", (event) => {
    const { clipboardData, target } = event;
    const text = clipboardData?.getData("text") ?? "";
    const files = [...(clipboardData?.files ?? [])];
    const isInField = target instanceof Element && target.matches("input, textarea");
    // Office programs add a picture of the text that they copy; file managers add a file's name.
    const isText = text !== "" && !files.some(({ name }) => text.includes(name));

    if (isText ? isInField || !wantsText() : files.length === 0) return;
    event.preventDefault();
    take(isText ? text : files);
  });
}
