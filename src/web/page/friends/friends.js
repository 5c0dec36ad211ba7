// Friends: the list of names that Write and Read use, and adding to it.

import { find, make, makeButton, showOnly } from "../common/dom.js";
import { Form } from "../common/form.js";
import * as keys from "../common/keys.js";
import { Notice } from "../common/notice.js";
import { acceptDrops } from "../device/arrivals.js";
import { copy, pickFiles } from "../device/exchange.js";
import { state, update, watch, writeTo } from "../state.js";
import { setUpDamage } from "./damage.js";
import { Identity } from "./identity.js";
import { Invitation } from "./invitation.js";
import { isGroup, withContact, withoutFriend } from "./keyring.js";
import { invitationIn } from "./link.js";
import { askAside, guardAgainstDoubleTaps } from "./question.js";
import { restore } from "./restore.js";
import { changeKeyring } from "./storage.js";

/** @import { Friend } from "../state.js" */

const SECRET_REFUSED =
  "that is a secret key, which its owner should never share: ask for the public key";

export class Friends {
  #identity;
  #invitation;
  #form;
  #notice;
  #list;

  /** @param {HTMLElement} section */
  constructor(section) {
    const card = find(section, ".friends");
    guardAgainstDoubleTaps(section);
    setUpDamage(find(document, "#damage"));
    this.#invitation = new Invitation(find(section, ".invitation"));
    this.#identity = new Identity(find(section, ".identity"));
    this.#form = new Form(card);
    this.#notice = new Notice(card);
    this.#list = find(card, "ul");

    const { element } = this.#form;
    const takeFile = (/** @type {File[]} */ [file]) =>
      this.#notice.perform(() => this.#fillKey(file));
    this.#notice.offer({ file: () => pickFiles({}, takeFile) });
    this.#notice.submits(() => this.#add());
    acceptDrops(element, takeFile);
    element.addEventListener("paste", (event) => this.#paste(event));
    element.addEventListener("input", () => this.#notice.attempt(() => this.#fit()));
    this.#fit();
    watch("groupKey", () => this.#notice.attempt(() => this.#offerGroup()));
    watch("keyring", () => this.#showList());
    this.#showList();
  }

  /** @param {File} file A backup or a key file. */
  open(file) {
    const { notice } = this.#identity;
    notice.perform(() => restore(file, notice));
  }

  /** Fills the form with the key of a group that the person was invited to. */
  async #offerGroup() {
    const { groupKey } = state;
    if (groupKey === "") return;
    update({ groupKey: "" });
    this.#form.set("kind", "group");
    this.#fit();
    await this.#fillKey(groupKey);
    this.#notice.ask("give the group a name, and press “Add the group”", []);
  }

  #keyField() {
    return this.#form.control(this.#form.text("kind") === "group" ? "secretKey" : "publicKey");
  }

  #fit() {
    showOnly(this.#form.element, "data-kind", this.#form.text("kind"));
    this.#notice.clear();
    if (!keys.holdsSecretKey(this.#form.text("publicKey"))) return;
    this.#form.set("publicKey", "");
    throw new Error(SECRET_REFUSED);
  }

  /**
   * A field holds one line, so only the key itself goes in.
   * @param {string | File} keyFile
   */
  async #fillKey(keyFile) {
    const field = this.#keyField();
    field.value =
      field.name === "secretKey"
        ? (await keys.readKeyPair(keyFile)).secretKey
        : await keys.readPublicKey(keyFile);
    this.#notice.clear();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (event.target !== this.#keyField() || !/[\r\n]/.test(text)) return;
    event.preventDefault();
    this.#notice.perform(() => this.#fillKey(text));
  }

  async #add() {
    const kind = this.#form.text("kind") === "group" ? "group" : "friend";
    const name = this.#form.text("name").trim().normalize();
    const text = this.#keyField().value.trim();
    const invitation = invitationIn(text);
    const isNewGroup = kind === "group" && text === "";
    const key = isNewGroup ? (await keys.makeKeyPair()).secretKey : text;

    if (name === "") throw new Error("type a name first");
    await changeKeyring((keyring) => withContact(keyring, { kind, name, key }));
    for (const field of ["name", "publicKey", "secretKey"]) this.#form.set(field, "");
    this.#notice.clear();
    if (invitation !== undefined) await this.#invitation.open(invitation);
  }

  /** @param {Friend} friend */
  async #remove(friend) {
    const question = `Without ${friend.name}’s key, those notes no longer open here. Remove it?`;
    if (await askAside(question, [`Remove ${friend.name}`], "Keep it"))
      await changeKeyring((keyring) => withoutFriend(keyring, friend));
  }

  /** @param {Friend} friend */
  #makeRow(friend) {
    const { name, publicKey, secretKey } = friend;
    const buttons = [
      makeButton("Write", () => writeTo(publicKey), `Write to ${name}`),
      makeButton("×", () => this.#notice.perform(() => this.#remove(friend)), `Remove ${name}…`),
    ];
    if (secretKey !== undefined) {
      const copyKey = () => copy(keys.keyFileOf({ secretKey, publicKey }));
      buttons.unshift(makeButton("Copy key", copyKey, `Copy key of ${name}`));
    }
    const detail = make("span", "hint", isGroup(friend) ? "group" : publicKey);
    return make(
      "li",
      "",
      make("div", "", make("bdi", "", name), detail),
      make("span", "actions", ...buttons),
    );
  }

  #showList() {
    this.#list.replaceChildren(...state.keyring.friends.map((friend) => this.#makeRow(friend)));
  }
}
