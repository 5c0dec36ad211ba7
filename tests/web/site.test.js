// The site: it installs, starts with no network, updates, and takes what is shared to it.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { PHONE, useBrowser } from "./browser.js";
import { hostSite } from "./host.js";
import { encode, makeKeyPair } from "./program.js";

const test = useBrowser();
const hashOf = (content) => createHash("sha256").update(content).digest("base64");

async function install(visit, context) {
  const site = await hostSite(context);
  await visit.load(site.url);
  await visit.page.evaluate(async () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller)
      await new Promise((done) => (serviceWorker.oncontrollerchange = done));
  });
  return site;
}

/** Posts a form as the manifest says, from outside the page, as a phone's share sheet does. */
async function share(visit, site, { text = "", files = {} }) {
  const target = JSON.parse(site.files["/towers/manifest.webmanifest"]).share_target;
  await visit.page.goto("about:blank");
  await visit.page.setContent(`
    <form action="${site.url}${target.action}" method="${target.method}" enctype="${target.enctype}">
      <textarea name="${target.params.text}">${text}</textarea>
      <input type="file" multiple name="${target.params.files[0].name}"><button>Share</button>
    </form>`);
  await visit.page
    .locator("input")
    .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "" })));
  await visit.page.getByText("Share").click();
  await visit.section.locator(".opened .message").waitFor();
}

test(
  "it starts with no host, and updates without losing what is remembered",
  async (visit, context) => {
    const site = await install(visit, context);
    const { files } = site;
    const alice = makeKeyPair();
    const browser = await visit.page.context().newCDPSession(visit.page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(data).name], [[], "Towers"]);
    await visit.befriend(alice.file, {});
    await visit.field("Remember").locator("..").click();

    const old = String(files["/towers/"]);
    const worker = String(files["/towers/service-worker.js"]);
    files["/towers/"] = old.replace("<title>Towers", "<title>Newer towers");
    files["/towers/service-worker.js"] = worker
      .replace(hashOf(old), hashOf(files["/towers/"]))
      .replace(/version:"/, "$&2");
    await visit.page.reload();
    await visit.page.evaluate(async () => {
      const isNew = async () => /^hstego \S+ 2sha256\S+$/.test(String(await caches.keys()));
      while (!(await isNew())) await new Promise((done) => setTimeout(done, 100));
    });

    site.stop();
    await visit.page.goto("about:blank");
    await visit.load(site.url, "index.html?from=chat#friends");
    assert.equal(await visit.page.title(), "Newer towers");
    await visit.section.getByText(alice.publicKey).waitFor();
    await visit.read(encode("Offline", "-o", "note.pdf").made);
    assert.equal(await visit.message(), "Offline");
  },
  PHONE,
);

test(
  "text, pictures and PDF that are shared open with no tap, and reach neither host nor storage",
  async (visit, context) => {
    const site = await install(visit, context);
    site.asked.length = 0;
    for (const [message, shared] of Object.entries({
      text: { text: encode("text").text },
      picture: { files: encode("picture", "-o", "note.png").made },
      PDF: { text: "My homework", files: encode("PDF", "-o", "homework.pdf").made },
    })) {
      await share(visit, site, shared);
      assert.deepEqual([await visit.message(), visit.page.url()], [message, `${site.url}#read`]);
    }

    assert.deepEqual(
      site.asked.filter((path) => path !== "/towers/service-worker.js"),
      [],
    );
    const cached = await visit.page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(all.map((cache) => cache.keys()));
      return requests.flat().map(({ url }) => new URL(url).pathname);
    });
    assert.deepEqual(
      cached.filter((path) => !(path in site.files)),
      [],
    );
    const stored = await visit.page.context().storageState({ indexedDB: true });
    assert.deepEqual(stored, { cookies: [], origins: [] });
  },
  PHONE,
);
