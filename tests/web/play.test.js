// Play: by touch, mouse, keyboard and slider.

import assert from "node:assert/strict";
import { DESKTOP, useBrowser } from "./browser.js";
import { hstego } from "./program.js";

const test = useBrowser();
const peg = (visit, name) => visit.section.getByRole("button", { name: `Peg ${name}:` });
const readout = (visit) => visit.section.getByRole("definition").allTextContents();

async function middleOf(visit, name) {
  const { x, y, width, height } = await peg(visit, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const WAYS = {
  async tapping(visit, from, to) {
    for (const name of [from, to]) await peg(visit, name).tap();
  },
  async "dragging a finger"(visit, from, to) {
    const screen = await visit.page.context().newCDPSession(visit.page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await middleOf(visit, from));
    await touch("touchMove", await middleOf(visit, to));
    await touch("touchEnd");
  },
  "dragging the mouse": (visit, from, to) => peg(visit, from).dragTo(peg(visit, to)),
  async "pressing Enter"(visit, from, to) {
    for (const name of [from, to]) await peg(visit, name).press("Enter");
  },
  "typing the pegs": (visit, from, to) => peg(visit, "A").pressSequentially(from + to),
};

for (const [way, move] of Object.entries(WAYS)) {
  const body = async (visit) => {
    await visit.go("Play");
    for (const [from, to] of ["AC", "AB", "CB"]) await move(visit, from, to);
    await visit.section.getByText("= 3 moves").waitFor();
    assert.deepEqual(await readout(visit), ["3", "00011", "C"]);
    assert.equal(await peg(visit, "B").getAttribute("aria-label"), "Peg B: disks 2, 1");
  };
  test(`disks move by ${way}`, body, /tapping|finger/.test(way) ? {} : DESKTOP);
}

test("a disk can't go on a smaller one", async (visit) => {
  await visit.go("Play");
  for (const [from, to] of ["AC", "AC"]) await WAYS.tapping(visit, from, to);
  assert.match(await visit.page.locator("#toast").textContent(), /smaller/);
  assert.deepEqual(await readout(visit), ["1", "00001", "A"]);
});

test("a position off the shortest game has no number, and a way back", async (visit) => {
  await visit.go("Play");
  await WAYS.tapping(visit, "A", "B");
  assert.deepEqual(await readout(visit), ["?", "?", "?"]);
  await visit.press("Back to move 0");
  assert.deepEqual(await readout(visit), ["0", "00000", "space"]);
});

test("the slider shows the program's positions", async (visit) => {
  await visit.go("Play");
  await visit.set({ Disks: { value: "8" } });
  await visit.section.getByRole("slider").fill("71");
  await visit.press("One move on");
  assert.deepEqual(await readout(visit), ["72", "01001000", "H"]);
  const { text } = hstego(["position", "72", "-f", "word"]);
  assert.equal(await visit.shown("tr.pegs"), `Pegs${text.trim()}`);
});

test("Autoplay plays to the end and stops", async (visit) => {
  await visit.go("Play");
  await visit.set({ Disks: { value: "3" } });
  await visit.press("Autoplay");
  await visit.button("Autoplay").waitFor();
  assert.deepEqual((await readout(visit)).slice(0, 2), ["7", "111"]);
});
