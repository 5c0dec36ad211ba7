// The pages of a scan: which to keep of all that the frames showed, and what they still lack.

import { counted } from "../common/words.js";

/**
 * @import { Page } from "../../protocol.js"
 *
 * @typedef {object} Scanned One page, as all the frames that showed it add up.
 * @property {Page} page
 * @property {number} frames 0 for one that Read had before, until the camera sees it.
 * @property {number} lastFrame
 * @property {boolean} [isRead] Its note had been read before this scan.
 */

// Among hundreds of frames, some are misread or glimpse another note. Each page that is kept makes
// the library try more readings.
const GLIMPSES_KEPT = 2;
const PAGES_NAMED = 4;
export const AIM = "Point the camera at the towers, near enough to see each disk.";

/** @param {Page} page */
const wantedOn = (page) => page.cells.filter((isClear) => !isClear).length;

/**
 * Drops all but the latest of the pages that one frame alone has shown, and not whole.
 * @param {Scanned[]} pages
 */
export function worthKeeping(pages) {
  const stale = pages
    .filter(({ page, frames }) => frames === 1 && !page.isWhole)
    .sort((one, other) => other.lastFrame - one.lastFrame)
    .slice(GLIMPSES_KEPT);
  return pages.filter((one) => !stale.includes(one));
}

/**
 * A note that has no proof, or needs a passphrase for it, is known to be complete only if it is
 * one page. Of several, one might belong to another note.
 * @param {Page} page
 */
export const isCompleteAlone = (page) => page.isWhole && page.total === 1 && wantedOn(page) === 0;

/**
 * What the camera should be shown next.
 * @param {Scanned} inView
 * @param {Scanned[]} all
 */
export function stillWanted({ page, isRead }, all) {
  const onward = "Show the next page, or press Done.";
  if (isRead) return "This note has been read already.";
  if (!page.isWhole)
    return wantedOn(page) > 0
      ? `Still wanted here: ${counted(wantedOn(page), "tower")}.`
      : `The towers in view are clear. ${onward}`;

  const { total, disks } = page;
  const others = all.filter((one) => !one.isRead).map((one) => one.page);
  const alike = [page, ...others].filter((one) => one.total === total && one.disks === disks);
  const wants = Array.from({ length: total }, (_, at) => at + 1).flatMap((number) => {
    const best = alike.find((one) => one.isWhole && one.number === number);
    if (best === undefined) return `page ${number}`;
    if (wantedOn(best) === 0) return [];
    const towers = counted(wantedOn(best), "tower");
    return total > 1 ? `page ${number} (${towers})` : towers;
  });
  const unnamed = wants.splice(PAGES_NAMED).length;
  if (unnamed > 0) wants.push(counted(unnamed, "more page"));
  if (wants.length === 0)
    return "Every page is clear. Press Done, or tap a wrong one to retake it.";
  return `Still wanted: ${new Intl.ListFormat("en-GB").format(wants)}.`;
}
