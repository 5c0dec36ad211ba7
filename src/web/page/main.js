// Starts the parts of the page, and shows the one that the address names.

import { find, findAll, make, showOnly } from "./common/dom.js";
import { Tower } from "./common/tower.js";
import { catchArrivals } from "./device/arrivals.js";
import { install, takeShared } from "./device/site.js";
import { Friends } from "./friends/friends.js";
import { invitationIn } from "./friends/link.js";
import { followStorage } from "./friends/storage.js";
import { Play } from "./play/play.js";
import { Read } from "./read/read.js";
import { Puzzle } from "./write/puzzle.js";
import { Write } from "./write/write.js";

const TABS = findAll(document, "[data-tab]").map((section) => section.dataset.tab ?? "");
const ORNAMENTS = ["ABCAA", "AACBA", "CCAAC"]; // KEY, in letters

function currentTab() {
  if (location.hash === "#keys" || invitationIn(location.hash) !== undefined) return "friends";
  return TABS.find((tab) => location.hash === `#${tab}`) ?? TABS[0];
}

/** @param {string} tab */
const sectionOf = (tab) => find(document, `[data-tab="${tab}"]`);

function showTab() {
  showOnly(document, "data-tab", currentTab());
  for (const link of findAll(document, "nav a"))
    link.setAttribute("aria-current", link.matches(`[href="#${currentTab()}"]`) ? "page" : "false");
}

/** @param {boolean} isAble */
function showWhetherAble(isAble) {
  find(document, "#unable").hidden = isAble;
  find(document, "main").hidden = find(document, "nav").hidden = !isAble;
}

async function start() {
  if (!("WebAssembly" in window)) throw new Error("WebAssembly is off");
  const play = new Play(sectionOf("play"));
  const read = new Read(sectionOf("read"));
  new Write(sectionOf("write"));
  new Puzzle(sectionOf("puzzle"));
  const friends = new Friends(sectionOf("friends"));

  for (const ornament of findAll(document, ".ornament"))
    ornament.append(...ORNAMENTS.map((word) => new Tower(word).element));
  catchArrivals(
    (arrival) => {
      if (currentTab() === "friends") return friends.open(arrival.files[0]);
      location.hash = "read";
      read.add(arrival);
    },
    () => currentTab() === "read",
  );
  addEventListener("hashchange", () => {
    showTab();
    play.pause();
    scrollTo({ top: 0, behavior: "instant" });
  });
  showTab();
  showWhetherAble(true);
  // The first job also proves that the browser runs WebAssembly in a worker.
  await Promise.all([followStorage(), play.begin()]);

  const shared = await takeShared();
  if (shared) read.replace(shared);
  install();
}

start().catch((error) => {
  showWhetherAble(false);
  find(document, "#unable").append(make("p", "hint", `The cause: ${error.message}`));
});
