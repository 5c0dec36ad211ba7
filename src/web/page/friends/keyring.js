// One's own key, friends and groups. The library has the rules, and these return a new keyring.

import { Refusal } from "../common/advice.js";
import { ask } from "../jobs.js";

/**
 * @import { Contact, Report } from "../../protocol.js"
 * @import { Friend, Keyring } from "../state.js"
 *
 * @typedef {{name: string, publicKey: string, refusal?: Report}} Verdict On a contact that asked to
 *   join. One that was there already is not refused.
 */

/** @type {Keyring} */
export const EMPTY = { friends: [] };

/** @param {Friend} friend */
export const isGroup = (friend) => friend.secretKey !== undefined;

/** @param {Keyring} keyring */
export function publicKeysOf({ identity, friends }) {
  return [...(identity ? [identity] : []), ...friends].map(({ publicKey }) => publicKey);
}

/**
 * @param {Keyring} keyring
 * @returns {Contact[]}
 */
export function contactsOf({ identity, friends }) {
  /** @type {Contact[]} */
  const others = friends.map(({ name, publicKey, secretKey }) =>
    secretKey === undefined
      ? { kind: "friend", name, key: publicKey }
      : { kind: "group", name, key: secretKey },
  );
  return identity ? [{ kind: "identity", name: "", key: identity.secretKey }, ...others] : others;
}

/**
 * @param {Keyring} keyring
 * @param {Contact[]} contacts
 */
async function askToAdmit(keyring, contacts) {
  const admissions = await ask("admit", contactsOf(keyring), contacts);
  const next = { ...keyring, friends: [...keyring.friends] };
  for (const [at, { secretKey, publicKey, refusal }] of admissions.entries()) {
    const { kind, name } = contacts[at];
    if (refusal) continue;
    if (kind === "identity") next.identity = { secretKey, publicKey };
    else next.friends.push(kind === "group" ? { name, secretKey, publicKey } : { name, publicKey });
  }
  next.friends.sort((a, b) => a.name.localeCompare(b.name));
  return { keyring: next, admissions };
}

/**
 * Throws if the contact may not join.
 * @param {Keyring} before
 * @param {Contact} contact
 */
export async function withContact(before, contact) {
  const { keyring, admissions } = await askToAdmit(before, [contact]);
  if (admissions[0].refusal) throw new Refusal(admissions[0].refusal);
  return keyring;
}

/**
 * Each contact joins if it may, whatever becomes of the others.
 * @param {Keyring} before
 * @param {Contact[]} contacts
 * @returns {Promise<{keyring: Keyring, verdicts: Verdict[]}>}
 */
export async function merge(before, contacts) {
  const { keyring, admissions } = await askToAdmit(before, contacts);
  const held = new Set(contactsOf(keyring).map(({ kind, key }) => `${kind} ${key}`));
  const verdicts = admissions.map(({ secretKey, publicKey, refusal }, at) => {
    const { kind, name } = contacts[at];
    const isHeld = held.has(`${kind} ${secretKey || publicKey}`);
    return {
      name: kind === "identity" ? "your key" : name,
      publicKey,
      refusal: isHeld ? undefined : refusal,
    };
  });
  return { keyring, verdicts };
}

/** @param {Verdict[]} verdicts */
export const faultsIn = (verdicts) =>
  verdicts.flatMap(({ name, refusal }) => (refusal ? `${name}: ${refusal.text}` : []));

/**
 * @param {Keyring} keyring
 * @param {Friend} friend
 * @returns {Keyring}
 */
export function withoutFriend({ identity, friends }, { publicKey }) {
  return { identity, friends: friends.filter((other) => other.publicKey !== publicKey) };
}
