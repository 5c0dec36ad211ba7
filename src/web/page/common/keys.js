// Keys and passphrases as text and as files, checked by the library.

import { bytesOf } from "../device/exchange.js";
import { ask } from "../jobs.js";
import { succeeded } from "./advice.js";

/** @import { KeyKind, KeyPair, Outcome } from "../../protocol.js" */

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

/**
 * @param {KeyKind} kind
 * @param {string | Blob} given
 */
async function read(kind, given) {
  const file = new Blob([given]);
  if (file.size > KEY_FILE_MAX) throw new Error("that is too large to be a key file");
  return textOf(await ask("readKey", kind, await bytesOf(file)));
}

/**
 * @param {string} secretKey
 * @returns {Promise<KeyPair>}
 */
async function pairOf(secretKey) {
  return { secretKey, publicKey: textOf(await ask("publicKeyOf", secretKey)) };
}

export const makeKeyPair = async () => pairOf(textOf(await ask("makeSecretKey")));

/** @param {string | Blob} given A secret key or its file. */
export const readKeyPair = async (given) => pairOf(await read("secret_key", given));

/** @param {string | Blob} given A public key, or a file or text that holds one. */
export const readPublicKey = (given) => read("public_key", given);

/** @param {Blob} file */
export const readPassphrase = (file) => read("passphrase", file);
