// The jobs that make keys, check them and read their files.

import { Contacts } from "./contacts.js";
import { readReport } from "./reports.js";
import { run } from "./run.js";

/**
 * @import { Admission, Bytes, Contact } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

const SECRET_KEY_SIZE = 75;
const PUBLIC_KEY_SIZE = 63;

/** @param {Library} library */
export function makeSecretKey(library) {
  const { c, heap } = library;
  return run(library, {}, (handle) => {
    const secretKey = heap.lend(SECRET_KEY_SIZE);
    const status = c.hstego_keygen(handle, secretKey, heap.lend(PUBLIC_KEY_SIZE));
    library.traffic.files.push([new TextEncoder().encode(heap.string(secretKey))]);
    return status;
  });
}

/**
 * @param {Library} library
 * @param {Contact[]} known
 * @param {Contact[]} more
 */
export function admit(library, known, more) {
  /** @type {Admission[]} */
  const admissions = [];
  run(library, {}, (handle) => {
    const contacts = new Contacts(library, handle, known, more.length);
    for (const contact of more) {
      const { isAdmitted, keys } = contacts.admit(contact);
      const refusal = isAdmitted ? undefined : readReport(library, library.c.hstego_error(handle));
      admissions.push({ ...keys, refusal });
    }
    return 0;
  });
  return admissions;
}

/**
 * @param {Library} library
 * @param {Bytes} file
 */
export function readPassphrase(library, file) {
  const { c, heap } = library;
  return run(library, {}, (handle) =>
    c.hs_web_read_passphrase(handle, heap.lendBytes(file), file.length),
  );
}
