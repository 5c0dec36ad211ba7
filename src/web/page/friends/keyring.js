// One's own key, friends and groups. These functions return a new keyring, and leave the old one.

import { readKeyPair, readPublicKey } from "../common/keys.js";

/**
 * @import { Candidate } from "../../protocol.js"
 * @import { Friend, Keyring } from "../state.js"
 *
 * @typedef {{kind: "identity" | "friend" | "group", name: string, key: string | Blob}} Applicant
 *   What asks to join a keyring, with its key or key file as yet unchecked.
 * @typedef {{applicant: Applicant, fault: string, publicKey: string, isKnown: boolean}} Verdict
 *   The fault is "" if it joined. A known one was there already.
 */

// A name is also a file's name in the backup.
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u;
const NAME_BYTES_MAX = 48;
// These would make “from …” say something else.
const RESERVED = ["you", "me", "anonymous"];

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
 * @returns {(Applicant & {key: string})[]}
 */
export function applicantsOf({ identity, friends }) {
  const others = friends.map(({ name, publicKey, secretKey }) => ({
    kind: /** @type {Applicant["kind"]} */ (secretKey === undefined ? "friend" : "group"),
    name,
    key: secretKey ?? publicKey,
  }));
  return identity ? [{ kind: "identity", name: "", key: identity.secretKey }, ...others] : others;
}

/**
 * Every way in which a note may be sealed for this keyring.
 * @param {Keyring} keyring
 * @returns {Candidate[]}
 */
export function candidatesOf({ identity, friends }) {
  const pairs = friends.flatMap(({ name, publicKey, secretKey = identity?.secretKey }) =>
    secretKey === undefined ? [] : { name, secretKey, publicKey },
  );
  return identity ? [...pairs, { name: "", secretKey: identity.secretKey }] : pairs;
}

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toUpperCase().toLowerCase();

/**
 * Each applicant joins if it may, whatever becomes of the others.
 * @param {Keyring} keyring
 * @param {Applicant[]} applicants
 * @returns {Promise<{keyring: Keyring, verdicts: Verdict[]}>}
 */
export async function admit({ identity, friends: [...friends] }, applicants) {
  const verdicts = [];
  for (const applicant of applicants) {
    const { kind, name, key } = applicant;
    const verdict = { applicant, fault: "", publicKey: "", isKnown: false };
    verdicts.push(verdict);
    try {
      const pair = kind === "friend" ? undefined : await readKeyPair(key);
      const publicKey = (verdict.publicKey = pair?.publicKey ?? (await readPublicKey(key)));
      const holder = friends.find((other) => other.publicKey === publicKey);
      const isOwn = publicKey === identity?.publicKey;
      verdict.isKnown = kind === "identity" ? isOwn : !!holder && isGroup(holder) === !!pair;
      if (isOwn) throw new Error("that is your own key");
      if (holder) throw new Error(`you already have that key, as ${holder.name}`);
      if (kind === "identity") {
        if (identity) throw new Error("there is already another key of yours here");
        identity = pair;
        continue;
      }
      if (!NAME.test(name) || new TextEncoder().encode(name).length > NAME_BYTES_MAX)
        throw new Error(`“${name}” can’t be a name: use one short word`);
      if ([...RESERVED, ...friends.map((other) => folded(other.name))].includes(folded(name)))
        throw new Error(`the name ${name} is taken`);
      friends.push({ name, publicKey, ...pair });
    } catch (error) {
      verdict.fault = /** @type {Error} */ (error).message;
    }
  }
  friends.sort((a, b) => a.name.localeCompare(b.name));
  return { keyring: { identity, friends }, verdicts };
}

/**
 * Throws unless all of them may join.
 * @param {Keyring} keyring
 * @param {Applicant[]} applicants
 */
export async function withAll(keyring, applicants) {
  const admitted = await admit(keyring, applicants);
  const refused = admitted.verdicts.find(({ fault }) => fault !== "");
  if (refused) throw new Error(refused.fault);
  return admitted.keyring;
}

/**
 * @param {Keyring} keyring
 * @param {Friend} friend
 * @returns {Keyring}
 */
export function withoutFriend({ identity, friends }, { publicKey }) {
  return { identity, friends: friends.filter((other) => other.publicKey !== publicKey) };
}

/** @param {Verdict} verdict */
export const isLeftOut = ({ fault, isKnown }) => fault !== "" && !isKnown;

/** @param {Verdict} verdict */
export const nameIn = ({ applicant }) =>
  applicant.kind === "identity" ? "your key" : applicant.name;
