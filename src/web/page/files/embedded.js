// The programs of the file readers, which build.js packs so that the page stays small.

/** @param {string} packed With gzip, and then as base64. */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/**
 * Ends the worker afterwards, which frees its memory and stops it if it hangs.
 * @param {string} packed Its script.
 * @param {(worker: Worker) => Promise<void>} use
 */
export async function withWorker(packed, use) {
  const url = URL.createObjectURL(new Blob([await unpack(packed)], { type: "text/javascript" }));
  const worker = new Worker(url);
  try {
    await use(worker);
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}
