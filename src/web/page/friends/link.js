// An invitation is a link to this page with a public key in the fragment, which no host is sent.

const MARK = "#invite=";

/** A link to a file on this device would be of no use to anybody else. */
export const canInvite = location.protocol.startsWith("http");

/** @param {string} publicKey */
export const invitationOf = (publicKey) => location.origin + location.pathname + MARK + publicKey;

/**
 * What stands for the key in a link, or undefined if it is no invitation.
 * @param {string} link
 */
export const invitationIn = (link) =>
  link
    .split(MARK)
    .at(1)
    ?.match(/^[\w-]*/)?.[0];

/**
 * Opens the invitation here, if the text is one line that has one. A tap on its link may open the
 * browser instead of the installed page, which has the keys.
 * @param {string} text
 */
export function followInvitation(text) {
  const key = text.trim().includes("\n") ? undefined : invitationIn(text);
  if (key !== undefined) location.hash = MARK + key;
  return key !== undefined;
}
