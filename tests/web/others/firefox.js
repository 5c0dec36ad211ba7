// Firefox, through its own Marionette protocol: Debian has no geckodriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { until } from "./session.js";

const QUIET = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // The page is on this machine, so whatever the others miss finds no host.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

/** Each message is its length, a colon, and JSON. The first is a greeting. */
async function* messagesFrom(socket) {
  let held = Buffer.alloc(0);
  for await (const chunk of socket) {
    held = Buffer.concat([held, chunk]);
    for (let start; (start = held.indexOf(":") + 1) > 0;) {
      const end = start + Number(held.subarray(0, start - 1));
      if (end > held.length) break;
      yield JSON.parse(held.subarray(start, end));
      held = held.subarray(end);
    }
  }
}

/** Starts it with a new profile in `folder`. Returns a driver, as session.js describes. */
export async function startFirefox(folder, preferences = {}) {
  const downloads = join(folder, "downloads");
  const all = {
    ...QUIET,
    "marionette.port": 0,
    "browser.download.alwaysOpenPanel": false,
    "browser.download.dir": downloads,
    "browser.download.folderList": 2,
    ...preferences,
  };
  const lines = Object.entries(all).map((pair) => `user_pref(${pair.map(JSON.stringify)});\n`);
  mkdirSync(downloads);
  writeFileSync(join(folder, "user.js"), lines.join(""));

  const flags = ["--headless", "--marionette", "--no-remote", "--profile", folder];
  const env = { PATH: process.env.PATH, HOME: folder };
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", flags, { env, stdio: "ignore" });
  process.on("exit", () => firefox.kill());
  const port = await until(() => readFileSync(join(folder, "MarionetteActivePort"), "utf8"));
  const socket = connect(Number(port), "127.0.0.1");
  const replies = messagesFrom(socket);

  async function send(command, parameters = {}) {
    const request = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(request)}:${request}`);
    const [, , error, result] = (await replies.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }

  await replies.next();
  await send("NewSession");
  return {
    load: (url) => send("Navigate", { url }),
    run: (script, args) => send("ExecuteScript", { script, args }),
    click: (id) => send("ElementClick", { id }),
    type: (id, text) => send("ElementSendKeys", { id, text }),
    print: async (page) => Buffer.from(await send("Print", { page }), "base64"),
    async takeDownloads(count) {
      const read = (name) => [name, readFileSync(join(downloads, name))];
      const isWhole = ([name, bytes]) => bytes.length > 0 && !name.endsWith(".part");
      const files = await until(() => {
        const found = readdirSync(downloads).map(read);
        return found.length === count && found.every(isWhole) && found;
      });
      for (const [name] of files) rmSync(join(downloads, name));
      return Object.fromEntries(files);
    },
    async quit() {
      socket.destroy();
      firefox.kill();
      await once(firefox, "exit");
    },
  };
}
