// What the page and its worker say to each other.

/** The members of hstego_status that the page tells apart. */
export const Status = {
  ok: 0,
  damaged: 1,
  needsKey: 3,
  wrongKey: 4,
  noMemory: 8,
};

/** hstego_event. */
export const TowerEvent = { damaged: 0, missing: 1, mended: 2, hint: 3 };

/** hstego_origin. */
export const Origin = { unchecked: 0, checked: 1, passphrase: 2, from: 3, to: 4, anonymous: 5 };

/**
 * @typedef {"rods" | "pegs" | "word" | "json" | "art" | "svg"} Format
 * @typedef {{passphrase: string} | {secretKey?: string, publicKey: string}} Key The writer's secret
 *   key and the reader's public one. Without the first, a note is anonymous.
 * @typedef {{kind: "identity" | "friend" | "group", name: string, key: string | Bytes}} Contact
 *   Its key may come as a whole key file.
 *
 * @typedef {object} Settings Each is one of hstego.h's, and keeps its default if left out.
 * @property {number} [disks]
 * @property {number} [alphabet]
 * @property {number} [repair]
 * @property {number} [towers]
 * @property {number} [note]
 * @property {Format} [format]
 * @property {string} [characters]
 * @property {"worksheet" | "cards" | "exercise"} [cover]
 * @property {string} [language]
 * @property {string} [title]
 * @property {string} [pegs]
 * @property {"a4" | "letter"} [paper]
 * @property {boolean} [raw]
 * @property {boolean} [compress]
 * @property {boolean} [numbered]
 * @property {boolean} [join]
 * @property {boolean} [partial]
 * @property {boolean} [answers] Fills a worksheet in.
 * @property {boolean} [asksLeft] A tower stands for the moves left, not those played.
 * @property {Key} [key]
 * @property {Contact[]} [contacts] Whose keys are tried.
 *
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {{grey: Bytes, clearness?: Bytes, width: number, height: number}} Pixels As
 *   hs_choose_background takes them.
 * @typedef {{name?: string} & ({bytes: Bytes} | {pages: Page[]})} Source A text, or what a picture
 *   shows.
 *
 * @typedef {object} Page What has been seen of a page of towers.
 * @property {Bytes} bytes The library's own record of it.
 * @property {boolean} isWhole Its border or marks were seen, so that its number and grid are known.
 * @property {number} number
 * @property {number} total
 * @property {number} disks
 * @property {number} columns
 * @property {boolean[]} cells Whether each tower is clear, row by row.
 *
 * @typedef {{setting: string, value?: string}} Remedy With no value, the setting is to be left out.
 *
 * @typedef {object} Report
 * @property {number} status
 * @property {string} text What is wrong, a line for each fault.
 * @property {string} cause As base/advice.c names it.
 * @property {string} tips
 * @property {Remedy[]} remedies
 * @property {string} source
 * @property {number} line
 * @property {number} tower
 *
 * @typedef {object} Note What came of reading one.
 * @property {number} status
 * @property {Report} error Only a place, or nothing, if the status is ok.
 * @property {Bytes[]} files The output: one file, or one for each page of a picture.
 * @property {(Report & {event: number})[]} reports
 * @property {{kind: number, name: string}} origin With the name of the contact that opened it.
 *
 * @typedef {Note & {sources: string[]}} ListedNote
 * @typedef {Note & {notes: ListedNote[], pages: Page[]}} Outcome What came of any job. A list
 *   gives notes, and a search or a merge gives pages.
 *
 * @typedef {object} Row A tower, or a run of missing ones.
 * @property {string} name Its number, or a range of them.
 * @property {"" | "damaged" | "missing" | "mended"} mark
 * @property {string} fault What is wrong with a damaged one, or was with a mended one.
 * @property {string} word Empty if it is no legal position.
 * @property {string} arrivedAs The word of a mended one before it was mended, if it had any.
 * @property {string} bits
 * @property {string} moves
 * @property {string} characters Those that end in this tower.
 *
 * @typedef {object} Explanation
 * @property {Row[]} rows
 * @property {{towers: number, disks: number, kind: string, isRepaired: boolean,
 *   showsMessage: boolean}} [summary] Its kind is empty if each tower is a character.
 *
 * @typedef {{secretKey: string, publicKey: string}} KeyPair
 * @typedef {KeyPair & {refusal?: Report}} Admission Of a contact, with its keys if it has any.
 * @typedef {{word: string, label: string}} Step A position, with the character that it stands for.
 *
 * @typedef {object} Puzzle
 * @property {Bytes} text The answer, or a class list.
 * @property {boolean} isList
 * @property {string} story The setter's own words, or "".
 * @property {boolean} asksLeft
 * @property {boolean} hasLegend
 * @property {"sheet" | "key" | "hints"} part
 *
 * @typedef {object} Jobs
 * @property {(settings: Settings, message: Bytes) => Outcome} encode
 * @property {(settings: Settings, sources: Source[]) => Outcome} decode
 * @property {(settings: Settings, sources: Source[]) => Outcome} list A passphrase is tried on
 *   the notes that nothing else opens.
 * @property {(settings: Settings, sources: Source[]) => Outcome} convert
 * @property {(settings: Settings, puzzle: Puzzle) => Outcome} puzzle
 * @property {(settings: Settings, sources: Source[]) => Explanation} explain
 * @property {(picture: Pixels | {svg: Bytes}) => Outcome} search
 * @property {(pages: Page[]) => Outcome} merge Joins those that are views of one page.
 * @property {() => Outcome} makeSecretKey
 * @property {(known: Contact[], more: Contact[]) => Admission[]} admit One for each of `more`.
 * @property {(file: Bytes) => Outcome} readPassphrase
 * @property {() => string[]} languages The codes of those that sheets can have.
 * @property {(disks: number) => Step[]} game The shortest game of up to 8 disks, by move count.
 *
 * @typedef {{job: keyof Jobs, input: unknown[]}} Request
 * @typedef {{result: unknown} | {failure: string, lacksMemory: boolean}} Reply
 */
