// Settings, as calls to the library's setters. One that fails also fails the run that follows.

import { Contacts } from "./contacts.js";

/**
 * @import { Settings } from "../protocol.js"
 * @import { Library } from "./library.js"
 */

// In the order of their numbers in hstego.h.
const FORMATS = ["rods", "pegs", "word", "json", "art", "svg"];
const PAPERS = ["a4", "letter"];
const COVERS = ["", "worksheet", "cards", "exercise"];
const SWITCHES = /** @type {const} */ ({ raw: 0, compress: 2, numbered: 3, join: 5, partial: 6 });

/**
 * @param {Library} library
 * @param {number} handle
 * @param {Settings} settings
 */
export function applySettings(library, handle, settings) {
  const { c, heap } = library;
  const { disks, alphabet, characters, repair, towers, note, pegs } = settings;
  const { format, cover, language, title, paper } = settings;

  if (disks !== undefined) c.hstego_set_disks(handle, disks);
  if (alphabet) c.hstego_set_alphabet(handle, alphabet);
  if (characters) c.hstego_set_characters(handle, heap.lendString(characters));
  if (repair) c.hstego_set_repair(handle, repair);
  if (towers) c.hstego_set_towers(handle, BigInt(towers));
  if (note) c.hstego_set_note(handle, note);
  if (format) c.hstego_set_format(handle, FORMATS.indexOf(format));
  if (cover) c.hstego_set_cover(handle, COVERS.indexOf(cover));
  if (language) c.hstego_set_language(handle, heap.lendString(language));
  if (title) c.hstego_set_title(handle, heap.lendString(title));
  if (pegs) c.hstego_set_pegs(handle, heap.lendString(pegs));
  if (paper) c.hstego_set_paper(handle, PAPERS.indexOf(paper));
  for (const [name, number] of Object.entries(SWITCHES)) {
    const on = settings[/** @type {keyof typeof SWITCHES} */ (name)];
    if (on !== undefined) c.hstego_set_switch(handle, number, Number(on));
  }
  if (settings.asksLeft) c.hs_web_ask_left(handle);
  if (settings.answers) c.hs_web_show_answers(handle);
  applyKeys(library, handle, settings);
}

/**
 * @param {Library} library
 * @param {number} handle
 * @param {Settings} settings
 */
function applyKeys(library, handle, { key, contacts }) {
  const { c, heap } = library;
  const lend = (/** @type {string=} */ text) => heap.lendString(text);

  if (contacts) new Contacts(library, handle, contacts).tryAll();
  if (key === undefined) return;
  if ("passphrase" in key) c.hstego_set_passphrase(handle, lend(key.passphrase));
  else if (key.secretKey === undefined) c.hstego_set_anonymous(handle, lend(key.publicKey));
  else c.hstego_set_keys(handle, lend(key.secretKey), lend(key.publicKey));
}
