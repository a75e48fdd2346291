// Times every public call on a list and on one ten times its size, and reports the largest gaps first.
//
// The gap of a row is the time on the large list, divided by the time allowed: ten times that on the small list, and at
// least 100 ms. A blocking call, which has no `…Async` twin, is allowed 100 ms. scaling/settings.js has the options.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatDuration, formatNumber } from "./harness.js";
import { findUntimedMembers, listLibraryBenchmarks, stopWorker } from "./scaling/library.js";
import { LARGE_LISTS, SIZE_RATIO, sampleSmallList } from "./scaling/lists.js";
import { COMMAND_LINE_BENCHMARKS, RUST_BENCHMARKS } from "./scaling/processes.js";
import { LABEL_FILTER } from "./scaling/settings.js";
import { closeBrowser, SITE_BENCHMARKS } from "./scaling/site.js";

/**
 * @typedef {{ ms?: number, isTimedOut?: boolean, errorCode?: string }} Timing
 * @typedef {{ label: string, isBlocking?: boolean, measure: (file: string) => Promise<Timing> | Timing }} Benchmark
 */

const MAX_BLOCKING_MS = 100;

/** @param {Timing} timing */
function formatTiming({ ms, isTimedOut, errorCode }) {
  return ms === undefined ? (errorCode ?? "not run") : `${isTimedOut ? "over " : ""}${formatDuration(ms)}`;
}

/**
 * After a timeout, the gap is a lower bound. A call that times out on the small list is allowed 100 ms.
 * @param {Benchmark} benchmark
 * @param {Timing} small
 * @param {Timing} large
 */
function computeGap({ isBlocking }, small, large) {
  const linearMs = isBlocking || small.isTimedOut ? 0 : SIZE_RATIO * (small.ms ?? 0);
  return (large.ms ?? small.ms ?? 0) / Math.max(MAX_BLOCKING_MS, linearMs);
}

/**
 * @param {string} listName
 * @param {string} directory for the list files
 */
async function measureList(listName, directory) {
  const allBenchmarks = [
    listLibraryBenchmarks(listName),
    COMMAND_LINE_BENCHMARKS,
    RUST_BENCHMARKS,
    SITE_BENCHMARKS,
  ].flat();
  const benchmarks = allBenchmarks.filter(({ label }) => LABEL_FILTER.test(`${label}, ${listName}`));
  if (benchmarks.length === 0) return [];
  const largeList = LARGE_LISTS[listName]();
  const lists = [sampleSmallList(largeList), largeList];
  const [smallFile, largeFile] = lists.map((words) => {
    const file = join(directory, `${listName}-${words.length}.txt`);
    writeFileSync(file, words.join("\n"));
    return file;
  });
  const smallTimings = [];
  for (const { measure } of benchmarks) smallTimings.push(await measure(smallFile));
  const rows = [];
  for (const [index, benchmark] of benchmarks.entries()) {
    const small = smallTimings[index];
    const large = small.isTimedOut ? {} : await benchmark.measure(largeFile);
    const gap = computeGap(benchmark, small, large);
    rows.push({
      gap,
      label: `${benchmark.label}, ${listName}, ${lists.map(({ length }) => formatNumber(length)).join(" → ")}`,
      measurement: `${formatTiming(small)} → ${formatTiming(large)}`,
      ratio: `${small.isTimedOut || large.isTimedOut ? "over " : ""}${formatNumber(gap)}×`,
      target: benchmark.isBlocking ? formatDuration(MAX_BLOCKING_MS) : "linear",
      isMet: gap <= 1 && !large.isTimedOut && !large.errorCode,
    });
  }
  return rows;
}

/** @returns {AsyncGenerator<import("./harness.js").Row>} */
export default async function* runBenchmarks() {
  const directory = mkdtempSync(join(tmpdir(), "bukva-scaling-"));
  const rows = [];
  try {
    for (const listName of Object.keys(LARGE_LISTS)) rows.push(...(await measureList(listName, directory)));
  } finally {
    await stopWorker();
    await closeBrowser();
    rmSync(directory, { recursive: true });
  }
  for (const name of findUntimedMembers()) yield { label: name, measurement: "not timed", isMet: false };
  yield* rows.sort((first, second) => second.gap - first.gap);
}
