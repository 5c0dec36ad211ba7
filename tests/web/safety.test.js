// The page's promises. Every test of every file also fails if the page makes a request.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, useBrowser } from "./browser.js";
import { host } from "./host.js";
import { decode, encode } from "./program.js";

const test = useBrowser();
const HTML = `</text></svg></pre><img src=x onerror="oak()"><script>oak()</script>&amp;'`;

test("HTML in a message, a title or a file's name stays text", async (visit) => {
  const foreign = visit.page.locator("main script, [onerror]");
  await visit.write(HTML, { Title: HTML });
  const saved = await visit.download("Save SVG");
  assert.equal(decode(saved).text, HTML);
  const drawn = await visit.page.evaluate(
    (svg) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      const strangers = picture.querySelectorAll("parsererror, script, img").length;
      return { strangers, text: picture.documentElement.textContent };
    },
    String(Object.values(saved)),
  );
  assert.equal(drawn.strangers, 0);
  assert.ok(drawn.text.replace(/\s+/g, " ").includes(HTML), drawn.text);

  await visit.read(encode(HTML).text);
  await visit.section.getByText("Tower by tower").click();
  await visit.button("Tower 3 <").waitFor();
  assert.equal(await visit.message(), HTML);
  assert.equal(await foreign.count(), 0);

  const name = "<img src=x onerror=oak()>.txt";
  await visit.read({ [name]: HTML });
  assert.ok((await visit.notice()).includes(name), await visit.notice());
  assert.equal(await foreign.count(), 0);
});

test(
  "from a host, it asks for nothing more and keeps nothing",
  async (visit, context) => {
    const { asked, url } = await host(context);
    const key = { passphrase: "open sesame" };
    await visit.load(url);
    await visit.write("Gate 7", {}, key);
    await visit.read(await visit.download("Save PNG"), key);
    assert.equal(await visit.message(), "Gate 7");

    assert.deepEqual(asked, ["/hstego.html"]);
    assert.equal(visit.page.url(), `${url}#read`);
    const stored = await visit.page.context().storageState({ indexedDB: true });
    assert.deepEqual(stored, { cookies: [], origins: [] });
    const more = await visit.page.evaluate(async () => [
      sessionStorage.length,
      (await caches.keys()).length,
      (await navigator.serviceWorker.getRegistrations()).length,
      history.state,
    ]);
    assert.deepEqual(more, [0, 0, 0, null]);

    await visit.page.reload();
    const fields = visit.page.locator("textarea, [type=password]");
    assert.equal((await fields.evaluateAll((all) => all.map((field) => field.value))).join(""), "");
  },
  PHONE,
);

test(
  "the policy allows little, and the browser holds the page to it",
  async (visit, context) => {
    const policy = await visit.page.locator("[http-equiv]").getAttribute("content");
    assert.deepEqual(policy.replace(/'sha256-\S+?'/g, "HASH").split("; "), [
      "default-src 'none'",
      "script-src HASH 'wasm-unsafe-eval'",
      "style-src HASH",
      "worker-src blob:",
      "img-src blob: data:",
      "base-uri 'none'",
      "form-action 'none'",
    ]);

    const { asked, url } = await host(context);
    await visit.load(url);
    await assert.rejects(visit.page.evaluate(() => fetch("more")));
    assert.deepEqual(asked, ["/hstego.html"]);
    assert.match(visit.mishaps.splice(0).join(), /Content Security Policy/);
  },
  PHONE,
);

test("it carries the licences and credits of what it embeds", async (visit) => {
  await visit.page.getByText("Licences and credits").click();
  const credits = await visit.page.getByRole("contentinfo").textContent();
  for (const licence of ["LICENSE", "src/web/node_modules/libsodium-wrappers-sumo/LICENSE"])
    assert.ok(credits.includes(readFileSync(licence, "utf8").trim()), licence);
  for (const name of ["Common Voice", "CaSiNo", "wasi-libc", "musl"])
    assert.ok(credits.includes(name), name);
});
