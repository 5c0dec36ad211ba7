// The page as an installed app. In the single file, which has no manifest, none of this happens.

import { toast } from "../common/toast.js";

/** @import { Arrival } from "./arrivals.js" */

const workers = document.querySelector("link[rel=manifest]") ? navigator.serviceWorker : undefined;

/** Starts the service worker, or has it look for a new version. The page works without it. */
export function install() {
  workers
    ?.register("service-worker.js")
    .then((registration) => registration.update())
    .catch(() => {});
}

/**
 * What another app shared, if that is why the page was opened. The service worker holds it.
 * @returns {Promise<Arrival | undefined>}
 */
export async function takeShared() {
  const ticket = new URLSearchParams(location.search).get("shared");
  const worker = workers?.controller;
  if (ticket === null || !worker) return undefined;
  history.replaceState(null, "", location.pathname + location.hash);

  const { port1, port2 } = new MessageChannel();
  worker.postMessage(ticket, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (data === undefined) toast("What was shared did not arrive. Share it again.");
  return data;
}

/**
 * Shows the button while the browser is willing to install the page.
 * @param {HTMLElement} button
 * @param {() => void} installed
 */
export function offerToInstall(button, installed) {
  addEventListener("beforeinstallprompt", (event) => {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      /** @type {Event & {prompt: () => void}} */ (event).prompt();
    };
  });
  addEventListener("appinstalled", installed);
}
