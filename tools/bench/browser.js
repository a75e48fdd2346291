// Benchmarks the release build in Chromium: worker pool speed-up, long tasks and memory.

import assert from "node:assert/strict";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "../browser-paths.js";
import { readDictionaryManifest } from "../build/data.js";
import { REPOSITORY_ROOT } from "../build/wasm.js";
import { RELEASE_SITE_DIRECTORY } from "../serve.js";
import { computeMedian, createComparisonRow, createUpperBoundRow, formatMegabytes } from "./harness.js";
import { waitUntilIdle } from "./page.js";
import { compressSite, startThrottledServer } from "./throttled-server.js";

/**
 * @typedef {import("./harness.js").Row} Row
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {(initScript?: string, locale?: string) => Promise<Page>} PageFactory opens a page in a new context; `initScript` runs first
 */

/** Records every wasm memory in `globalThis.memories`, in the page and in workers. */
const MEMORY_PROBE_SCRIPT = `if (!globalThis.memories) {
  globalThis.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...args) => instantiate(...args).then((result) => {
    const { memory } = (result.instance ?? result).exports;
    if (memory) memories.push(memory);
    return result;
  });
}`;

/**
 * Waits until `selector` matches, and returns the page's `performance.now()` at that time.
 * @param {Page} page
 * @param {string} selector
 */
async function measureRenderTime(page, selector) {
  const condition = `document.querySelector("${selector}") && performance.now()`;
  return Number(await (await page.waitForFunction(condition, undefined, { polling: 10 })).jsonValue());
}

/**
 * @param {Page} page
 * @param {string} route
 */
async function navigateToRoute(page, route) {
  await page.evaluate(`new Promise((resolve) => { onhashchange = resolve; location.hash = "#/${route}"; })`);
  await waitUntilIdle(page);
}

/** @param {() => Promise<number>} measureOnce */
const measureMedianOfThree = async (measureOnce) =>
  computeMedian([await measureOnce(), await measureOnce(), await measureOnce()]);

/**
 * @param {PageFactory} openPage
 * @param {string} siteUrl
 * @returns {AsyncGenerator<Row>}
 */
async function* benchmarkStudies(openPage, siteUrl) {
  /**
   * @param {number} workerCount
   * @param {string} settings
   */
  async function runStudy(workerCount, settings) {
    const page = await openPage(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${workerCount} })`);
    await page.goto(`${siteUrl}#/hangman/solver?dictionary=ru-nouns`);
    await waitUntilIdle(page);
    const route = `#/hangman/explore?dictionary=ru-nouns&chart=hardest&seed=1${settings}`;
    const start = Number(await page.evaluate(`location.hash = "${route}", performance.now()`));
    const elapsedMs = (await measureRenderTime(page, ".hangman-intervals")) - start;
    const result = await page.locator(".finding").textContent();
    await page.close();
    return { ms: elapsedMs, result };
  }
  yield createUpperBoundRow({
    label: "Three-stage study, ru-nouns, two workers",
    measurement: await measureMedianOfThree(async () => (await runStudy(2, "")).ms),
    limit: 2000,
  });
  /** @type {{ workers: number, ms: number, result: string | null }[]} */
  const runs = [];
  for (const workers of [1, 2, 1, 2, 1, 2]) runs.push({ workers, ...(await runStudy(workers, "&exhaustive=true")) });
  for (const { result } of runs)
    assert.equal(result, runs[0].result, "the study's result with one worker and with two");
  const [oneWorkerMs, twoWorkerMs] = [1, 2].map((count) =>
    computeMedian(runs.filter((run) => run.workers === count).map((run) => run.ms)),
  );
  yield createComparisonRow({
    label: "Exhaustive study, two workers",
    peer: "one worker",
    measurement: twoWorkerMs,
    peerMs: oneWorkerMs,
    target: 1.6,
  });
}

/**
 * Returns the size in megabytes of the largest wasm memory in `page` and its workers.
 * @param {Page} page
 */
async function measureLargestMemory(page) {
  const sizeExpression = "Math.max(...memories.map((memory) => memory.buffer.byteLength)) / 2 ** 20";
  const workerSizes = page.workers().map((worker) => worker.evaluate(sizeExpression));
  return Math.max(...(await Promise.all([page.evaluate(sizeExpression), ...workerSizes])).map(Number));
}

/**
 * @param {PageFactory} openPage
 * @param {string} siteUrl
 * @returns {AsyncGenerator<Row>}
 */
