// The message that was read: who it is from, its text if it is text, and what can be done with it.

import { Origin } from "../../protocol.js";
import { find } from "../common/dom.js";
import { counted } from "../common/words.js";
import { copy, newStamp, save } from "../device/exchange.js";
import { isGroup } from "../friends/keyring.js";
import { joinGroup, state, writeTo } from "../state.js";

/**
 * @import { Bytes, Outcome } from "../../protocol.js"
 * @import { Friend } from "../state.js"
 */

const CHARACTERS_SHOWN = 50_000;
const SECRET_KEY = /AGE-SECRET-KEY-1\w+/gi;
const BY_ALPHABET = [
  "Read with your alphabet",
  "Nothing checks it: another one gives another text.",
];

/** @type {Record<number, (name: string) => [heading: string, meaning: string]>} */
const ORIGIN_WORDS = {
  [Origin.unchecked]: () => [
    "Unsealed, with no check",
    "Anyone could have read or written it, and lost or changed towers may not show.",
  ],
  [Origin.checked]: () => [
    "Unsealed, and checked",
    "The message is whole, but anyone could have read or written it.",
  ],
  [Origin.passphrase]: () => [
    "Sealed with the passphrase",
    "It is unchanged, and from somebody who knows the passphrase.",
  ],
  [Origin.from]: (name) => [`From ${name}`, "Sealed for you, and unchanged."],
  [Origin.to]: (name) => [`From you, to ${name}`, "Sealed, and unchanged."],
  [Origin.anonymous]: () => [
    "Anonymous",
    "Sealed for you. Anyone who has your public key could have written it.",
  ],
};

/**
 * @param {Outcome["origin"] | undefined} origin
 * @param {Friend | undefined} friend
 */
function describe(origin, friend) {
  if (origin === undefined) return ["What is left", "This is not the whole message."];
  if (friend && isGroup(friend) && origin.kind === Origin.anonymous)
    return [
      `Anonymous, to ${friend.name}`,
      "Anyone who has the group’s public key could have written it.",
    ];
  if (friend && isGroup(friend))
    return [`In ${friend.name}`, "Sealed by a member of the group, and unchanged."];
  if (!friend && [Origin.from, Origin.to].includes(origin.kind))
    return ["From you, to yourself", "Sealed, and unchanged."];
  return ORIGIN_WORDS[origin.kind](origin.name);
}

/** @param {Outcome["origin"]} origin */
export const isSealed = ({ kind }) => kind !== Origin.unchecked && kind !== Origin.checked;

/**
 * Undefined unless the bytes are UTF-8 with no control characters but tabs and line ends.
 * @param {Bytes} bytes
 */
function textOf(bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return /[^\P{Cc}\t\r\n]/u.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

/**
 * What is said in place of a message that is not shown, or "" if it is.
 * @param {string | undefined} text
 * @param {number} size
 */
function standIn(text, size) {
  const saveIt = `of ${counted(size, "byte")}. Save it to open it.`;
  if (text === undefined) return `It is a file, ${saveIt}`;
  if (text.length > CHARACTERS_SHOWN) return `It is a text too long to show, ${saveIt}`;
  return text === "" ? "It is empty." : "";
}

/**
 * A key file's comment goes too, since it would say nothing to the reader.
 * @param {string} text
 */
const withoutSecrets = (text) =>
  text
    .replace(/# public key: \w+\s+(?=AGE-SECRET-KEY-1)/gi, "")
    .replace(SECRET_KEY, "(a secret key, such as a group’s)");

export class Opened {
  /** @type {Bytes} */
  #bytes = new Uint8Array();
  #replyKey = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.message = find(element, ".message");
  }

  hide() {
    this.element.hidden = true;
    this.#bytes.fill(0);
    this.message.replaceChildren();
  }

  /**
   * @param {Bytes} bytes
   * @param {Outcome["origin"]} [origin] Left out for what is left of a damaged note.
   * @param {boolean} [isByAlphabet]
   */
  show(bytes, origin, isByAlphabet) {
    const text = textOf(bytes);
    const instead = standIn(text, bytes.length);
    const friend = state.keyring.friends.find(({ name }) => name === origin?.name);
    const [heading, meaning] = isByAlphabet ? BY_ALPHABET : describe(origin, friend);

    this.#bytes = bytes;
    this.#replyKey = friend?.publicKey ?? "";
    this.element.hidden = false;
    this.message.classList.toggle("unshown", instead !== "");
    this.message.classList.toggle("unproven", !origin || origin.kind === Origin.unchecked);
    this.message.textContent = instead || withoutSecrets(text ?? "");
    find(this.element, "h2").textContent = heading;
    find(this.element, ".summary").textContent = meaning;
    find(this.element, '[data-action="copy"]').hidden = !text;
    find(this.element, '[data-action="reply"]').hidden = friend === undefined;
    find(this.element, '[data-action="join"]').hidden = this.#secretKey === undefined;
  }

  get #secretKey() {
    return textOf(this.#bytes)?.match(SECRET_KEY)?.[0];
  }

  copy() {
    return copy(textOf(this.#bytes) ?? "");
  }

  save() {
    const isText = textOf(this.#bytes) !== undefined;
    const type = isText ? "text/plain" : "application/octet-stream";
    return save(
      new File([this.#bytes], `message-${newStamp()}.${isText ? "txt" : "bin"}`, { type }),
    );
  }

  reply() {
    writeTo(this.#replyKey);
  }

  joinGroup() {
    joinGroup(this.#secretKey ?? "");
  }
}
