// Solves the hardest word length with ten lives. The budget is `BUDGET_MINUTES` minutes, 60 by default.

import { benchmarkMemory, benchmarkOptimum } from "./optimum.js";

const BUDGET_MINUTES = Number(process.env.MINUTES ?? 60);

export default async function* runBenchmarks() {
  yield benchmarkOptimum({
    file: "ru-nouns.txt",
    lives: 10,
    lengths: [5],
    seconds: 60 * BUDGET_MINUTES,
    limit: 3_600_000,
  });
  yield await benchmarkMemory();
}
