// Helpers that time calls, run third-party peers and format report rows.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { REPOSITORY_ROOT } from "../build/wasm.js";

/** @typedef {{ label: string, measurement: string, peer?: string, ratio?: string, target?: string, isMet?: boolean }} Row */

const PEERS_DIRECTORY = join(REPOSITORY_ROOT, ".tools/peers");

/** @param {number[]} values */
export function computeMedian(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Returns the CPU time of this process, which includes V8's background threads and excludes other processes. */
export function getCpuTimeMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Returns the median duration of `operation` in milliseconds over `runCount` calls, after one warm-up call.
 * @param {(run: number) => unknown} operation
 */
export function measureMedianMs(operation, runCount = 9) {
  operation(runCount);
  const durations = Array.from({ length: runCount }, (_, runIndex) => {
    const start = performance.now();
    operation(runIndex);
    return performance.now() - start;
  });
  return computeMedian(durations);
}

/**
 * Runs the Python file `script` of this directory on one thread, with JSON on its standard input and output.
 * @param {string} script
 * @param {unknown} input
 * @returns {unknown}
 */
export function runPythonPeer(script, input = null) {
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", RAYON_NUM_THREADS: "1" };
  const options = { input: JSON.stringify(input), env, maxBuffer: 2 ** 28 };
  const output = execFileSync(
    join(PEERS_DIRECTORY, "venv/bin/python"),
    [join(REPOSITORY_ROOT, "tools/bench", script)],
    options,
  );
  return JSON.parse(output.toString());
}

/**
 * @param {string} name
 * @returns {string} the entry file of a peer from npm
 */
export function resolveNpmPeer(name) {
  return createRequire(join(PEERS_DIRECTORY, "package.json")).resolve(name);
}

/**
 * Returns the lines of `file`, a fixed word list in tests/reference.
 * @param {string} file
 */
export function readReferenceWords(file) {
  return readFileSync(join(REPOSITORY_ROOT, "tests/reference", file), "utf8")
    .trimEnd()
    .split("\n");
}

/** @param {number} value */
export function formatNumber(value) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** @param {number} size */
export const formatMegabytes = (size) => `${formatNumber(size)} MB`;

/** @param {number} ms */
export function formatDuration(ms) {
  if (ms >= 1000) return `${formatNumber(ms / 1000)} s`;
  return ms >= 0.1 ? `${formatNumber(ms)} ms` : `${formatNumber(ms * 1000)} µs`;
}

/**
 * Compares two durations in milliseconds for the same workload. `target` is the minimum speed-up over the peer.
 * @param {{ label: string, peer: string, measurement: number, peerMs: number, target: number, formatValue?: (ms: number) => string }} comparison
 * @returns {Row}
 */
export function createComparisonRow({ label, peer, measurement, peerMs, target, formatValue = formatDuration }) {
  const [ratio, isMet] = [`${formatNumber(peerMs / measurement)}×`, peerMs / measurement >= target];
  return {
    label,
    measurement: formatValue(measurement),
    peer: `${peer}: ${formatValue(peerMs)}`,
    ratio,
    target: `${formatNumber(target)}×`,
    isMet,
  };
}

/**
 * Reports `measurement`, by default a duration in milliseconds, against the optional upper bound `limit`.
 * @param {{ label: string, measurement: number, limit?: number, formatValue?: (value: number) => string }} result
 * @returns {Row}
 */
export function createUpperBoundRow({ label, measurement, limit, formatValue = formatDuration }) {
  return {
    label,
    measurement: formatValue(measurement),
    ...(limit === undefined ? {} : { target: formatValue(limit), isMet: measurement <= limit }),
  };
}

/** Returns the library's wasm memory. Calling the wasm-bindgen initialiser again returns the existing instance. */
export async function getWasmMemory(moduleName = "bukva") {
  /** @type {{ default: () => Promise<{ memory: WebAssembly.Memory }> }} */
  const bindings = await import(new URL(`wasm/${moduleName}.js`, import.meta.resolve("bukva")).href);
  return (await bindings.default()).memory;
}
