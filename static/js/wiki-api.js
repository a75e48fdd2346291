// MediaWiki API client that follows Wikimedia's guidelines: sequential, rate-limited requests with a user agent and
// backoff.
// A failure is an `Error` whose `name` is the error code; web/src/pages/lists/wiki_import.rs maps it to a message.

import { createError } from "./database.js";
import { getSiteUrl } from "./download.js";

/** Wikimedia limits a browser to 200 requests per minute. */
const MIN_REQUEST_INTERVAL_MS = 320;
const REQUEST_TIMEOUT_MS = 45_000;
const DEFAULT_RETRY_DELAY_SECONDS = 5;
const MAX_ATTEMPTS_WHEN_BUSY = 6;
const MAX_ATTEMPTS_WHEN_UNREACHABLE = 3;

/**
 * @typedef {object} Page
 * @property {number} ns
 * @property {string} title
 * @property {number} [length]
 * @property {boolean} [redirect]
 * @property {{ pages: number, size: number }} [categoryinfo]
 *
 * @typedef {{ query?: { pages?: Page[] }, continue?: Record<string, string>, error?: { code: string, info: string } }} ApiResponse
 * @typedef {{ signal: AbortSignal, onWait: (seconds: number) => void }} RequestContext
 */

/**
 * Splits `pathname` into prefix and title. The prefix may be /wiki/, /w/, /title/ or a script variant such as /zh-cn/,
 * so the namespace colon is the most reliable marker of the title.
 * @param {string} pathname
 * @returns {{ prefix: string, title: string } | undefined}
 */
function splitAtTitle(pathname) {
  const patterns = [/^(.*?)\/([^/]*(?::|%3A).*)$/i, /^(.*?\/(?:wiki|index\.php))\/(.*)$/, /^(.*?\/(?:w|title))\/(.+)$/];
  const [, prefix = "", title] = patterns.map((pattern) => pathname.match(pattern)).find(Boolean) ?? [];
  return title === undefined ? undefined : { prefix, title };
}

/**
 * Returns candidate API URLs for `wiki`: a language code ("ru"), a host, or the URL of any page of the wiki.
 * @param {string} wiki
 */
export function getApiCandidates(wiki) {
  const host = /^[a-z]{2,12}(-[a-z]+)*$/i.test(wiki) ? `${wiki}.wikipedia.org` : wiki;
  const url = /^[a-z]+:\/\//i.test(host) ? host : `https://${host}`;
  if (!/^https?:\/\/[^\s/]+(\/|$)/i.test(url) || !URL.canParse(url)) throw createError("bad-wiki", wiki);
  const { origin, pathname } = new URL(url);
  if (origin.endsWith(".wikipedia.org")) return [`${origin.replace(".m.", ".").replace("http:", "https:")}/w/api.php`];
  const scriptIndex = pathname.search(/\/(api|index)\.php/);
  if (scriptIndex >= 0) return [`${origin}${pathname.slice(0, scriptIndex)}/api.php`];
  const prefix = splitAtTitle(pathname)?.prefix;
  const root = prefix === undefined ? pathname.replace(/\/$/, "") : prefix.replace(/\/[^/]*$/, "");
  const directories = new Set([`${root}/w`, root]);
  // A non-standard prefix may be the wiki's installation directory.
  if (prefix && !/\/(wiki|title)$/.test(prefix)) directories.add(prefix);
  return [...directories].map((directory) => `${origin}${directory}/api.php`);
}

/**
 * Extracts the page title from `url`.
 * @param {string} url
 */
export function extractTitle(url) {
  try {
    const { pathname, searchParams } = new URL(url);
    return searchParams.get("title") ?? decodeURIComponent(splitAtTitle(pathname)?.title ?? pathname.slice(1));
  } catch {
    throw createError("bad-wiki", url);
  }
}

/**
 * @param {number} durationMs
 * @param {AbortSignal} signal
 */
