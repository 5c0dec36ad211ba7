// Says, above every part of the page, that what is remembered is damaged.

import { find, make } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { sentence } from "../common/words.js";
import { newStamp, save } from "../device/exchange.js";
import { state, watch } from "../state.js";
import { askAside } from "./question.js";
import { dropDamage, storedText } from "./storage.js";

/** @param {HTMLElement} card */
export function setUpDamage(card) {
  new Notice(card).offer({
    save: () => save(new File([storedText() ?? ""], `hstego-damaged-${newStamp()}.txt`)),
    async drop() {
      const question = "What can’t be read is then gone for good, and the rest stays. Delete it?";
      if (await askAside(question, ["Delete it"], "Keep it")) await dropDamage();
    },
  });
  watch("damage", () => {
    card.hidden = state.damage.length === 0;
    find(card, "ul").replaceChildren(...state.damage.map((line) => make("li", "", sentence(line))));
  });
}
