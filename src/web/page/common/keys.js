// Keys and passphrases as text and as files, checked by the library.

import { bytesOf } from "../device/exchange.js";
import { ask } from "../jobs.js";
import { Refusal, succeeded } from "./advice.js";

/** @import { Contact, KeyPair, Outcome } from "../../protocol.js" */

export const SECRET_IS_NO_NOTE = "that is a secret key, and no note: open it under Friends";

export const KEY_FILE_MAX = 65_536;

/** @param {string} text */
export const holdsSecretKey = (text) => /AGE-SECRET-KEY-1/i.test(text);

/**
 * What `hstego keygen` writes.
 * @param {KeyPair} pair
 */
export const keyFileOf = ({ secretKey, publicKey }) => `# public key: ${publicKey}\n${secretKey}\n`;

/** @param {Outcome} outcome */
const textOf = (outcome) => new TextDecoder().decode(succeeded(outcome).files[0]);

/** @param {string | Blob} given */
function bytesOfKeyFile(given) {
  const file = new Blob([given]);
  if (file.size > KEY_FILE_MAX) throw new Error("that is too large to be a key file");
  return bytesOf(file);
}

/**
 * A key is checked as that of a first contact would be.
 * @param {Contact["kind"]} kind
 * @param {string | Blob} given
 * @returns {Promise<KeyPair>}
 */
async function keysIn(kind, given) {
  const key = await bytesOfKeyFile(given);
  const [{ refusal, ...keys }] = await ask("admit", [], [{ kind, name: "anybody", key }]);
  if (refusal) throw new Refusal(refusal);
  return keys;
}

/** @param {string | Blob} given A secret key or its file. */
export const readKeyPair = (given) => keysIn("identity", given);

export const makeKeyPair = async () => readKeyPair(textOf(await ask("makeSecretKey")));

/** @param {string | Blob} given A public key, or a file, text or invitation that holds one. */
export const readPublicKey = async (given) => (await keysIn("friend", given)).publicKey;

/** @param {Blob} file */
export const readPassphrase = async (file) =>
  textOf(await ask("readPassphrase", await bytesOfKeyFile(file)));