function sleep(durationMs, signal) {
  return new Promise((resolve) => {
    const finishSleep = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finishSleep);
      resolve(undefined);
    };
    const timer = setTimeout(finishSleep, signal.aborted ? 0 : durationMs);
    signal.addEventListener("abort", finishSleep);
  });
}

/**
 * `Retry-After` holds seconds or a date.
 * @param {Response} response
 */
function parseRetryAfter(response) {
  const header = response.headers.get("retry-after")?.trim() ?? "";
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? DEFAULT_RETRY_DELAY_SECONDS : Math.min(Math.max(Math.ceil(seconds), 1), 86_400);
}

let lastRequestTime = Number.NEGATIVE_INFINITY;

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @returns {Promise<{ response: Response, body: string } | undefined>} `undefined` if the connection failed
 */
async function sendRequest(url, signal) {
  await sleep(lastRequestTime + MIN_REQUEST_INTERVAL_MS - performance.now(), signal);
  signal.throwIfAborted();
  lastRequestTime = performance.now();
  // Firefox has `AbortSignal.any` only from version 124.
  const controller = new AbortController();
  const abortRequest = () => controller.abort();
  const timer = setTimeout(abortRequest, REQUEST_TIMEOUT_MS);
  signal.addEventListener("abort", abortRequest);
  try {
    const response = await fetch(url, {
      // Wikimedia's User-Agent policy requires a contact, which is the URL of this copy of the site.
      headers: { "Api-User-Agent": `Bukva/1 (${getSiteUrl()}; a category import started by the user)` },
      credentials: "omit",
      referrerPolicy: "origin",
      signal: controller.signal,
    });
    return { response, body: await response.text() };
  } catch {
    signal.throwIfAborted();
    return undefined;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abortRequest);
  }
}

/**
 * @param {string} body
 * @returns {ApiResponse | undefined}
 */
function parseApiResponse(body) {
  try {
    const apiResponse = JSON.parse(body);
    return ["batchcomplete", "continue", "query", "error"].some((key) => key in apiResponse) ? apiResponse : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} api
 * @param {Record<string, string>} parameters
 * @param {RequestContext} requestContext
 * @returns {Promise<ApiResponse>}
 */
export async function queryApi(
  api,
  parameters,
  { signal, onWait },
  maxAttemptsWhenUnreachable = MAX_ATTEMPTS_WHEN_UNREACHABLE,
) {
  const commonParameters = { action: "query", format: "json", formatversion: "2", maxlag: "5", origin: "*" };
  const url = `${api}?${new URLSearchParams({ ...parameters, ...commonParameters })}`;
  for (let [busyCount, failureCount] = [0, 0]; ; ) {
    const httpResult = await sendRequest(url, signal);
    const apiResponse = httpResult && parseApiResponse(httpResult.body);
    const status = httpResult?.response.status ?? 0;
    let delaySeconds = 0;
    if (
      httpResult &&
      ([429, 503].includes(status) || ["maxlag", "ratelimited"].includes(apiResponse?.error?.code ?? ""))
    ) {
      if (++busyCount >= MAX_ATTEMPTS_WHEN_BUSY) throw createError("wiki-busy");
      delaySeconds = parseRetryAfter(httpResult.response);
    } else if (!httpResult || status >= 500) {
      if (++failureCount >= maxAttemptsWhenUnreachable) throw createError("wiki-unreachable", new URL(api).host);
      delaySeconds = failureCount;
    } else if (apiResponse?.error) {
      throw Object.assign(createError("wiki-refused", apiResponse.error.info), { code: apiResponse.error.code });
    } else if (apiResponse) {
      return apiResponse;
    } else {
      throw status === 403 ? createError("wiki-refused", "HTTP 403") : createError("bad-wiki", new URL(api).host);
    }
    onWait(delaySeconds);
    await sleep(delaySeconds * 1000, signal);
    onWait(0);
  }
}
