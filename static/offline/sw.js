// The service worker. A page references its assets by content hash, so files of different releases never mix.

import { withDownloadLock } from "../js/download-lock.js";
import { fetchVerified, readVerifiedBody } from "../js/verify.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** The page populates this cache: see js/download.js. */
const DATA_CACHE = "bukva-data";
/** Includes the scope, since one origin may host several copies of the site. */
const SHELL_PREFIX = `bukva-shell ${scope} `;
const SHELL_CACHE = SHELL_PREFIX + RELEASE.id;

/** Timeout for fetching an entry point, after which the cached release is served. */
const NETWORK_TIMEOUT_MS = 4000;

/** Enough to hide the round trips. More would take bandwidth from a download for the open screen. */
const MAX_PARALLEL_DOWNLOADS = 2;

/**
 * Removes the hash and the extensions, so that a list's head, its tail and its unsplit file have one identifier.
 * @param {string} url
 */
const toListId = (url) => url.replace(/\.[0-9a-f]{12}\.[^/]*$/, "");

/**
 * Returns a verified response for `url`: from the cache, or else from the network, replacing any corrupt cache entry.
 * @param {string} url
 */
async function getVerifiedResponse(url) {
  const cachedResponse = await caches.match(url);
  if (cachedResponse && (await readVerifiedBody(url, cachedResponse).catch(() => undefined))) return cachedResponse;
  const { response } = await fetchVerified(url);
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    // Ignore quota errors: only the offline copy is lost.
    if (await cache.delete(url)) await cache.put(url, response.clone()).catch(() => undefined);
  }
  return response;
}

/**
 * @param {Cache} cache
 * @param {string} url
 */
async function cacheFile(cache, url) {
  await cache.put(url, await getVerifiedResponse(url));
}

/** Caches this release's app shell, and its version of each dictionary that is already cached. */
async function installRelease() {
  const [shellCache, dataCache] = await Promise.all([caches.open(SHELL_CACHE), caches.open(DATA_CACHE)]);
  const cachedListIds = new Set((await dataCache.keys()).map((request) => toListId(request.url)));
  for (const url of RELEASE.data.map((path) => scope + path)) {
    if (cachedListIds.has(toListId(url))) await withDownloadLock(url, () => cacheFile(dataCache, url));
  }
  const pendingPaths = RELEASE.shell.values();
  async function cachePendingFiles() {
    for (const path of pendingPaths) await cacheFile(shellCache, scope + path);
  }
  await Promise.all(Array.from({ length: MAX_PARALLEL_DOWNLOADS }, cachePendingFiles));
}

async function removeEarlierReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(SHELL_PREFIX) && name !== SHELL_CACHE) await caches.delete(name);
  }
  const dataCache = await caches.open(DATA_CACHE);
  for (const { url } of await dataCache.keys()) {
    if (url.startsWith(`${scope}assets/`) && !RELEASE.data.includes(url.slice(scope.length)))
      await dataCache.delete(url);
  }
}

/**
 * Takes over from earlier releases, unless another tab is open. Activation waits for an idle page: in Chromium, a request
 * that arrives while the previous service worker is stopping postpones it, and the next navigation may then hang.
 */
async function replaceEarlierReleases() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length > 1 || worker.registration.installing) return;
  if (worker.registration.waiting) return worker.skipWaiting();
  // The page then deletes their localStorage slots: see js/records.js.
  tabs[0]?.postMessage("only-tab");
  await removeEarlierReleases();
}

/**
 * Fetches an unhashed file network-first, and falls back to this release's inlined copy.
 * @param {string} url
 * @param {{ type: string, text: string }} fallback
 */
async function serveEntryPoint(url, fallback) {
  try {
    const signal = AbortSignal.timeout(NETWORK_TIMEOUT_MS);
    const response = await fetch(url, { cache: "no-cache", redirect: "manual", signal });
    if (response.type === "opaqueredirect") return response;
    // Buffer the body: once the response is returned, a stall can no longer trigger the fallback.
    const body = await response.arrayBuffer();
    if (response.ok && body.byteLength > 0) return new Response(body, response);
  } catch {
    // Timeout or network error: use the fallback.
  }
  return new Response(fallback.text, { headers: { "content-type": fallback.type } });
}

/**
 * Serves a hashed file cache-first. The page verifies lists and wasm, and retries with "reload" if one is corrupt.
 * It cannot verify its own scripts and styles, so they are verified here.
 * @param {string} url
 * @param {Request} request
 */
async function serveAsset(url, request) {
  const cachedResponse = await caches.match(url).catch(() => undefined);
  if (!cachedResponse) return fetch(request);
  const isVerifiedByPage = /\.(gz|wasm)$/.test(url) && request.cache !== "reload";
  return isVerifiedByPage ? cachedResponse : getVerifiedResponse(url);
}

worker.addEventListener("install", (event) => event.waitUntil(installRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// An idle page posts the URL of its script, which identifies its release.
worker.addEventListener("message", (event) => {
  if (RELEASE.shell.some((path) => scope + path === event.data)) event.waitUntil(replaceEarlierReleases());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const fallback = Object.hasOwn(RELEASE.entryPoints, path) ? RELEASE.entryPoints[path] : undefined;
  if (fallback) {
    event.respondWith(serveEntryPoint(request.url, fallback));
  } else if (path.startsWith("assets/")) {
    event.respondWith(serveAsset(scope + path, request));
  }
});
