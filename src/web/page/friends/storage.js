// Changes the keyring, and keeps it in the browser's storage if the person chose that. No other
// file of the page stores anything.

import { state, update } from "../state.js";
import { EMPTY, contactsOf, faultsIn, merge, publicKeysOf } from "./keyring.js";

/**
 * @import { Keyring, State } from "../state.js"
 * @typedef {Pick<State, "keyring" | "backedUp" | "damage">} Stored
 */

// The item is a Keyring as JSON, with `backedUp` beside its members. Later versions must read it.
const ITEM = "hstego-keyring";

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * Changes take turns, since each waits for the worker between reading and writing.
 * @template T
 * @param {() => T | Promise<T>} work
 */
function inTurn(work) {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}

/** Null if there is none, or storage is refused. */
export function storedText() {
  try {
    return localStorage.getItem(ITEM);
  } catch {
    return null;
  }
}

/**
 * Undefined unless it has the shape of a keyring.
 * @param {string} text
 */
function parse(text) {
  try {
    const { identity, friends, backedUp = [] } = JSON.parse(text);
    const contacts = contactsOf({ identity, friends: friends.map(Object) });
    return {
      contacts: contacts.map(({ kind, name, key }) => ({
        kind,
        name: `${name}`,
        key: `${key}`,
      })),
      backedUp: Array.from(backedUp, String),
    };
  } catch {
    return undefined;
  }
}

/** @returns {Promise<Stored | undefined>} What is sound of it, and what is not. */
async function load() {
  const text = storedText();
  if (text === null) return undefined;
  const parsed = parse(text);
  if (parsed === undefined)
    return { keyring: EMPTY, backedUp: [], damage: ["none of it can be read"] };
  const { keyring, verdicts } = await merge(EMPTY, parsed.contacts);
  return { keyring, backedUp: parsed.backedUp, damage: faultsIn(verdicts) };
}

/** @param {Stored} stored */
function store({ keyring, backedUp, damage }) {
  if (damage.length > 0)
    throw new Error(
      "what is remembered is damaged, and is left as it is until you have seen to it",
    );
  try {
    localStorage.setItem(ITEM, JSON.stringify({ ...keyring, backedUp }));
  } catch (cause) {
    throw new Error("this browser won’t let the page store anything: save a backup instead", {
      cause,
    });
  }
  update({ keyring, backedUp, damage, isRemembered: true });
}

/** Otherwise a browser may clear the storage: Safari does after seven days without a visit. */
export async function askToPersist() {
  if (state.isRemembered) update({ isPersistent: (await navigator.storage?.persist?.()) ?? false });
}

/** A tab that has keys of its own, which are not among those remembered, keeps them. */
async function follow() {
  const stored = await load();
  const remembered = publicKeysOf(stored?.keyring ?? EMPTY);
  const isCovered = publicKeysOf(state.keyring).every((key) => remembered.includes(key));
  if (stored && (state.isRemembered || isCovered)) {
    const backedUp = [...new Set([...state.backedUp, ...stored.backedUp])];
    update({ ...stored, backedUp, isRemembered: true });
    if (!state.isPersistent) askToPersist();
  } else if (state.isRemembered) {
    update({ keyring: EMPTY, backedUp: [], damage: [], isRemembered: false });
  }
}

/** Takes up what is remembered, now and whenever another tab changes it. */
export function followStorage() {
  addEventListener("storage", ({ key }) => (key ?? ITEM) === ITEM && inTurn(follow));
  return inTurn(follow);
}

/**
 * If storing fails, nothing changes.
 * @param {(now: Stored) => Promise<Partial<Stored>>} change
 */
function changeStored(change) {
  return inTurn(async () => {
    // A tab that was asleep may have missed another's change.
    const now = (state.isRemembered && (await load())) || state;
    const { keyring, backedUp, damage } = { ...now, ...(await change(now)) };
    if (state.isRemembered) store({ keyring, backedUp, damage });
    else update({ keyring, backedUp });
  });
}

/** @param {(keyring: Keyring) => Keyring | Promise<Keyring>} change */
export const changeKeyring = (change) =>
  changeStored(async ({ keyring }) => ({ keyring: await change(keyring) }));

/** @param {string[]} publicKeys Of what is known to be in a file. */
export const markBackedUp = (publicKeys) =>
  changeStored(async ({ backedUp }) => ({ backedUp: [...new Set([...backedUp, ...publicKeys])] }));

export const dropDamage = () => changeStored(async () => ({ damage: [] }));

export function remember() {
  return inTurn(async () => {
    const stored = (await load()) ?? { keyring: EMPTY, backedUp: [], damage: [] };
    const { keyring, verdicts } = await merge(stored.keyring, contactsOf(state.keyring));
    const [clash] = faultsIn(verdicts);
    if (clash) throw new Error(`another tab had other keys remembered (${clash})`);
    store({ ...stored, keyring, backedUp: [...stored.backedUp, ...state.backedUp] });
    askToPersist();
  });
}

/** The keyring stays in this tab. */
export function stopRemembering() {
  return inTurn(() => {
    localStorage.removeItem(ITEM);
    update({ isRemembered: false, damage: [] });
  });
}

/**
 * Also clears the storage if another tab filled it. But another person's key there is never deleted
 * unseen: it is shown instead.
 */
export function forget() {
  return inTurn(async () => {
    const stored = await load();
    const owner = stored?.keyring.identity?.publicKey;
    const isOwn = owner === undefined || publicKeysOf(state.keyring).includes(owner);
    if (stored && isOwn) localStorage.removeItem(ITEM);
    update({ keyring: EMPTY, backedUp: [], damage: [], isRemembered: false });
    await follow();
  });
}

/**
 * Whether this key would outlast the tab, and the browser's tidying.
 * @param {string} publicKey
 */
export const isKept = (publicKey) =>
  (state.isRemembered && state.isPersistent) || state.backedUp.includes(publicKey);
