// Keeps the second half of a double tap from storing or destroying a key.

import { find, make, makeButton } from "../common/dom.js";

const DOUBLE_TAP_MS = 700;

let isFingerHigh = true;

/**
 * For a moment after any tap, the section's controls of class "guarded" take none, wherever that tap
 * has made them move.
 * @param {HTMLElement} section
 */
export function guardAgainstDoubleTaps(section) {
  let timer = 0;
  addEventListener("pointerdown", ({ clientY }) => (isFingerHigh = clientY < innerHeight / 2));
  addEventListener("click", () => {
    section.classList.add("tapped");
    clearTimeout(timer);
    timer = setTimeout(() => section.classList.remove("tapped"), DOUBLE_TAP_MS);
  });
}

/**
 * Asks in the half of the screen that the finger is not in. The rest of the page takes no taps.
 * @param {string} question
 * @param {string[]} answers
 * @param {string} refusal The label of the button that does nothing, which has the focus.
 * @returns {Promise<string | undefined>} One of `answers`.
 */
export function askAside(question, answers, refusal) {
  const dialog = find(document, "#question", HTMLDialogElement);
  return new Promise((resolve) => {
    /** @param {string} [answer] */
    function close(answer) {
      dialog.close();
      resolve(answer);
    }
    const buttons = answers.map((answer) => makeButton(answer, () => close(answer)));
    const refuse = Object.assign(
      makeButton(refusal, () => close()),
      { autofocus: true },
    );

    dialog.replaceChildren(make("p", "", question), make("div", "actions", ...buttons, refuse));
    dialog.setAttribute("aria-label", question);
    dialog.className = isFingerHigh ? "low" : "high";
    dialog.oncancel = () => close();
    dialog.showModal();
  });
}
