// Answering an invitation: accept it, keep one's key, and send one's own back.

import { find, findAll, reveal, showOnly } from "../common/dom.js";
import { readPublicKey } from "../common/keys.js";
import { Notice } from "../common/notice.js";
import { state, update, watch, writeTo } from "../state.js";
import * as identity from "./identity.js";
import { withContact } from "./keyring.js";
import { invitationIn } from "./link.js";
import { changeKeyring, remember } from "./storage.js";

const inviter = () => state.keyring.friends.find(({ publicKey }) => publicKey === state.invitation);

/** It adds nobody until the person says so, and stays until it is answered. */
export class Invitation {
  #card;
  #notice;
  #name;
  #isSent = false;

  /** @param {HTMLElement} card */
  constructor(card) {
    this.#card = card;
    this.#notice = new Notice(card);
    this.#name = find(card, "input", HTMLInputElement);
    this.#notice.submits(() => this.#accept(true));
    this.#notice.offer({
      "accept-for-now": () => this.#accept(false),
      answer: () => writeTo(state.invitation),
      open: () => identity.pickBackup(this.#notice),
      make: () => changeKeyring(identity.withIdentity),
      save: async () => (await identity.saveBackup("Yes, send my invitation")) && this.#send(),
      send: () => this.#send(),
      write: () => writeTo(state.invitation),
      close: () => this.#close(),
    });
    watch(["invitation", ...identity.KEEPING], () => this.#show());
    addEventListener("hashchange", () => this.#followAddress());
    this.#followAddress();
  }

  /** @param {string} key As the link has it. */
  async open(key) {
    this.#isSent = false;
    this.#card.hidden = false;
    this.#notice.clear();
    update({ invitation: "" });
    await this.#notice.attempt(async () => update({ invitation: await readPublicKey(key) }));
    reveal(this.#card);
    if (this.#step() === "ask") this.#name.focus({ preventScroll: true });
  }

  /** The tab's history holds on to it, since a phone may reload the page at any time. */
  #followAddress() {
    const key = invitationIn(location.hash) ?? (this.#card.hidden ? history.state : null);
    if (typeof key === "string") this.open(key);
    else if (state.invitation !== "" && !this.#isSent) history.replaceState(state.invitation, "");
  }

  #close() {
    this.#card.hidden = true;
    update({ invitation: "" });
    history.replaceState(null, "", "#friends");
  }

  #step() {
    if (state.invitation === "") return "unread";
    if (state.invitation === state.keyring.identity?.publicKey) return "own";
    if (inviter() === undefined) return "ask";
    return this.#isSent ? "sent" : identity.keyStage();
  }

  #show() {
    const card = this.#card;
    const { isRemembered, keyring, invitation } = state;
    showOnly(card, "data-step", this.#step());
    find(card, ".code").textContent = invitation;
    for (const name of findAll(card, "bdi")) name.textContent = inviter()?.name ?? "";
    for (const words of findAll(card, ".unremembered")) words.hidden = isRemembered;
    for (const words of findAll(card, ".keyless")) words.hidden ||= keyring.identity !== undefined;
  }

  /** @param {boolean} isToRemember */
  async #accept(isToRemember) {
    const name = this.#name.value.trim().normalize();
    const key = state.invitation;
    if (name === "") throw new Error("type a name for whoever sent it");
    await changeKeyring(async (keyring) =>
      identity.withIdentity(await withContact(keyring, { kind: "friend", name, key })),
    );
    this.#name.value = "";
    this.#notice.clear();
    if (isToRemember && !state.isRemembered) await remember();
  }

  async #send() {
    const way = await identity.sendInvitation();
    if (way === undefined) return;
    this.#isSent = true;
    this.#show();
    history.replaceState(null, "", "#friends");
    if (way === "copied") return;
    // What comes next is their note.
    this.#close();
    location.hash = "read";
  }
}
