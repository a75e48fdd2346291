// A render-blocking script of the articles. It applies the site's theme, and makes the article available offline.

import { GAMES } from "./games.js";
import { readPreferences, watchPreferences } from "./preferences.js";

/** Lets the first figure download before the service worker precaches the site. */
const REGISTRATION_DELAY_MS = 3000;

const siteUrl = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

function applyTheme() {
  const theme = readPreferences().theme ?? "auto";
  document.documentElement.dataset.theme = theme;
  for (const widget of document.querySelectorAll(GAMES.map((game) => `bukva-${game}`).join())) {
    widget.setAttribute("theme", theme);
  }
}

/** Where registration fails, as over plain HTTP, the article still works online. */
function registerServiceWorker() {
  navigator.serviceWorker?.register(`${siteUrl}sw.js`, { updateViaCache: "none" }).catch(() => undefined);
}

// widgets.js caches its lists on a page of its own site.
document.documentElement.dataset.bukvaSite = siteUrl;
applyTheme();
watchPreferences(applyTheme);
document.addEventListener("readystatechange", applyTheme, { once: true });
if (HAS_SERVICE_WORKER) addEventListener("load", () => setTimeout(registerServiceWorker, REGISTRATION_DELAY_MS));
