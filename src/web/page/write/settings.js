// What the controls of Write mean, and which of them go together.

import { showOnly } from "../common/dom.js";

/**
 * @import { Format, Settings } from "../../protocol.js"
 * @import { Form } from "../common/form.js"
 */

/** @param {Form} form */
export const isSealed = (form) => form.text("lock") !== "none";

/** @param {Form} form */
function formatOf(form) {
  const isText = ["text", "exercise"].includes(form.text("look"));
  return /** @type {Format} */ (isText ? form.text("notation") : "svg");
}

/** @param {Form} form */
function coverOf(form) {
  const look = form.text("look");
  // Only the writer knows that a sealed note has a proof, which cards need.
  if (look === "picture") return isSealed(form) ? "cards" : undefined;
  return look === "worksheet" || look === "exercise" ? look : undefined;
}

/** @param {Form} form */
export function fitControls(form) {
  const sealed = isSealed(form);
  form.enable({ alphabet: !sealed, towers: sealed });

  const isSpelled = Number(form.text("alphabet")) > 0;
  form.enable({ disks: !isSpelled, repair: !isSpelled, compress: !sealed && !isSpelled });

  const isRepaired = Number(form.text("repair")) > 0;
  form.enable({
    numbered: !isRepaired && form.text("look") === "text" && formatOf(form) !== "json",
  });
  showOnly(form.element, "data-lock", form.text("lock"));
  showOnly(form.element, "data-for", form.text("look"));
  form.countOptions();
}

/**
 * Phones curl quotes and join dashes and dots as they are typed, and no alphabet has the results.
 * @param {Form} form
 * @param {string} name
 */
export function typedText(form, name) {
  const text = form.text(name);
  if (!form.number("alphabet")) return text;
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll("–", "-")
    .replaceAll("—", "--")
    .replaceAll("…", "...")
    .replaceAll("\u00a0", " ");
}

/**
 * The settings that decide the towers, but for the key.
 * @param {Form} form
 * @returns {Settings}
 */
export function noteSettings(form) {
  return {
    disks: form.number("disks"),
    alphabet: form.number("alphabet"),
    repair: form.number("repair"),
    towers: form.number("towers"),
    compress: form.isOn("compress") || undefined,
  };
}

/**
 * The settings that decide how the towers look.
 * @param {Form} form
 * @returns {Settings & {format: Format}}
 */
export function lookSettings(form) {
  const look = form.text("look");
  const format = formatOf(form);
  return {
    format,
    // Numbers show which towers are missing, so a repaired note always has them.
    numbered: format !== "json" && (form.isOn("numbered") || Boolean(form.number("repair"))),
    alphabet: form.number("alphabet"),
    cover: coverOf(form),
    answers: look === "worksheet" && form.isOn("answers"),
    language: form.text("language"),
    title: look === "text" ? undefined : form.text("title"),
    paper: form.text("paper") === "letter" ? "letter" : "a4",
  };
}
