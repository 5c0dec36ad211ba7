// All that the parts of the page share. What a control shows stays in that control.

/**
 * @import { KeyPair, Source } from "../protocol.js"
 *
 * @typedef {{name: string, publicKey: string, secretKey?: string}} Friend With a secret key, it is
 *   a group: a key pair that all its members hold.
 * @typedef {{identity?: KeyPair, friends: Friend[]}} Keyring
 * @typedef {{sources: Source[], unread: {name: string, thrown: unknown}[]}} Contents
 * @typedef {{name: string, contents: Promise<Contents>}} Entry A file or a scan that Read was given.
 *
 * @typedef {object} State
 * @property {Entry[]} entries
 * @property {Keyring} keyring
 * @property {boolean} isRemembered Whether the keyring is also in the browser's storage.
 * @property {boolean} isPersistent Whether the browser has promised not to clear that.
 * @property {string[]} damage What can't be read of it.
 * @property {string[]} backedUp The public keys of what is known to be in a file.
 * @property {string} invitation The public key of the invitation that awaits an answer, or "".
 * @property {string} groupKey The key file that Friends was last asked to add as a group, or "".
 * @property {string} recipient The public key that Write was last asked to seal for, or "".
 */

/** @type {Readonly<State>} Only `update` changes it. */
export const state = {
  entries: [],
  keyring: { friends: [] },
  isRemembered: false,
  isPersistent: false,
  damage: [],
  backedUp: [],
  invitation: "",
  groupKey: "",
  recipient: "",
};

/** @type {{names: (keyof State)[], react: () => void}[]} */
const watchers = [];

/**
 * Calls `react` after each update that sets one of these.
 * @param {keyof State | (keyof State)[]} names
 * @param {() => void} react
 */
export function watch(names, react) {
  watchers.push({ names: [names].flat(), react });
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const { names, react } of watchers) if (names.some((name) => name in changes)) react();
}

/**
 * Goes to Write, with this reader chosen.
 * @param {string} recipient
 */
export function writeTo(recipient) {
  update({ recipient });
  location.hash = "write";
}

/**
 * Goes to Friends, with this key filled in.
 * @param {string} groupKey
 */
export function joinGroup(groupKey) {
  update({ groupKey });
  location.hash = "friends";
}
