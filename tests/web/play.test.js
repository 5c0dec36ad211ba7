// Play: moving and placing disks by touch, mouse, keyboard and slider.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, useBrowser } from "./browser.js";
import { isInView } from "./in-view.js";
import { hstego } from "./program.js";

const test = useBrowser();
const peg = (visit, name) => visit.section.getByRole("button", { name: `Peg ${name}:` });
const readout = (visit) => visit.section.locator(".readout dd:visible").allTextContents();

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

for (const [name, ways, device] of [
  ["touch", /tapping|finger/],
  ["mouse and keyboard", /mouse|Enter|typing/, DESKTOP],
]) {
  const body = async (visit) => {
    await visit.go("Play");
    for (const [way, move] of Object.entries(WAYS).filter(([key]) => ways.test(key))) {
      await visit.section.getByRole("slider").fill("0");
      for (const [from, to] of ["AC", "AB", "CB"]) await move(visit, from, to);
      await visit.section.getByText("= 3 moves played, 28 moves left").waitFor();
      assert.deepEqual(await readout(visit), ["3", "00011", "28"], way);
      assert.equal(await peg(visit, "B").getAttribute("aria-label"), "Peg B: disks 2, 1");
    }
  };
  (device ? test.thorough : test)(`disks move by ${name}`, body, device);
}

test.thorough("a disk can't go on a smaller one", async (visit) => {
  await visit.go("Play");
  for (const [from, to] of ["AC", "AC"]) await WAYS.tapping(visit, from, to);
  assert.match(await visit.page.locator("#toast").textContent(), /smaller/);
  assert.deepEqual(await readout(visit), ["1", "00001", "30"]);
});

test("a position off the shortest game has its moves left, and a way back", async (visit) => {
  await visit.go("Play");
  await WAYS.tapping(visit, "A", "B");
  assert.deepEqual(await readout(visit), []);
  assert.match(await visit.shown(".prompt"), /^Off the shortest game, with 31 moves left/);
  assert.doesNotMatch(await visit.section.innerText(), /damaged/);
  await visit.press("Go back");
  assert.deepEqual(await readout(visit), ["0", "00000", "31"]);
});

test.thorough("the slider shows the program's positions", async (visit) => {
  await visit.go("Play");
  await visit.set({ Disks: { value: "8" } });
  await visit.section.getByRole("slider").fill("71");
  await visit.press("One move on");
  assert.deepEqual(await readout(visit), ["72", "01001000", "183"]);
  assert.match(await visit.shown('[data-shows="character"]'), /ASCII, 72 is “H”/);
  const { text } = hstego(["position", "72", "-f", "word"]);
  assert.equal(await visit.shown("tr.pegs"), `Pegs${text.trim()}`);
});

test.thorough("Autoplay plays to the end and stops", async (visit) => {
  await visit.go("Play");
  await visit.section.getByRole("slider").fill("29");
  await visit.press("Autoplay");
  await visit.button("Autoplay").waitFor();
  assert.deepEqual((await readout(visit)).slice(0, 2), ["31", "11111"]);
  assert.equal(await visit.shown(".won p"), "The game is won.");
});

test("a win says how many moves it took", async (visit) => {
  await visit.go("Play");
  await visit.set({ Disks: { value: "3" } });
  for (const [opening, words] of [
    ["ac", /in 7 moves, the fewest/],
    ["abbc", /in 8 moves\. It can be done in 7/],
  ]) {
    await peg(visit, "A").pressSequentially(`${opening}abcbacbabc`);
    assert.equal(await visit.shown(".won p"), undefined);
    await peg(visit, "A").pressSequentially("ac");
    assert.match(await visit.shown(".won p"), words);
    await visit.press("Play again");
  }
});

test("a printed tower is matched disk by disk, and shown in the program's notations", async (visit) => {
  await visit.go("Play");
  await visit.press("Match a tower");
  for (const name of "ABA") await peg(visit, name).tap();
  assert.match(await visit.shown(".prompt"), /disk 2/);
  await visit.press("Undo");
  await visit.page.keyboard.type("bac");
  assert.deepEqual(await readout(visit), ["13", "01101", "18"]);
  assert.doesNotMatch(await visit.section.innerText(), /\bM\b/, "its legend is not known");
  for (const format of ["word", "rods", "pegs"]) {
    const { text } = hstego(["position", "-n", "5", "13", "-f", format]);
    assert.equal(await visit.shown(`[data-shows="${format}"]`), text.trim());
  }
});

test.thorough("the moves left from off the shortest game are the program's", async (visit) => {
  await visit.go("Play");
  for (const word of ["BBBBB", "BACAB", "CCCCB"]) {
    await visit.press("Match a tower");
    await visit.page.keyboard.type(word);
    const moves = hstego(["solve", "--start", word]).text.match(/->/g).length;
    assert.match(await visit.shown(".sum"), new RegExp(`has ${moves} moves? left`));
  }
});

test("the rule for reading a tower, taken literally, gives each its number", async (visit) => {
  await visit.go("Play");
  assert.match(
    await visit.shown(".rules"),
    /same peg as the disk one size larger copies that\s+disk’s bit/,
  );
  const game = await visit.spy((spy) => spy.ask("game", 5));
  const numbers = game.map(({ word }) => {
    const bits = [Number(word[0] === "C")];
    for (let at = 1; at < word.length; at++) bits.push(bits[at - 1] ^ (word[at] !== word[at - 1]));
    return parseInt(bits.join(""), 2);
  });
  assert.deepEqual(numbers, [...Array(32).keys()]);
});

test(
  "board, notice and slider are in view together on small screens",
  async (visit) => {
    await visit.go("Play");
    await WAYS.tapping(visit, "A", "B");
    for (const [width, height] of [
      [320, 553],
      [375, 553],
      [568, 320],
      [844, 340],
    ]) {
      await visit.page.setViewportSize({ width, height });
      for (const part of [".board", ".prompt", ".scrubber"])
        assert.ok(
          await visit.section.locator(part).evaluate(isInView),
          `${part} at ${width}x${height}`,
        );
    }
  },
  PHONE,
);
