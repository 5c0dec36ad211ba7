// The fields for a passphrase or keys, which Write and Read both have.

import { find, findAll, showOnly } from "./dom.js";
import { pickFiles } from "./outside.js";

/**
 * @import { Key } from "../protocol.js"
 * @import { Form } from "./form.js"
 * @import { Notice } from "./notice.js"
 */

const KEY_FILE_MAX = 65_536;

/** @param {File} file */
export const textOfKeyFile = (file) => file.slice(0, KEY_FILE_MAX).text();

/**
 * A field holds one line, so a key file goes in without its comments.
 * @param {HTMLInputElement} field
 * @param {string} keyFile
 */
export function fillKey(field, keyFile) {
  field.value = keyFile
    .replace(/^\s*#.*/gm, "")
    .trim()
    .replace(/\s+/g, " ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} button */
const fieldBeside = (button) => find(button.parentElement ?? button, "input", HTMLInputElement);

/**
 * @param {Form} form
 * @param {Notice} notice
 */
export function setUpKeyFields(form, notice) {
  const showChosen = () => showOnly(form.element, "data-lock", form.text("lock"));
  form.element.addEventListener("input", showChosen);
  showChosen();

  const toggle = find(form.element, "[data-reveal]");
  toggle.onclick = () => {
    const show = fieldBeside(toggle).type === "password";
    fieldBeside(toggle).type = show ? "text" : "password";
    toggle.setAttribute("aria-pressed", String(show));
  };
  for (const button of findAll(form.element, "[data-load]")) {
    const field = fieldBeside(button);
    button.onclick = () =>
      pickFiles({}, ([file]) =>
        notice.attempt(async () => fillKey(field, await textOfKeyFile(file))),
      );
    field.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/[\r\n]/.test(text)) return;
      event.preventDefault();
      fillKey(field, text);
    };
  }
}

/**
 * @param {Form} form
 * @returns {Key}
 */
export function keyOf(form) {
  if (form.text("lock") === "passphrase") return { passphrase: form.text("passphrase") };
  return { secretKey: form.text("secretKey"), publicKey: form.text("publicKey") };
}

/**
 * @param {string} verb
 * @param {Key} key
 */
export function keyActivity(verb, key) {
  const reason = " A passphrase takes a few seconds, to make guessing slow.";
  return `${verb} the note…${"passphrase" in key ? reason : ""}`;
}
