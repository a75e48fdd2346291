// Entry point of the site.

import { start } from "bukva:app-wasm";
import { BACKGROUND_DELAY_MS, enableDownloadCache, getSiteUrl } from "./download.js";
import { replaceShellOnRender, showFailure, waitForHomePaint } from "./handover.js";
import { startInstance } from "./instance.js";
import { compileMainModule, compileSplit, prefetchSplit } from "./modules.js";
import { prefetchForRoute } from "./prefetch.js";
import { ignoreDoubleTaps } from "./taps.js";

const IDLE_POLL_INTERVAL_MS = 300;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

async function startApp() {
  await startInstance(await compileMainModule(), compileSplit);
  await start(root);
}

/** Resolves once no view has been loading for `BACKGROUND_DELAY_MS`. A computation shows a progress bar instead. */
async function waitUntilIdle() {
  for (let idleMs = 0; idleMs < BACKGROUND_DELAY_MS; idleMs += IDLE_POLL_INTERVAL_MS) {
    await new Promise((resolve) => setTimeout(resolve, IDLE_POLL_INTERVAL_MS));
    if (root.querySelector(".working .spinner")) idleMs = 0;
  }
}

/** Registers the service worker. Where that fails, as over plain HTTP, the site still works online. */
async function registerServiceWorker() {
  const registration = await navigator.serviceWorker.register(`${getSiteUrl()}sw.js`, { updateViaCache: "none" });
  const postScriptUrl = () => (registration.waiting ?? registration.active)?.postMessage(import.meta.url);
  const watchInstallation = () =>
    registration.installing?.addEventListener("statechange", () => waitUntilIdle().then(postScriptUrl));
  registration.addEventListener("updatefound", watchInstallation);
  navigator.serviceWorker.addEventListener("controllerchange", postScriptUrl);
  watchInstallation();
  postScriptUrl();
}

replaceShellOnRender(root);
enableDownloadCache();
ignoreDoubleTaps(document);
await waitForHomePaint();
const startPromise = startApp().catch(showFailure);
prefetchSplit("site");
prefetchSplit(`locale_${document.documentElement.lang}`);
prefetchForRoute();
await startPromise;
// The service worker precaches every other screen.
if (HAS_SERVICE_WORKER) waitUntilIdle().then(() => registerServiceWorker().catch(() => undefined));
