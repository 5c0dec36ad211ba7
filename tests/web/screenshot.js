// `make screenshot-web`: the picture in the README, of Write on a computer and Play on a phone.

import { DESKTOP, PHONE, launch, open } from "./browser.js";

const HEIGHT = 760;
const STYLE = `
  body { display: flex; gap: 24px; width: max-content; margin: 0; padding: 2px }
  img { height: ${HEIGHT}px; border: 1px solid #8888; border-radius: 14px }`;

async function capture(browser, device, arrange) {
  const visit = await open(browser, { ...device, deviceScaleFactor: 1.5 });
  await arrange(visit);
  await visit.page.evaluate(() => document.activeElement.blur());
  const png = await visit.page.screenshot();
  return `<img src="data:image/png;base64,${png.toString("base64")}">`;
}

async function write(visit) {
  await visit.write("Meet at the old oak");
  await visit.section.getByRole("img").evaluate((image) => image.decode());
}

async function play(visit) {
  await visit.go("Play");
  await visit.section.getByRole("slider").fill("13");
}

const browser = await launch();
const screens = [
  await capture(browser, { ...DESKTOP, viewport: { width: 1000, height: HEIGHT } }, write),
  await capture(
    browser,
    { ...PHONE, viewport: { width: 360, height: HEIGHT }, colorScheme: "dark" },
    play,
  ),
];
const sheet = await browser.newPage({ deviceScaleFactor: 1.5 });
await sheet.setContent(`<!doctype html><style>${STYLE}</style>${screens.join("")}`);
await sheet.locator("body").screenshot({ path: process.argv[2], omitBackground: true });
await browser.close();
