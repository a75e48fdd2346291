// Fetching bundled files, on the page and in workers.

import { withDownloadLock } from "./download-lock.js";
import { isOnDemandPack } from "./on-demand.js";
import { fetchVerified, readBytes, readVerifiedBody } from "./verify.js";

/** Name of the cache of dictionaries for offline use. The service worker preserves it across releases. */
const DATA_CACHE = "bukva-data";

const MAX_LIST_BYTES = 50 * 1024 * 1024;

/** Delay between a screen becoming playable and any background download, which would slow down the first move. */
export const BACKGROUND_DELAY_MS = 3000;

let isCacheEnabled = false;

/** Enables caching of downloads. Only the site's own pages do: a widget must not access a host page's storage. */
export function enableDownloadCache() {
  isCacheEnabled = true;
}

export function isDownloadCacheEnabled() {
  return isCacheEnabled;
}

export function getSiteUrl() {
  return new URL("..", import.meta.url).href;
}

export function getAssetNames() {
  return Object.keys(ASSETS);
}

/**
 * @param {string} name
 * @param {typeof ASSETS} assetIndex maps names to file names
 */
export function getAssetUrl(name, assetIndex = ASSETS) {
  if (!Object.hasOwn(assetIndex, name)) throw new Error("HTTP 404");
  return new URL(String(assetIndex[name]), import.meta.url).href;
}

/** Returns `undefined` if caching is disabled or unavailable (plain HTTP, blocked site data). */
async function openCache() {
  try {
    return isCacheEnabled ? await caches.open(DATA_CACHE) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Cache} cache
 * @param {string} url
 */
async function downloadToCache(cache, url) {
  const { response, content } = await fetchVerified(url);
  // Ignore quota errors: only the offline copy is lost.
  await cache.put(url, response).catch(() => undefined);
  return content;
}

/**
 * Returns the verified content cached for `url`, and evicts a corrupt entry.
 * @param {Cache} cache
 * @param {string} url
 */
async function readCachedContent(cache, url) {
  try {
    const cachedResponse = await cache.match(url);
    return cachedResponse && (await readVerifiedBody(url, cachedResponse));
  } catch {
    await cache.delete(url).catch(() => undefined);
    return undefined;
  }
}

/**
 * Caches the asset `name` before a worker requests it. Errors are ignored: the worker retries and reports them.
 * @param {string} name
 */
export async function prefetchAsset(name) {
  const cache = await openCache();
  if (!cache || !Object.hasOwn(ASSETS, name)) return;
  const url = getAssetUrl(name);
  await withDownloadLock(url, async () => {
    if (!(await cache.match(url))) await downloadToCache(cache, url);
  }).catch(() => undefined);
}

/** @param {string} url */
async function downloadThroughCache(url) {
  const cache = await openCache();
  if (!cache) return (await fetchVerified(url)).content;
  return withDownloadLock(url, async () => (await readCachedContent(cache, url)) ?? downloadToCache(cache, url));
}

/** @type {Set<string>} */
const requestedNames = new Set();
/** @type {Map<string, Promise<import("./verify.js").Bytes | undefined>>} Background downloads that are not used yet. */
const prefetchedTails = new Map();

/** @param {string} name */
function prefetchTail(name) {
  if (requestedNames.has(name)) return;
  requestedNames.add(name);
  // Errors are ignored: `downloadAsset` retries and reports them.
  const contentPromise = downloadThroughCache(getAssetUrl(name)).catch(() => undefined);
  prefetchedTails.set(name, contentPromise);
}

/** @type {typeof ASSETS | undefined} The index of the lists of personal names, which `ASSETS` omits. */
let peopleIndex;

/** @param {string} name */
async function resolveAssetUrl(name) {
  if (!name.startsWith("lists/people-")) return getAssetUrl(name);
  peopleIndex ??= JSON.parse(new TextDecoder().decode(await downloadAsset("lists/people.json")));
  return getAssetUrl(name, peopleIndex);
}

/**
 * Returns the content of the asset `name`. The tail of a list follows its head in the background.
 * @param {string} name
 * @returns {Promise<import("./verify.js").Bytes>}
 */
export async function downloadAsset(name) {
  requestedNames.add(name);
  const content = (await prefetchedTails.get(name)) ?? (await downloadThroughCache(await resolveAssetUrl(name)));
  prefetchedTails.delete(name);
  if (name.endsWith(".head.tsv")) setTimeout(prefetchTail, BACKGROUND_DELAY_MS, name.replace(".head.", ".tail."));
  return content;
}

/**
 * Downloads a hashed file of the app.
 * @param {string} path relative to the scripts' directory
 */
export async function downloadFile(path) {
  const url = new URL(path, import.meta.url).href;
  return isOnDemandPack(path) ? downloadThroughCache(url) : (await fetchVerified(url)).content;
}

/** @param {string} url */
export async function downloadUrl(url) {
  let byteCount = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const sizeLimiter = new TransformStream({
    transform(chunk, output) {
      byteCount += chunk.length;
      output.enqueue(chunk);
      // Stop downloading: the list parser rejects input above this size with its own error.
      if (byteCount > MAX_LIST_BYTES) output.terminate();
    },
  });
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return readBytes(response.body?.pipeThrough(sizeLimiter));
}
