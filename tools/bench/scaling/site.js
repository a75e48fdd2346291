// Times the views of the release site as widgets, in wall time, from a loaded page until the view is idle.

import { readFileSync } from "node:fs";
import { chromium, errors } from "@playwright/test";
import { getChromiumLaunchOptions } from "../../browser-paths.js";
import { RELEASE_SITE_DIRECTORY } from "../../serve.js";
import { BUSY_SELECTOR } from "../page.js";
import { compressSite, startThrottledServer } from "../throttled-server.js";
import { describeList } from "./calls.js";
import { PROCESS_TIMEOUT_MS } from "./settings.js";

/** A view counts as idle once it has not been busy for this long, since one request may follow another. */
const MIN_IDLE_MS = 150;

/** @type {[game: string, attributes: Record<string, string>][]} */
const VIEWS = [
  ["chain", { mode: "play", first: "computer" }],
  ["chain", { mode: "solver" }],
  ["chain", { mode: "explore", chart: "lookahead" }],
  ["chain", { mode: "explore", chart: "longest" }],
  ["chain", { mode: "explore", chart: "memorise" }],
  ["hangman", { mode: "play", host: "equilibrium" }],
  ["hangman", { mode: "solver" }],
  ["names", { mode: "generate", source: "own" }],
];

async function startSession() {
  const link = { bitsPerSecond: Number.POSITIVE_INFINITY, roundTripMs: 0 };
  const site = compressSite(RELEASE_SITE_DIRECTORY);
  const hostPage = '<!doctype html><script type="module" src="embed.js"></script><body>';
  site.set("/host.html", { body: Buffer.from(hostPage), headers: { "content-type": "text/html" } });
  const server = await startThrottledServer(site, link);
  return { site, server, browser: await chromium.launch(getChromiumLaunchOptions()) };
}

/** @type {Awaited<ReturnType<typeof startSession>> | undefined} */
let session;

export async function closeBrowser() {
  session?.server.close();
  await session?.browser.close();
}

/**
 * @param {string} game
 * @param {Record<string, string>} attributes
 * @param {string} file
 * @returns {Promise<import("../scaling.js").Timing>}
 */
async function measureView(game, attributes, file) {
  session ??= await startSession();
  const body = readFileSync(file);
  session.site.set("/list.txt", { body, headers: { "content-type": "text/plain", "cache-control": "no-store" } });
  const { word, pattern } = describeList(body.toString());
  const allAttributes = JSON.stringify({ ...attributes, src: "list.txt", seed: "1", after: word, pattern });
  const page = await session.browser.newPage({ serviceWorkers: "block" });
  try {
    await page.goto(`${session.server.origin}/host.html`);
    await page.evaluate(`{
      const widget = document.createElement("bukva-${game}");
      for (const [name, value] of Object.entries(${allAttributes})) widget.setAttribute(name, value);
      let isReady = false;
      widget.addEventListener("bukva-ready", () => { isReady = true; });
      const startMs = performance.now();
      let lastBusyMs = startMs;
      globalThis.getElapsedMs = () => {
        if (!isReady || widget.shadowRoot.querySelector("${BUSY_SELECTOR}")) lastBusyMs = performance.now();
        return performance.now() - lastBusyMs > ${MIN_IDLE_MS} && lastBusyMs - startMs;
      };
      document.body.append(widget);
    }`);
    const elapsedMs = await page.waitForFunction("getElapsedMs()", undefined, {
      polling: 10,
      timeout: PROCESS_TIMEOUT_MS,
    });
    const hasFailed = (await page.getByRole("alert").filter({ hasText: /\S/ }).count()) > 0;
    return hasFailed ? { errorCode: "refused" } : { ms: Number(await elapsedMs.jsonValue()) };
  } catch (error) {
    if (error instanceof errors.TimeoutError) return { ms: PROCESS_TIMEOUT_MS, isTimedOut: true };
    throw error;
  } finally {
    await page.close();
  }
}

/** @type {import("../scaling.js").Benchmark[]} */
export const SITE_BENCHMARKS = VIEWS.map(([game, attributes]) => ({
  label: `Site: ${[game, ...Object.values(attributes)].join(" ")}`,
  measure: (file) => measureView(game, attributes, file),
}));
