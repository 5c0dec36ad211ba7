// Opens a backup or a key file, and says what came of it.

import { reveal } from "../common/dom.js";
import { readKeyPair } from "../common/keys.js";
import { joinGroup, state } from "../state.js";
import { contentsOfBackup, isBackup } from "./backup.js";
import { faultsIn, merge, withContact } from "./keyring.js";
import { askAside } from "./question.js";
import { changeKeyring, markBackedUp } from "./storage.js";

/**
 * @import { Notice } from "../common/notice.js"
 * @import { Verdict } from "./keyring.js"
 */

const [OWN, GROUP] = ["It is my own", "It is a group’s"];

/**
 * Nothing in a key file says whose it is, and all members of a group could read what is sealed for
 * somebody who took its key for their own.
 * @param {File} file
 */
async function openKeyFile(file) {
  const { secretKey, publicKey } = await readKeyPair(file);
  if (publicKey !== state.keyring.identity?.publicKey) {
    const answer = await askAside(`Whose secret key is in ${file.name}?`, [OWN, GROUP], "Cancel");
    if (answer === undefined) return;
    if (answer === GROUP) joinGroup(secretKey);
    else
      await changeKeyring((now) =>
        withContact(now, { kind: "identity", name: "", key: secretKey }),
      );
  }
  await markBackedUp([publicKey]);
}

/**
 * @param {File} file
 * @param {Notice} notice
 */
async function openBackup(file, notice) {
  const { contacts, isCutOff } = await contentsOfBackup(file);
  /** @type {Verdict[]} */
  let verdicts = [];
  if (contacts.length === 0 && !isCutOff) throw new Error(`${file.name} holds no keys of hstego’s`);
  await changeKeyring(async (now) => {
    const merged = await merge(now, contacts);
    verdicts = merged.verdicts;
    return merged.keyring;
  });
  const restored = verdicts.filter(({ refusal }) => !refusal);
  const faults = faultsIn(verdicts).map((fault) => `Not restored, ${fault}`);
  await markBackedUp(restored.map(({ publicKey }) => publicKey));

  if (isCutOff) faults.push(`${file.name} is cut off, so whatever came after these is missing`);
  notice.add("good", {
    faults: [`Restored: ${restored.map(({ name }) => name).join(", ") || "nothing"}`],
  });
  if (faults.length > 0) notice.add("error", { faults });
  reveal(notice.element);
}

/**
 * @param {File} file
 * @param {Notice} notice
 */
export async function restore(file, notice) {
  notice.clear();
  await ((await isBackup(file)) ? openBackup(file, notice) : openKeyFile(file));
}
