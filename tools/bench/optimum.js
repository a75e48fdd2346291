// Benchmarks hangman's exact optimum and game value. Every call has a step budget, so the run terminates.

import assert from "node:assert/strict";
import { Dictionary, Hangman } from "bukva";
import { createUpperBoundRow, formatDuration, formatMegabytes, getWasmMemory, readReferenceWords } from "./harness.js";

/** @typedef {import("./harness.js").Row} Row */

/** One budget step takes about a microsecond. */
const STEPS_PER_SECOND = 1e6;
/** Multiplies every budget, for a quick test of this script. */
const BUDGET_SCALE = Number(process.env.BUDGET_SCALE ?? 1);
/** Loss counts on ru-nouns.txt from an independent solver, indexed by lives and then by word length. */
const EXPECTED_LOSS_COUNTS = /** @type {Record<number, Record<number, number>>} */ ({
  6: { 2: 20, 3: 330, 4: 778, 5: 896, 6: 403, 7: 128, 8: 9 },
  10: { 2: 0, 3: 84, 4: 50 },
});

/** @param {number} seconds */
const toStepBudget = (seconds) => Math.round(seconds * BUDGET_SCALE * STEPS_PER_SECOND);

/** @param {string} file */
const buildIndex = (file) => new Hangman(Dictionary.fromWords(readReferenceWords(file)));

/**
 * Measures the CPU time of `operation`, which other processes do not inflate.
 * @template Result
 * @param {() => Result} operation
 * @returns {[ms: number, result: Result]}
 */
function measureCpuTime(operation) {
  const start = process.cpuUsage();
  const result = operation();
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1000, result];
}

/**
 * Solves each of `lengths` on a new index, with a step budget equivalent to `seconds`.
 * @param {{ file: string, lives: number, lengths?: number[], seconds: number, limit?: number }} options
 * @returns {Row}
 */
export function benchmarkOptimum({ file, lives, lengths, seconds, limit }) {
  const hangman = buildIndex(file);
  const wordLengths = lengths ?? hangman.lengths().map(({ length }) => length);
  const budget = toStepBudget(seconds);
  const [cpuMs, results] = measureCpuTime(() =>
    wordLengths.map((length) => hangman.optimum({ length, lives, budget })),
  );
  hangman.free();
  results.forEach(({ lost, lowerBound }, index) => {
    const expectedLossCount = file === "ru-nouns.txt" ? EXPECTED_LOSS_COUNTS[lives]?.[wordLengths[index]] : undefined;
    assert.ok(
      expectedLossCount === undefined || (lowerBound <= expectedLossCount && expectedLossCount <= lost),
      `length ${wordLengths[index]}`,
    );
  });
  const totalLost = results.reduce((sum, result) => sum + result.lost, 0);
  const totalLowerBound = results.reduce((sum, result) => sum + result.lowerBound, 0);
  const outcome =
    totalLost === totalLowerBound ? `${totalLost} lost, proven` : `from ${totalLowerBound} to ${totalLost} lost`;
  const label = `Optimum, ${file}, ${lives} lives, ${lengths ? `length ${lengths.join(", ")}` : "every length"}`;
  const measurement = `${outcome} in ${formatDuration(cpuMs)}`;
  if (limit === undefined) return { label, measurement };
  return {
    label,
    measurement,
    target: `proven in ${formatDuration(limit)}`,
    isMet: totalLost === totalLowerBound && cpuMs <= limit,
  };
}

/**
 * @param {{ length: number, lives: number, tolerance: number, seconds: number, limit?: number }} options
 * @returns {Row}
 */
function benchmarkGameValue({ length, lives, tolerance, seconds, limit }) {
  const hangman = buildIndex("ru-nouns.txt");
  const budget = toStepBudget(seconds);
  const [cpuMs, { guarantee, upperBound = 1 }] = measureCpuTime(() =>
    hangman.equilibrium({ length, lives, tolerance, budget }),
  );
  hangman.free();
  return {
    label: `Value, ru-nouns.txt, ${lives} lives, length ${length}`,
    measurement: `${guarantee.toFixed(4)} to ${upperBound.toFixed(4)} in ${formatDuration(cpuMs)}`,
    target: `a gap of ${tolerance}${limit === undefined ? "" : ` in ${formatDuration(limit)}`}`,
    isMet: upperBound - guarantee <= tolerance && cpuMs <= (limit ?? Infinity),
  };
}

/** @returns {Promise<Row>} */
export async function benchmarkMemory() {
  const sizeMegabytes = (await getWasmMemory()).buffer.byteLength / 2 ** 20;
  return createUpperBoundRow({
    label: "Wasm memory after all of these",
    measurement: sizeMegabytes,
    limit: 256,
    formatValue: formatMegabytes,
  });
}

export default async function* runBenchmarks() {
  yield benchmarkOptimum({ file: "ru-nouns.txt", lives: 6, lengths: [2, 3, 4, 5], seconds: 20, limit: 3000 });
  yield benchmarkOptimum({ file: "ru-nouns.txt", lives: 6, seconds: 120, limit: 60_000 });
  yield benchmarkOptimum({ file: "en-words.txt", lives: 6, seconds: 120, limit: 60_000 });
  yield benchmarkOptimum({ file: "ru-nouns.txt", lives: 10, lengths: [3, 4], seconds: 120 });
  yield benchmarkGameValue({ length: 3, lives: 6, tolerance: 0.01, seconds: 40, limit: 30_000 });
  for (const length of [3, 4, 5]) yield benchmarkGameValue({ length, lives: 10, tolerance: 0.03, seconds: 30 });
  yield await benchmarkMemory();
}
