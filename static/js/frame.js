// The iframe version of a widget: embed.html#/<game>/<mode>?<attributes>. Posts its events to embed.js in the parent
// page.

import { GAMES } from "./games.js";
import { isSetting } from "./settings.js";

const EVENT_TYPES = ["ready", "error", "finish", "summary", "score", "names", "map", "world", "favourite"].map(
  (name) => `bukva-${name}`,
);

const container = /** @type {HTMLElement} */ (document.getElementById("widget"));
const usageElement = container.firstElementChild;

/**
 * @param {string} game
 * @param {URLSearchParams} settings
 */
function createWidget(game, settings) {
  const element = document.createElement(`bukva-${game}`);
  for (const [name, value] of settings) {
    if (isSetting(name) || name === "theme") element.setAttribute(name, value);
  }
  return element;
}

function renderRoute() {
  const [, game, mode, query = ""] = /^#\/(\w+)(?:\/(\w+))?(?:\?(.*))?$/.exec(location.hash) ?? [];
  const settings = new URLSearchParams(query);
  if (mode) settings.set("mode", mode);
  document.documentElement.lang = settings.get("lang") ?? navigator.language;
  if (game && GAMES.includes(game)) container.replaceChildren(createWidget(game, settings));
  else if (usageElement) container.replaceChildren(usageElement);
  usageElement?.removeAttribute("hidden");
}

/**
 * @param {string} type
 * @param {unknown} detail
 */
const postToParent = (type, detail) => parent.postMessage({ type, detail }, "*");

const postHeight = () => postToParent("bukva-resize", { height: Math.ceil(container.getBoundingClientRect().height) });

new ResizeObserver(postHeight).observe(container);
// If embed.js starts after this script, it requests the height with this message.
addEventListener("message", (event) => event.data === "bukva-measure" && postHeight());
for (const type of EVENT_TYPES) {
  container.addEventListener(type, (event) => postToParent(type, /** @type {CustomEvent<unknown>} */ (event).detail));
}
addEventListener("hashchange", renderRoute);
renderRoute();
