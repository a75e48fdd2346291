// Benchmarks the store in Chromium: a move with an empty and a full store, and a restore of one and of ten years.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { RELEASES } from "../../tests/released/releases.js";
import { getChromiumLaunchOptions } from "../browser-paths.js";
import { createStaticHandler, RELEASE_SITE_DIRECTORY, startServer } from "../serve.js";
import { computeMedian, createUpperBoundRow, formatDuration, formatNumber } from "./harness.js";
import { waitUntilIdle } from "./page.js";
import { buildTeacherBackup } from "./teacher-year.js";

/** @typedef {import("@playwright/test").Page} Page */

const YEAR_COUNT = 10;
const MAX_MOVE_RATIO = 1.2;
/** Longer than the double-tap interval, and than any work that the previous move left. */
const MOVE_INTERVAL_MS = 450;
/** Lets the browser finish writing the restored database to disk. */
const COMPACTION_DELAY_MS = 15_000;
const CITIES = "Ankara Accra Atlanta Alexandria Adana Antalya Asmara Astana Abuja Agra Ancona Aurora".split(" ");
const MISSES = "bdfghjklm";

/** Records the time from the latest key press or click to the latest commit of a write. */
const MOVE_PROBE_SCRIPT = `for (const type of ["keydown", "click"]) {
  addEventListener(type, (event) => (globalThis.moveStart = event.timeStamp), { capture: true });
}
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...args) {
  this.transaction.addEventListener("complete", () => (globalThis.moveMs = performance.now() - globalThis.moveStart));
  return put.apply(this, args);
};`;

const findReleasedLink = (/** @type {string} */ route) =>
  RELEASES.flatMap(({ links }) => links).find(({ link }) => link.includes(route))?.link ?? "";

/** @type {{ name: string, link: string, moveCount: number, prepare?: (page: Page) => Promise<void>, move: (page: Page, index: number) => Promise<void> }[]} */
const SCENARIOS = [
  {
    name: "A letter in hangman",
    link: "#/hangman/play?dictionary=en-words&lives=12&seed=1",
    moveCount: MISSES.length,
    move: (page, index) => page.keyboard.press(MISSES[index]),
  },
  {
    name: "A pupil's letter",
    link: findReleasedLink("#/hangman/pupil"),
    moveCount: MISSES.length,
    async prepare(page) {
      await page.getByRole("textbox").fill("Ana");
      await page.keyboard.press("Enter");
      await page.locator(".hangman-keys").waitFor();
    },
    move: (page, index) => page.keyboard.press(MISSES[index]),
  },
  {
    name: "A city in word chain",
    link: "#/chain/play?dictionary=en-cities&players=Ann,Bob",
    moveCount: CITIES.length,
    async move(page, index) {
      await page.locator(".chain-say input").fill(CITIES[index]);
      await page.keyboard.press("Enter");
    },
  },
  {
    name: "New names for a world",
    link: findReleasedLink("#/names/world"),
    moveCount: 9,
    move: (page) => page.getByRole("button", { name: "New names", exact: true }).first().click(),
  },
];

/**
 * Restores a backup of `yearCount` years, and returns the duration in milliseconds.
 * @param {Page} page
 * @param {string} directory for the backup file
 * @param {number} yearCount
 */
async function measureRestore(page, directory, yearCount) {
  const path = join(directory, "backup.json");
  writeFileSync(path, buildTeacherBackup(yearCount));
  await page.goto("#/lists");
  await waitUntilIdle(page);
  const start = performance.now();
  await page.getByLabel("Restore from a file").setInputFiles(path);
  await page.locator(".banner.success", { hasText: `Worlds added: ${50 * yearCount}.` }).waitFor();
  const elapsedMs = performance.now() - start;
  if (await page.getByRole("alert").count()) throw new Error(await page.getByRole("alert").first().innerText());
  return elapsedMs;
}

/**
 * Plays `scenario` in all of `pages` in turn, so that they share any drift. Returns each page's median move and its
 * time to open.
 * @param {Page[]} pages
 * @param {(typeof SCENARIOS)[number]} scenario
 */
async function measureScenario(pages, { link, moveCount, prepare, move }) {
  /** @type {{ openMs: number, durations: number[] }[]} */
  const results = [];
  for (const page of pages) {
    await page.goto("about:blank");
    await page.goto(link);
    await waitUntilIdle(page);
    results.push({ openMs: Number(await page.evaluate("performance.now()")), durations: [] });
    await prepare?.(page);
    await waitUntilIdle(page);
  }
  for (let moveIndex = 0; moveIndex < moveCount; moveIndex++) {
    for (const [pageIndex, page] of pages.entries()) {
      await page.evaluate("globalThis.moveMs = undefined");
      await move(page, moveIndex);
      await page.waitForTimeout(MOVE_INTERVAL_MS);
      results[pageIndex].durations.push(Number(await (await page.waitForFunction("globalThis.moveMs")).jsonValue()));
    }
  }
  return results.map(({ openMs, durations }) => ({ openMs, moveMs: computeMedian(durations) }));
}

/** @returns {AsyncGenerator<import("./harness.js").Row>} */
export default async function* runBenchmarks() {
  const server = await startServer(createStaticHandler(RELEASE_SITE_DIRECTORY, "/"));
  const directory = mkdtempSync(join(tmpdir(), "bukva-storage-"));
  // A profile on disk, since a private context keeps IndexedDB in memory.
  const options = { ...getChromiumLaunchOptions(), baseURL: server.origin, locale: "en" };
  const launchProfile = (/** @type {string} */ name) =>
    chromium.launchPersistentContext(join(directory, name), { ...options, serviceWorkers: "block" });
  const contexts = await Promise.all(["empty", "one-year", "full"].map(launchProfile));
  try {
    for (const context of contexts) {
      context.setDefaultTimeout(300_000);
      await context.addInitScript(MOVE_PROBE_SCRIPT);
    }
    const [emptyPage, oneYearPage, fullPage] = await Promise.all(contexts.map((context) => context.newPage()));
    const oneYearMs = await measureRestore(oneYearPage, directory, 1);
    await oneYearPage.close();
    yield createUpperBoundRow({ label: "Restore of a teacher's year", measurement: oneYearMs });
    const measurement = await measureRestore(fullPage, directory, YEAR_COUNT);
    const limit = oneYearMs * YEAR_COUNT * MAX_MOVE_RATIO;
    yield createUpperBoundRow({ label: `Restore of ${YEAR_COUNT} years`, measurement, limit });
    await fullPage.waitForTimeout(COMPACTION_DELAY_MS);
    for (const scenario of SCENARIOS) {
      const [empty, full] = await measureScenario([emptyPage, fullPage], scenario);
      yield {
        label: `${scenario.name}, with ${YEAR_COUNT} years stored`,
        measurement: `${formatDuration(full.moveMs)}; opens in ${formatDuration(full.openMs)}`,
        peer: `empty store: ${formatDuration(empty.moveMs)}; opens in ${formatDuration(empty.openMs)}`,
        ratio: `${formatNumber(full.moveMs / empty.moveMs)}×`,
        target: `at most ${MAX_MOVE_RATIO}×`,
        isMet: full.moveMs <= MAX_MOVE_RATIO * empty.moveMs,
      };
    }
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    server.close();
    rmSync(directory, { recursive: true });
  }
}
