// The pieces of text on a PDF's page as lines, with the columns of a drawing in place.

/** @typedef {{str: string, width: number, height: number, transform: number[]}} Piece */

const COLUMNS_MAX = 1000;
// Both in heights of a letter.
const SAME_LINE = 0.5;
const BLANK_LINE = 1.9;

/**
 * @param {Piece[]} pieces
 * @param {DOMMatrix} view From the PDF's points to those of the upright page.
 */
export function layOut(pieces, view) {
  const placed = pieces
    .filter(({ str }) => str.trim() !== "")
    .map((piece) => {
      const { x, y } = view.transformPoint({ x: piece.transform[4], y: piece.transform[5] });
      return { ...piece, x, y };
    })
    .sort((a, b) => a.y - b.y);
  const pitches = placed.map(({ str, width }) => width / str.length).sort((a, b) => a - b);
  const pitch = pitches[pitches.length >> 1] || 1;
  const margin = placed.reduce((least, { x }) => Math.min(least, x), Infinity);

  /** @type {(typeof placed)[]} */
  const lines = [];
  for (const piece of placed) {
    const drop = (piece.y - (lines.at(-1)?.[0].y ?? -Infinity)) / (piece.height || 1);
    if (drop > BLANK_LINE && lines.length > 0) lines.push([]);
    if (drop > SAME_LINE) lines.push([]);
    lines[lines.length - 1].push(piece);
  }

  /** @param {typeof placed} line */
  function spell(line) {
    let text = "";
    let end = -Infinity;
    for (const { str, x, width } of line.sort((a, b) => a.x - b.x)) {
      const column = Math.min(Math.round((x - margin) / pitch), COLUMNS_MAX);
      if (x - end > pitch / 4) text = (text && `${text} `).padEnd(column);
      text += str;
      end = x + width;
    }
    return `${text}\n`;
  }
  return lines.map(spell).join("");
}
