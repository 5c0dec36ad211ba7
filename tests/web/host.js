// A static host for the page or the site, on this machine.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, extname, join, resolve } from "node:path";

const PAGE = resolve(process.env.HSTEGO_PAGE ?? "build/hstego.html");
const TYPES = { ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/json" };

/** Serves `files`, by their paths, until the test ends or `stop`. It notes what it is asked for. */
async function serve(context, files, start) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(url in files ? 200 : 404, {
      "Content-Type": TYPES[extname(url)] ?? "text/html",
      "Cache-Control": "no-store",
    });
    response.end(files[url]);
  });
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(stop);
  return { asked, files, stop, url: `http://127.0.0.1:${server.address().port}${start}` };
}

export const host = (context) =>
  serve(context, { "/hstego.html": readFileSync(PAGE) }, "/hstego.html");

/** In a folder, as on GitHub Pages. */
export function hostSite(context) {
  const site = join(dirname(PAGE), "site");
  const files = readdirSync(site).map((name) => [
    `/towers/${name.replace("index.html", "")}`,
    readFileSync(join(site, name)),
  ]);
  return serve(context, Object.fromEntries(files), "/towers/");
}
