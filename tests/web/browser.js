// One Chromium for the tests, and a newly loaded page for each of them.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CAMERA_FLAGS } from "./camera.js";
import { chromium } from "./packages.js";
import { spyOnWorkers } from "./spy.js";
import { Visit } from "./visit.js";

export const PAGE = resolve(process.env.HSTEGO_PAGE ?? "build/hstego.html");
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 }, hasTouch: false, isMobile: false };
export const THOROUGH = Boolean(process.env.THOROUGH);
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];
// Only a hang takes this long, even on a busy machine.
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** The headless shell takes a third of the processor time that the whole browser does. */
function findChromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(found, "there is no chromium on PATH: run make deps-web, or set CHROMIUM");
  return found;
}

export function launch(flags = []) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [...QUIET, ...CAMERA_FLAGS, ...flags],
  });
}

/** Opens the page, and notes every request, script error and breach of the policy. */
export async function open(browser, device = {}) {
  const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", ...device });
  const page = await context.newPage();
  const visit = new Visit(page);

  context.setDefaultTimeout(PATIENCE_MS);
  context.on("request", (request) => {
    const isOwn = request.url().startsWith(visit.url) || /^(blob|data):/.test(request.url());
    if (!isOwn) visit.mishaps.push(`request for ${request.url()}`);
  });
  page.on("pageerror", (error) => visit.mishaps.push(error.message));
  page.on("console", (line) => line.type() === "error" && visit.mishaps.push(line.text()));
  await page.addInitScript(spyOnWorkers);
  await visit.load(pathToFileURL(PAGE).href);
  return visit;
}

let running;

export async function closeBrowser() {
  await running?.browser.close();
  running = undefined;
}

/** Tests share a browser for as long as they ask for the same flags. */
async function browserWith(flags) {
  if (running?.flags !== flags.join()) {
    await closeBrowser();
    running = { flags: flags.join(), browser: await launch(flags) };
  }
  return running.browser;
}

/** Loading the page again in one tab costs half as much as a new profile does. */
async function reopen(browser) {
  const visit = running.visit;
  if (visit === undefined) return (running.visit = await open(browser));
  visit.mishaps.length = 0;
  visit.page.removeAllListeners("download");
  await visit.page.context().clearPermissions();
  await visit.page.evaluate(() => {
    history.replaceState(null, "", location.pathname);
    history.scrollRestoration = "manual";
  });
  await visit.page.reload();
  return visit;
}

/**
 * Returns a `test` whose body gets a Visit, and which also fails on any mishap. A test that names a
 * device gets a profile of its own, as it must if it stores anything or goes to a host.
 * `test.thorough` is one that runs only with THOROUGH=1.
 */
export function useBrowser(flags = []) {
  function inBrowser(name, body, device) {
    test(name, async (context) => {
      const browser = await browserWith(flags);
      const visit = await (device ? open(browser, device) : reopen(browser));
      try {
        await body(visit, context);
        assert.deepEqual(visit.mishaps, []);
      } finally {
        if (device) await visit.page.context().close();
      }
    });
  }
  return Object.assign(inBrowser, { thorough: THOROUGH ? inBrowser : () => {} });
}
