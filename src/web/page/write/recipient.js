// Write's choice of whom a note is sealed for.

import { find } from "../common/dom.js";
import { isGroup, publicKeysOf } from "../friends/keyring.js";
import { isKept } from "../friends/storage.js";
import { state, watch } from "../state.js";

/**
 * @import { Form } from "../common/form.js"
 * @import { Friend } from "../state.js"
 */

/** @returns {Friend[]} */
function choices() {
  const { keyring, invitation } = state;
  const isStranger = invitation !== "" && !publicKeysOf(keyring).includes(invitation);
  const inviter = { name: "whoever invited you", publicKey: invitation };
  return isStranger ? [...keyring.friends, inviter] : keyring.friends;
}

export class Recipient {
  #form;
  /** The keys that the form last stood for. */
  #shownKey = "";

  /** @param {Form} form It gets an `input` event whenever the keys in force change. */
  constructor(form) {
    this.#form = form;
    form.element.addEventListener("input", () => this.#fit());
    watch(["keyring", "invitation"], () => this.#list());
    watch("recipient", () => {
      form.set("lock", "friend");
      form.set("recipient", state.recipient);
      form.set("anonymous", false);
      this.#announceChange();
    });
    this.#list();
  }

  /** Without a secret key, the note is anonymous. */
  key() {
    const friend = this.#chosen();
    const writer = this.#writer();
    if (friend === undefined) throw new Error("choose whom the note is for");
    if (writer && !isKept(writer.publicKey)) {
      const whose = writer === friend ? `${friend.name}’s` : "your";
      throw new Error(`${whose} key could still be lost: first save a backup, under Friends`);
    }
    return { secretKey: writer?.secretKey, publicKey: friend.publicKey };
  }

  /** Such as "for bob" or "in club". */
  describe() {
    const friend = this.#chosen();
    if (friend && isGroup(friend)) return `in ${friend.name}`;
    return `${this.#writer() ? "" : "anonymously, "}for ${friend?.name}`;
  }

  #chosen() {
    return choices().find(({ publicKey }) => publicKey === this.#form.text("recipient"));
  }

  /** A group writes as itself, and an inviter would not know one's key. */
  #canSign() {
    const friend = this.#chosen();
    const { identity, friends } = state.keyring;
    return identity !== undefined && friends.some((one) => one === friend && !isGroup(one));
  }

  /** Whose secret key seals the note: one's own, the group's, or nobody's. */
  #writer() {
    const friend = this.#chosen();
    if (friend && isGroup(friend)) return friend;
    return this.#canSign() && !this.#form.isOn("anonymous") ? state.keyring.identity : undefined;
  }

  #keyInForce() {
    return [this.#writer()?.publicKey, this.#chosen()?.publicKey].filter(Boolean).join();
  }

  #fit() {
    this.#form.enable({ anonymous: this.#canSign() });
    const isAnonymous = this.#chosen() && this.#writer() === undefined;
    find(this.#form.element, ".anonymous").hidden = !isAnonymous;
    this.#shownKey = this.#keyInForce();
  }

  #announceChange() {
    this.#form.control("recipient").dispatchEvent(new Event("input", { bubbles: true }));
  }

  #list() {
    const picker = this.#form.control("recipient");
    const chosen = this.#chosen()?.publicKey ?? "";
    const options = choices().map(
      (friend) => new Option(friend.name + (isGroup(friend) ? " (group)" : ""), friend.publicKey),
    );
    picker.replaceChildren(
      new Option(options.length > 0 ? "Choose…" : "Nobody yet", ""),
      ...options,
    );
    picker.value = chosen;
    if (this.#keyInForce() !== this.#shownKey) this.#announceChange();
  }
}
