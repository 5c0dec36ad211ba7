// A keyring as a tar archive of the program's own folder.

import { createTar, parseTar } from "nanotar";
import { KEY_FILE_MAX, keyFileOf } from "../common/keys.js";
import { bytesOf, newStamp } from "../device/exchange.js";
import { isTarCutOff } from "../files/kind.js";

/**
 * @import { Contact } from "../../protocol.js"
 * @import { Keyring } from "../state.js"
 */

const BACKUP_MAX = 16 * 1024 * 1024;
const MAGIC = { start: 257, end: 262, text: "ustar" };
const PATH = /(?:^|\/)hstego\/(?:identity|(friends|groups)\/([^./][^/]*))$/;

/** @param {Keyring} keyring */
export function backupOf({ identity, friends }) {
  const folders = ["", "friends/", "groups/"].map((name) => ({
    name: `hstego/${name}`,
    attrs: { mode: "700" },
  }));
  const files = friends.map(({ name, publicKey, secretKey }) =>
    secretKey === undefined
      ? { name: `hstego/friends/${name}`, data: `${publicKey}\n` }
      : { name: `hstego/groups/${name}`, data: keyFileOf({ secretKey, publicKey }) },
  );
  if (identity) files.unshift({ name: "hstego/identity", data: keyFileOf(identity) });

  const archive = createTar([...folders, ...files], { attrs: { mode: "600", uid: 0, gid: 0 } });
  return new File([archive.slice()], `hstego-backup-${newStamp()}.tar`, {
    type: "application/x-tar",
  });
}

/** @param {File} file */
export const isBackup = async (file) =>
  (await file.slice(MAGIC.start, MAGIC.end).text()) === MAGIC.text;

/**
 * As much as the backup still holds.
 * @param {File} file
 * @returns {Promise<{contacts: Contact[], isCutOff: boolean}>}
 */
export async function contentsOfBackup(file) {
  if (file.size > BACKUP_MAX) throw new Error(`${file.name} is too large to be a backup`);
  // Zeros stand in for what may be lost, so that the entries before it can be read.
  const bytes = await bytesOf(new Blob([file, new Uint8Array(KEY_FILE_MAX)]));
  /** @type {Contact[]} */
  const contacts = [];

  for (const { name: path, data } of entriesOf(bytes, file.name)) {
    const [isKey, folder, name = ""] = PATH.exec(path.normalize()) ?? [];
    const kind = folder === "friends" ? "friend" : folder === "groups" ? "group" : "identity";
    const key = data?.slice(0, Math.max(file.size - data.byteOffset, 0)) ?? "";
    if (isKey) contacts[kind === "identity" ? "unshift" : "push"]({ kind, name, key });
  }
  return { contacts, isCutOff: await isTarCutOff(file) };
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name
 */
function entriesOf(bytes, name) {
  try {
    return parseTar(bytes);
  } catch (cause) {
    throw new Error(`${name} is damaged, and nothing was restored`, { cause });
  }
}
