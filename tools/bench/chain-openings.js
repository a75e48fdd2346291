// Solves the openings of ggeugle's benchmark for Korean word chain. Its files have no licence, so they are read from
// the directory `OPENINGS_DIRECTORY`. `STEPS` is a comma-separated list of budgets, each of which is one run.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Dictionary, WordChain } from "bukva";
import { createUpperBoundRow, formatDuration, formatMegabytes, formatNumber, getWasmMemory } from "./harness.js";

/** One noun per line, and a table with the columns `word` and `outcome`. */
const FILE_NAMES = ["ko-nouns.txt", "ko-openings.tsv"];
const BUDGETS = (process.env.STEPS ?? "1e6,4e6,1.6e7,1.5e8").split(",").map(Number);
/** The number of openings to decide, by budget. */
const TARGETS = new Map([
  [1.5e8, 280],
  [3e9, 330],
]);

/** @returns {AsyncGenerator<import("./harness.js").Row>} */
export default async function* runBenchmarks() {
  const directory = process.env.OPENINGS_DIRECTORY;
  if (!directory || !FILE_NAMES.every((name) => existsSync(join(directory, name)))) {
    const reason = `OPENINGS_DIRECTORY does not name a directory with ${FILE_NAMES.join(" and ")}`;
    yield { label: "Korean openings", measurement: `skipped: ${reason}` };
    return;
  }
  const [nouns, table] = FILE_NAMES.map((name) => readFileSync(join(directory, name), "utf8").trim().split(/\r?\n/));
  const openings = table.slice(1).map((line) => line.split("\t"));
  const publishedCount = openings.filter(([, outcome]) => outcome !== "unknown").length;
  const chain = new WordChain(Dictionary.fromWords(nouns), { initialSound: true });

  for (const budget of BUDGETS) {
    const start = process.cpuUsage();
    const results = chain.solveMoves({ words: openings.map(([word]) => word), budget });
    const duration = formatDuration(process.cpuUsage(start).user / 1000);
    let [decidedCount, confirmedCount] = [0, 0];
    for (const [index, { word, outcome }] of results.entries()) {
      const expected = openings[index][1];
      if (outcome === "unknown") continue;
      decidedCount++;
      if (expected === "unknown") continue;
      assert.equal(outcome, expected, `The outcome of ${word} differs from the published one.`);
      confirmedCount++;
    }
    const target = TARGETS.get(budget);
    yield {
      label: `Korean openings decided in ${formatNumber(budget / 1e6)} million steps`,
      measurement: `${decidedCount} of ${openings.length}, in ${duration}`,
      peer: `ggeugle: ${confirmedCount} of its ${publishedCount} outcomes confirmed`,
      ...(target && { target: String(target), isMet: decidedCount >= target && confirmedCount === publishedCount }),
    };
  }
  const measurement = (await getWasmMemory()).buffer.byteLength / 2 ** 20;
  yield createUpperBoundRow({
    label: "Wasm memory after these",
    measurement,
    limit: 512,
    formatValue: formatMegabytes,
  });
}
