// How much a file may ask of the device.

const MIB = 1024 * 1024;
const FILE_MIB_MAX = 100;
const UNPACKED_MIB_MAX = 200;
const DEPTH_MAX = 8;
const SECONDS_MAX = 30;

export const PARTS_MAX = 1000;
export const PIXELS_MAX = 100_000_000;

/** It refuses the whole file, however deep in it the limit was met. */
export class PastLimit extends Error {
  /** @param {string} limit */
  constructor(limit) {
    super(`it is past the limit of ${limit}: open just the part that shows the towers`);
  }
}

/** What one file, with all that is in it, has used. */
export class Allowance {
  #parts = 0;
  #unpacked = 0;

  /** @param {number} size */
  checkSize(size) {
    if (size > FILE_MIB_MAX * MIB) throw new PastLimit(`${FILE_MIB_MAX} MiB for a file`);
  }

  /** @param {number} depth */
  checkDepth(depth) {
    if (depth > DEPTH_MAX) throw new PastLimit(`${DEPTH_MAX} files inside each other`);
  }

  /** @param {number} count Of entries, mails, parts or pages. */
  takeParts(count) {
    this.#parts += count;
    if (this.#parts > PARTS_MAX) throw new PastLimit("1,000 parts and pages");
  }

  /** @param {number} size */
  takeUnpacked(size) {
    this.#unpacked += size;
    if (this.#unpacked > UNPACKED_MIB_MAX * MIB)
      throw new PastLimit(`${UNPACKED_MIB_MAX} MiB unpacked`);
  }
}

/**
 * For the work of a worker, which the caller then ends.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function inTime(work) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new PastLimit(`${SECONDS_MAX} seconds for a page`));
    const timer = setTimeout(giveUp, SECONDS_MAX * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