async function* benchmarkLongTasks(openPage, siteUrl) {
  const observerScript = `blocks = []; new PerformanceObserver((list) => blocks.push(...list.getEntries().map(
    (task) => location.hash + ": " + task.duration + " ms"))).observe({ type: "longtask" })`;
  for (const locale of ["ru", "en"]) {
    const page = await openPage(observerScript, locale);
    await page.goto(`${siteUrl}#/chain/solver`);
    await waitUntilIdle(page);
    await page.evaluate("blocks.length = 0");
    for (const [route, inputText] of [
      ["hangman/play", locale === "ru" ? "оеа" : "eat"],
      ["hangman/solver", "__________"],
      ["chain/play", locale === "ru" ? "Москва\n" : "London\n"],
      ["chain/solver", locale === "ru" ? "Омск" : "Paris"],
      ["names/generate", ""],
      ["names/world", ""],
      ...["hangman", "chain", "names"].map((game) => [`${game}/explore`, ""]),
    ]) {
      await navigateToRoute(page, route);
      if (inputText && route !== "hangman/play") await page.locator("main input[type=text]:visible").first().focus();
      await page.keyboard.type(inputText, { delay: 60 });
      await waitUntilIdle(page);
      for (const topic of await page.locator(".topics button").all()) {
        await topic.click();
        await waitUntilIdle(page);
      }
    }
    const longTasks = /** @type {string[]} */ (await page.evaluate("blocks"));
    const formatValue = (/** @type {number} */ count) => (count > 0 ? `${count} (${longTasks.join("; ")})` : "0");
    yield createUpperBoundRow({
      label: `Tasks over 50 ms in a tour of every view, ${locale}`,
      measurement: longTasks.length,
      limit: 0,
      formatValue,
    });
    yield createUpperBoundRow({
      label: "Largest wasm memory after it",
      measurement: await measureLargestMemory(page),
      limit: 64,
      formatValue: formatMegabytes,
    });
    await page.close();
  }
}

/**
 * @param {PageFactory} openPage
 * @param {string} siteUrl
 * @returns {AsyncGenerator<Row>}
 */
async function* benchmarkMemoryGrowth(openPage, siteUrl) {
  const dictionaryNames = readDictionaryManifest(join(REPOSITORY_ROOT, "static")).map(({ name }) => name);
  /** @type {Record<string, (page: Page, round: number) => Promise<unknown>>} */
  const scenarios = {
    "dictionary switches": (page, iteration) =>
      navigateToRoute(
        page,
        `${iteration % 2 ? "chain" : "hangman"}/solver?dictionary=${dictionaryNames[iteration % dictionaryNames.length]}`,
      ),
    "games of hangman": async (page, iteration) => {
      await navigateToRoute(page, `hangman/play?seed=${iteration}&lives=3`);
      await page.keyboard.type("etaoinshrdlucmfwypvbgkqjxz");
      await page.locator(".hangman-table:is(.won, .lost)").waitFor();
    },
    "games of word chain": async (page, iteration) => {
      await navigateToRoute(page, `chain/play?seed=${iteration}&first=computer`);
      await page.getByRole("button", { name: "Give up" }).click();
      await waitUntilIdle(page);
    },
  };
  for (const [name, runScenario] of Object.entries(scenarios)) {
    const page = await openPage();
    await page.goto(`${siteUrl}#/hangman`);
    await waitUntilIdle(page);
    let iteration = 0;
    /** @type {{ rounds: number, size: number }[]} */
    const sizes = [];
    for (const rounds of [20, 120, 220].slice(0, name.includes("switches") ? 3 : 2)) {
      while (iteration < rounds) await runScenario(page, iteration++);
      sizes.push({ rounds, size: await measureLargestMemory(page) });
    }
    yield {
      label: `Largest wasm memory after ${sizes.map(({ rounds }) => rounds).join(", ")} ${name}`,
      measurement: sizes.map(({ size }) => formatMegabytes(size)).join(", "),
      target: "no growth",
      isMet: sizes.every(({ size }) => size === sizes[0].size),
    };
    await page.close();
  }
}

export default async function* runBenchmarks() {
  const browser = await chromium.launch(getChromiumLaunchOptions());
  const site = compressSite(RELEASE_SITE_DIRECTORY, MEMORY_PROBE_SCRIPT);
  const host = await startThrottledServer(site, { bitsPerSecond: Number.POSITIVE_INFINITY, roundTripMs: 0 });
  /** @type {PageFactory} */
  const openPage = async (initScript = "", locale = "en") => {
    const page = await browser.newPage({ locale, serviceWorkers: "block" });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(initScript);
    return page;
  };
  try {
    for (const runGroup of [benchmarkStudies, benchmarkLongTasks, benchmarkMemoryGrowth])
      yield* runGroup(openPage, `${host.origin}/`);
  } finally {
    host.close();
    await browser.close();
  }
}
