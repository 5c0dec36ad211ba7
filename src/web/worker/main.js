// The worker: answers each request with one reply, in order.

import code from "hstego.wasm";
import { jobsOf } from "./jobs.js";
import { startLibrary } from "./library.js";

/** @import { Reply, Request } from "../protocol.js" */

const jobs = startLibrary(code).then(jobsOf);

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function answer({ job, input }) {
  try {
    const work = /** @type {(...input: unknown[]) => unknown} */ ((await jobs)[job]);
    return { result: work(...input) };
  } catch (error) {
    const failure = error instanceof Error ? error.message : String(error);
    return { failure, lacksMemory: error instanceof RangeError || /out of memory/i.test(failure) };
  }
}

self.onmessage = async (event) => self.postMessage(await answer(event.data));
