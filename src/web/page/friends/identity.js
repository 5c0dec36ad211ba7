// One's own key: making it, keeping it and the friends from being lost, and handing it out.

import { find, showOnly } from "../common/dom.js";
import { makeKeyPair } from "../common/keys.js";
import { Notice } from "../common/notice.js";
import { toast } from "../common/toast.js";
import { canShare, copy, pickFiles, save, share } from "../device/exchange.js";
import { offerToInstall } from "../device/site.js";
import { state, watch } from "../state.js";
import { backupOf } from "./backup.js";
import { publicKeysOf } from "./keyring.js";
import { canInvite, invitationOf } from "./link.js";
import { askAside } from "./question.js";
import { restore } from "./restore.js";
import * as storage from "./storage.js";

/** @import { Keyring, State } from "../state.js" */

/** @type {(keyof State)[]} All that `keyStage` depends on. */
export const KEEPING = ["keyring", "isRemembered", "isPersistent", "backedUp"];

const ownPublicKey = () => state.keyring.identity?.publicKey ?? "";
const isAllKept = () => publicKeysOf(state.keyring).every(storage.isKept);
const isAllBackedUp = () =>
  publicKeysOf(state.keyring).every((key) => state.backedUp.includes(key));

/**
 * A phone may close the tab without a word. So the public key is withheld until its secret is kept,
 * and nobody can seal a note for a key that is then lost.
 */
export function keyStage() {
  if (ownPublicKey() === "") return "none";
  if (storage.isKept(ownPublicKey())) return "kept";
  return state.isRemembered ? "remembered" : "new";
}

/**
 * Nothing ever replaces an identity.
 * @param {Keyring} keyring
 */
export const withIdentity = async (keyring) => ({
  ...keyring,
  identity: keyring.identity ?? (await makeKeyPair()),
});

/** @param {Notice} notice */
export const pickBackup = (notice) =>
  pickFiles({}, ([file]) => notice.perform(() => restore(file, notice)));

/**
 * A page can't tell whether its download was accepted, so it asks. Returns whether it was.
 * @param {string} yes
 */
export async function saveBackup(yes) {
  const { keyring } = state;
  const file = backupOf(keyring);
  await save(file);
  if (!(await askAside(`Is ${file.name} among your downloads?`, [yes], "No"))) return false;
  await storage.markBackedUp(publicKeysOf(keyring));
  return true;
}

/** Returns how it went, if it did. */
export async function sendInvitation() {
  const url = invitationOf(ownPublicKey());
  if (canInvite && canShare({ url })) return (await share({ url })) ? "shared" : undefined;
  return (await copy(canInvite ? url : ownPublicKey())) ? "copied" : undefined;
}

export class Identity {
  #card;
  #remember;

  /** @param {HTMLElement} card */
  constructor(card) {
    this.#card = card;
    this.notice = new Notice(card);
    this.#remember = find(card, "input", HTMLInputElement);
    this.#remember.onchange = () => this.notice.perform(() => this.#toggleRemembering());
    this.notice.offer({
      make: () => storage.changeKeyring(withIdentity),
      invite: sendInvitation,
      copy: () => copy(ownPublicKey()),
      save: () => saveBackup("Yes, I have it"),
      open: () => pickBackup(this.notice),
      forget: () => this.#forget(),
    });
    find(card, '[data-action="invite"]').hidden = !canInvite;
    offerToInstall(find(card, '[data-action="install"]'), storage.askToPersist);
    addEventListener("beforeunload", (event) => {
      if (!state.isRemembered && !isAllBackedUp()) event.preventDefault();
    });
    watch(KEEPING, () => this.#show());
    this.#show();
  }

  #show() {
    const stage = keyStage();
    const isEmpty = publicKeysOf(state.keyring).length === 0;

    showOnly(this.#card, "data-key", stage);
    find(this.#card, ".code").textContent = stage === "kept" ? ownPublicKey() : "";
    find(this.#card, ".unsaved").hidden = !["none", "kept"].includes(stage) || isAllKept();
    find(this.#card, '[data-action="save"]').hidden = isEmpty;
    find(this.#card, '[data-action="forget"]').hidden = isEmpty;
    this.#remember.checked = state.isRemembered;
  }

  async #toggleRemembering() {
    const question = "Without a backup, your key and friends would go with this tab. Go on?";
    this.notice.clear();
    try {
      if (!state.isRemembered) await storage.remember();
      else if (isAllBackedUp() || (await askAside(question, ["Stop remembering"], "Cancel")))
        await storage.stopRemembering();
    } finally {
      this.#show();
    }
  }

  async #forget() {
    const question = "Without a backup, notes for you can never be opened again. Forget it all?";
    if (!(await askAside(question, ["Forget my key and friends"], "Keep them"))) return;
    await storage.forget();
    this.notice.clear();
    if (!state.isRemembered) return toast("Forgotten");
    this.notice.ask(
      "that key is forgotten. This is another, which a second tab had remembered",
      [],
    );
  }
}
