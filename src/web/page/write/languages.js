// The languages that sheets can be printed in, with the browser's own first.

import { ask } from "../jobs.js";

/**
 * The control gets an `input` event once it has them.
 * @param {HTMLElement} select
 */
export async function offerLanguages(select) {
  const known = await ask("languages");
  const wanted = [...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
  const codes = new Set([...wanted.filter((code) => known.includes(code)), ...known]);
  const names = new Intl.DisplayNames("en", { type: "language" });

  select.replaceChildren(...[...codes].map((code) => new Option(names.of(code), code)));
  select.dispatchEvent(new Event("input", { bubbles: true }));
}
