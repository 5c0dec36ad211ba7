// Serves the site without a network, and takes what other apps share so that no host gets it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites of the same host have caches here too.
const FAMILY = `hstego ${scope} `;
const CACHE = FAMILY + SITE.version;
const SHARE_HELD_MS = 60_000;

/** @type {Map<string, (port: MessagePort) => void>} By ticket, and in memory only: notes are never stored. */
const shares = new Map();

/** The hashes keep a host's stale copy of a file out of the new version. */
async function download() {
  const cache = await caches.open(CACHE);
  const requests = Object.entries(SITE.files).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "reload" }),
  );
  await cache.addAll(requests);
  // An open page needs no further file, so it can't be left with half of each version.
  await worker.skipWaiting();
}

async function dropOldVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * A file that the browser has cleared away is fetched by its plain name, without the query.
 * @param {string} name
 */
async function serve(name) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(name);
}

/** @param {FetchEvent} event */
async function receive(event) {
  const form = await event.request.formData();
  const ticket = crypto.randomUUID();
  const arrival = {
    text: [form.get("text"), form.get("url")].filter(Boolean).join("\n"),
    files: form.getAll("files").filter((file) => file instanceof File && file.name !== ""),
  };
  const taken = new Promise((done) => {
    shares.set(ticket, (port) => done(port.postMessage(arrival)));
    setTimeout(done, SHARE_HELD_MS);
  });
  // The browser does not stop a worker that is waiting.
  event.waitUntil(taken.then(() => shares.delete(ticket)));
  return Response.redirect(`${scope}?shared=${ticket}#read`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(scope, "").replace("index.html", "") || "./";
  if (name === "share") event.respondWith(receive(event));
  else if (Object.hasOwn(SITE.files, name)) event.respondWith(serve(name));
});

worker.addEventListener("message", ({ data: ticket, ports }) => {
  const handOver = shares.get(ticket);
  if (handOver) handOver(ports[0]);
  else ports[0].postMessage(undefined);
});
