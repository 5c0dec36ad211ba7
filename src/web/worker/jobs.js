// The jobs that the page can ask for, each done with a handle of its own.

import { Traffic, readReport } from "./library.js";
import { applySettings } from "./settings.js";

/**
 * @import { Bytes, Jobs, KeyPair, Outcome, Settings, Source, Step } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

const SECRET_KEY_SIZE = 75;
const PUBLIC_KEY_SIZE = 63;
const LABEL_SIZE = 6;

/**
 * @template T
 * @param {Library} library
 * @param {(handle: number) => T} work
 */
function withHandle(library, work) {
  const handle = library.c.hs_web_new();
  try {
    return work(handle);
  } finally {
    library.c.hstego_free(handle);
    library.heap.reclaim();
    library.traffic = new Traffic();
  }
}

/** @param {Bytes[]} parts */
function join(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let size = 0;
  for (const part of parts) {
    whole.set(part, size);
    size += part.length;
    part.fill(0);
  }
  return whole;
}

/**
 * @param {Library} library
 * @param {Settings} settings
 * @param {(handle: number) => number} start
 * @returns {Outcome}
 */
function run(library, settings, start) {
  return withHandle(library, (handle) => {
    applySettings(library, handle, settings);
    const status = start(handle);
    const error = readReport(library, library.c.hstego_error(handle));
    const { pages, reports, mayBeSealed } = library.traffic;
    const files = pages.length > 0 ? pages.map(join) : [new Uint8Array()];
    return { status, error, files, reports, mayBeSealed };
  });
}

/**
 * @param {Library} library
 * @param {number} handle
 * @param {Source} source
 */
function addSource({ c, heap, traffic }, handle, source) {
  const name = source.name === undefined ? 0 : heap.lendString(source.name);
  if ("grey" in source) {
    const { clearness, width, height } = source;
    const grey = heap.lendBytes(source.grey);
    if (clearness) c.hs_web_choose_background(grey, heap.lendBytes(clearness), width, height);
    c.hstego_add_pixels(handle, name, grey, width, height);
  } else {
    c.hs_web_add_text(handle, name, traffic.inputs.push(source.bytes) - 1);
  }
  heap.reclaim();
}

/**
 * @param {Library} library
 * @param {(handle: number) => number} start
 * @returns {(settings: Settings, sources: Source[]) => Outcome}
 */
function onSources(library, start) {
  return (settings, sources) =>
    run(library, settings, (handle) => {
      for (const source of sources) addSource(library, handle, source);
      return start(handle);
    });
}

/**
 * @param {Library} library
 * @param {string} [secretKey]
 * @returns {KeyPair}
 */
function keyPair(library, secretKey) {
  const { c, heap } = library;
  return withHandle(library, (handle) => {
    const isNew = secretKey === undefined;
    const secret = isNew ? heap.lend(SECRET_KEY_SIZE) : heap.lendString(secretKey);
    const shared = heap.lend(PUBLIC_KEY_SIZE);
    const status = (isNew ? c.hstego_keygen : c.hstego_public_key)(handle, secret, shared);
    const error = readReport(library, c.hstego_error(handle));
    return { status, error, secretKey: heap.string(secret), publicKey: heap.string(shared) };
  });
}

/**
 * @param {Library} library
 * @param {number} disks
 * @returns {Step[]}
 */
function game({ c, heap }, disks) {
  const word = heap.lend(disks + 1);
  const label = heap.lend(LABEL_SIZE);
  const steps = Array.from({ length: 2 ** disks }, (_, moves) => {
    c.hstego_position(disks, heap.lendBytes(Uint8Array.of(moves)), 1, word);
    c.hs_web_label(disks, moves, label);
    return { word: heap.string(word), label: heap.string(label) };
  });
  heap.reclaim();
  return steps;
}

/**
 * @param {Library} library
 * @returns {Jobs}
 */
export function jobsOf(library) {
  const { c } = library;
  return {
    encode: (settings, message) =>
      run(library, settings, (handle) =>
        c.hs_web_encode(handle, library.traffic.inputs.push(message) - 1),
      ),
    decode: onSources(library, c.hs_web_decode),
    convert: onSources(library, c.hs_web_convert),
    explain: onSources(library, c.hs_web_explain),
    keyPair: (secretKey) => keyPair(library, secretKey),
    game: (disks) => game(library, disks),
  };
}
