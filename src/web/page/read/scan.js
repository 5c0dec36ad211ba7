// Scan: adds up the towers in the camera's frames, page by page, until a new note holds. The
// library says which pages belong to it, so those of other notes do no harm.

import { Status } from "../../protocol.js";
import { succeeded } from "../common/advice.js";
import { find, make, makeButton, reveal, setProperties } from "../common/dom.js";
import { Camera } from "../device/camera.js";
import { Task } from "../jobs.js";
import { AIM, isCompleteAlone, stillWanted, worthKeeping } from "./scanned.js";

/**
 * @import { Page, Settings } from "../../protocol.js"
 * @import { Scanned } from "./scanned.js"
 */

/** One use of the camera. */
class Session {
  task = new Task();
  /** @type {Scanned[]} In the order in which they were first seen. */
  pages = [];
  #frame = 0;

  /**
   * @param {Camera} camera
   * @param {Settings} settings
   */
  constructor(camera, settings) {
    this.camera = camera;
    this.settings = settings;
  }

  /** @param {Page[]} earlier */
  async begin(earlier) {
    const { pages } = succeeded(await this.task.ask("merge", earlier));
    this.pages = pages.map((page) => ({ page, frames: 0, lastFrame: 0 }));
    for (const scanned of (await this.openNotes()).flat()) scanned.isRead = true;
  }

  /** The pages of each note that opens. */
  async openNotes() {
    const pages = this.pages.filter(({ isRead }) => !isRead);
    if (pages.length === 0) return [];
    const sources = pages.map(({ page }, at) => ({ name: String(at), pages: [page] }));
    const { notes } = await this.task.ask("list", this.settings, sources);
    const open = notes.filter(({ status }) => status === Status.ok);
    return open.map((note) => note.sources.map((name) => pages[Number(name)]));
  }

  /** Waits for a frame that shows towers, and adds them. Returns the pages that it showed. */
  async addFrame() {
    for (;;) {
      const pixels = await this.camera.nextFrame();
      this.task.throwIfCancelled();
      const outcome = pixels && (await this.task.ask("search", pixels));
      if (outcome === undefined || outcome.error.cause === "no-towers") continue;

      const inView = [];
      this.#frame++;
      for (const page of succeeded(outcome).pages)
        if (page.cells.length === 0 || page.cells.includes(true))
          inView.push(await this.#add(page));
      this.pages = worthKeeping(this.pages);
      if (inView.length > 0) return inView;
    }
  }

  /**
   * Joins the view to the pages that it overlaps, which then are one.
   * @param {Page} view
   */
  async #add(view) {
    /** @type {Scanned} */
    const added = { page: view, frames: 1, lastFrame: this.#frame };
    /** @type {Scanned[]} */
    const joined = [];
    for (const known of this.pages) {
      const { pages } = succeeded(await this.task.ask("merge", [known.page, added.page]));
      if (pages.length > 1) continue;
      [added.page] = pages;
      added.frames += Math.max(known.frames, 1);
      added.isRead ||= known.isRead;
      joined.push(known);
    }
    const place = this.pages.findIndex((known) => joined.includes(known));
    this.pages = this.pages.filter((known) => !joined.includes(known));
    this.pages.splice(place < 0 ? this.pages.length : place, 0, added);
    return added;
  }
}

export class Scan {
  #element;
  #keep;
  /** @type {Session | undefined} */
  #session;

  /**
   * @param {HTMLElement} element
   * @param {(pages: Page[]) => void} keep Gets what was seen, however the scan ends.
   */
  constructor(element, keep) {
    this.#element = element;
    this.#keep = keep;
    find(element, "button").onclick = () => this.stop();
    addEventListener("hashchange", () => this.stop());
    document.addEventListener("visibilitychange", () => document.hidden && this.stop());
  }

  /**
   * Settles when the scan has ended.
   * @param {Settings} settings
   * @param {Page[]} earlier Those that Read has already.
   */
  async run(settings, earlier) {
    this.stop();
    const camera = new Camera(find(this.#element, "video", HTMLVideoElement));
    const session = (this.#session = new Session(camera, settings));
    try {
      await session.begin(earlier);
      this.#open(session);
      await camera.open();
      for (;;) {
        const inView = await session.addFrame();
        this.#show(session, stillWanted(inView[0], session.pages));
        const opened = (await session.openNotes()).flat();
        const complete = inView.filter(({ page, isRead }) => !isRead && isCompleteAlone(page));
        if (opened.length + complete.length === 0) continue;
        session.pages = opened.length > 0 ? opened : complete;
        return;
      }
    } finally {
      if (this.#session === session) this.stop();
    }
  }

  stop() {
    if (this.#session === undefined) return;
    const { task, camera, pages } = this.#session;
    const fresh = new Set(pages.filter(({ frames, isRead }) => frames > 0 && !isRead));
    this.#session = undefined;
    task.cancel();
    camera.close();
    this.#element.hidden = true;
    if (fresh.size > 0) this.#keep([...fresh].map(({ page }) => page));
  }

  /** @param {Session} session */
  #open(session) {
    this.#show(session, AIM);
    this.#element.hidden = false;
    find(this.#element, "button").focus({ preventScroll: true });
    reveal(this.#element);
  }

  /**
   * @param {Session} session
   * @param {string} words
   */
  #show(session, words) {
    const status = find(this.#element, "p");
    const list = find(this.#element, "ul");
    const pages = session.pages.filter(({ isRead }) => !isRead);

    // A screen reader would repeat the same words at every frame.
    if (status.textContent !== words) status.textContent = words;
    // The buttons outlast a frame, which may come between a finger's touch and its lifting.
    while (list.childElementCount > pages.length) list.lastElementChild?.remove();
    pages.forEach(({ page }, at) => {
      if (at === list.childElementCount)
        list.append(
          make(
            "li",
            "",
            makeButton("", () => this.#retake(at)),
          ),
        );
      drawMap(find(list.children[at], "button"), page);
    });
  }

  /** @param {number} at Its place among the maps. */
  #retake(at) {
    const session = this.#session;
    if (session === undefined) return;
    const wrong = session.pages.filter(({ isRead }) => !isRead)[at];
    session.pages = session.pages.filter((one) => one !== wrong);
    this.#show(session, AIM);
  }
}

/**
 * A page in small, with a hollow box for each tower that is still wanted.
 * @param {HTMLElement} button
 * @param {Page} page
 */
function drawMap(button, { isWhole, number, columns, cells }) {
  const boxes = make("span", "", ...cells.map((isClear) => make("i", isClear ? "clear" : "")));
  const name = isWhole ? `Page ${number}` : "Page";
  setProperties(boxes, { columns });
  button.replaceChildren(boxes, `${name} ×`);
  button.setAttribute("aria-label", `Retake ${name.toLowerCase()}`);
}
