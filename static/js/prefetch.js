// Prefetches a game's rules and dictionary, in parallel with the main wasm module.
// This is speculative: the app parses the route itself, and a misprediction costs only a download.

import { prefetchAsset } from "./download.js";
import { prefetchGame, prefetchSplit } from "./modules.js";

const PAGES_WITHOUT_DICTIONARY = ["class", "pupil"];

/**
 * Predicts the dictionary that the game will request. tests/browser/start.spec.js checks the prediction.
 * @param {string} page the first segment of the route
 * @param {URLSearchParams} settings
 */
function predictDictionary(page, settings) {
  const defaults = DEFAULT_DICTIONARIES.filter(({ defaultFor }) => defaultFor.includes(page));
  if (defaults.length === 0 || settings.has("words") || settings.has("challenge")) return undefined;
  const pageLanguage = document.documentElement.lang;
  return settings.get("dictionary") ?? defaults.find(({ language }) => language === pageLanguage)?.name;
}

/** Prefetches for the current route. On the home page, it waits for the first `hashchange`. */
export function prefetchForRoute() {
  const [, page, mode = "", query] = /^#\/(\w+)\/?(\w*)[^?]*([^#]*)/.exec(location.hash) ?? [];
  if (!page) return addEventListener("hashchange", prefetchForRoute, { once: true });
  prefetchGame(page, mode);
  const settings = new URLSearchParams(query);
  if (settings.has("challenge")) prefetchSplit("hangman_challenge");
  if (settings.has("lang")) prefetchSplit(`locale_${settings.get("lang")}`);
  const dictionary = !PAGES_WITHOUT_DICTIONARY.includes(mode) && predictDictionary(page, settings);
  if (!dictionary) return;
  // A list is either one file, or a head and a tail. `prefetchAsset` ignores the names that do not exist.
  const extensions = ["tsv", "head.tsv", ...(mode === "solver" || mode === "explore" ? ["tail.tsv"] : [])];
  for (const extension of extensions) prefetchAsset(`lists/${dictionary}.${extension}`);
}
