// Benchmarks name generation against foswig.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { Dictionary, loadPeople, loadTowns, makeWorld, NameModel } from "bukva";
import {
  createComparisonRow,
  createUpperBoundRow,
  formatMegabytes,
  formatNumber,
  getWasmMemory,
  measureMedianMs,
  readReferenceWords,
  resolveNpmPeer,
} from "./harness.js";

/** @typedef {{ generate(constraints: { allowDuplicates: boolean, maxAttempts: number }): string }} Chain */
/** @type {{ default: new (order: number, words: string[]) => Chain }} */
const { default: Foswig } = createRequire(import.meta.url)(resolveNpmPeer("foswig"));

const NAME_COUNT = 1000;
const RUN_COUNT = 21;
/** Extra names requested per batch, since some are duplicates or copies of the source. */
const EXTRA_NAME_COUNT = 50;

/** @returns {AsyncGenerator<import("./harness.js").Row>} */
export default async function* runBenchmarks() {
  const towns = readReferenceWords("towns-de-latin.txt");
  const dictionary = Dictionary.fromWords(towns);
  const model = NameModel.train(dictionary);
  const chain = new Foswig(3, towns);

  /** @param {string[]} names */
  const assertUniqueAndNovel = (names) => {
    assert.equal(new Set(names).size, NAME_COUNT);
    assert(!names.some((name) => towns.includes(name)));
  };
  /** @type {(generator: NameModel, seed: number) => string[]} */
  const generateWithBukva = (generator, seed) => generator.generate({ count: NAME_COUNT, seed }).names;
  /** foswig rejects copies of its source, but returns duplicates. @param {Chain} generator */
  const generateWithFoswig = (generator) => {
    const names = new Set(/** @type {string[]} */ ([]));
    while (names.size < NAME_COUNT) names.add(generator.generate({ allowDuplicates: false, maxAttempts: 0 }));
    return [...names];
  };
  assertUniqueAndNovel(generateWithBukva(model, 0));
  assertUniqueAndNovel(generateWithFoswig(chain));

  const sourceNames = new Set(towns);
  /** Matches foswig: an order-3 table, without source copies or duplicates. @type {typeof generateWithBukva} */
  const generateUnfiltered = (generator, seed) => {
    const names = new Set(/** @type {string[]} */ ([]));
    for (let batchIndex = 0; names.size < NAME_COUNT; batchIndex++) {
      const batch = generator.generate({
        count: NAME_COUNT - names.size + EXTRA_NAME_COUNT,
        seed: 1000 * seed + batchIndex,
        filters: false,
      });
      for (const name of batch.names) if (names.size < NAME_COUNT && !sourceNames.has(name)) names.add(name);
    }
    return [...names];
  };
  /** @type {<Result>(callback: (newModel: NameModel) => Result, training?: import("bukva").TrainOptions) => Result} */
  const runWithNewModel = (callback, training) => {
    const newModel = NameModel.train(dictionary, training);
    const result = callback(newModel);
    newModel.free();
    return result;
  };
  /** @param {number} seed */
  const generateClassic = (seed) =>
    runWithNewModel((newModel) => generateUnfiltered(newModel, seed), { kind: "classic", order: 3 });
  assertUniqueAndNovel(generateClassic(0));

  const comparison = {
    peer: "foswig, order 3",
    peerMs: measureMedianMs(() => generateWithFoswig(new Foswig(3, towns)), RUN_COUNT),
    formatValue: (/** @type {number} */ ms) => `${formatNumber((NAME_COUNT / ms) * 1000)} a second`,
  };
  yield createComparisonRow({
    ...comparison,
    label: "1,000 different new names from 500 towns, training included: classic, order 3, no filters",
    measurement: measureMedianMs(generateClassic, RUN_COUNT),
    target: 3,
  });
  yield createComparisonRow({
    ...comparison,
    label: "The same by the default model, with every filter",
    measurement: measureMedianMs((seed) => runWithNewModel((newModel) => generateWithBukva(newModel, seed)), RUN_COUNT),
    target: 1,
  });

  const constraints = { count: 50, startsWith: "Ro", endsWith: "burg", minLength: 9, maxLength: 12 };
  /** @param {number} seed */
  const generateConstrained = (seed) =>
    runWithNewModel((newModel) => {
      const { names } = newModel.generate({ ...constraints, seed });
      assert.equal(new Set(names.filter((name) => /^Ro.{3,6}burg$/i.test(name))).size, 50);
    });
  yield createUpperBoundRow({
    label: "50 names Ro…burg of 9 to 12 letters, training included",
    measurement: measureMedianMs(generateConstrained),
    limit: 100,
  });

  const listPromises = /** @type {const} */ (["de", "it", "pl", "fr", "es"]).map(async (code) => ({
    towns: await loadTowns(code),
    given: await loadPeople(code, { part: "given" }),
    family: await loadPeople(code, { part: "family" }),
  }));
  const lists = await Promise.all(listPromises);
  for (const shape of /** @type {const} */ (["island", "continent", "archipelago", "coast"])) {
    /** @param {number} seed */
    const generateWorld = (seed) => {
      const cultures = lists.map(({ towns, ...people }) => ({ model: NameModel.train(towns), ...people }));
      assert.ok(makeWorld({ cultures, shape, towns: 80, seed }).places.every(({ name }) => name !== ""));
      for (const { model } of cultures) model.free();
    };
    yield createUpperBoundRow({
      label: `A world of five cultures and 80 towns, training included: ${shape}`,
      measurement: measureMedianMs(generateWorld),
      limit: 1000,
    });
  }

  const memory = await getWasmMemory();
  const initialBytes = memory.buffer.byteLength;
  for (let seed = 0; seed < 300; seed++) runWithNewModel((newModel) => newModel.generate({ count: 100, seed }));
  const growthMegabytes = (memory.buffer.byteLength - initialBytes) / 2 ** 20;
  yield createUpperBoundRow({
    label: "Memory growth over 300 models and batches",
    measurement: growthMegabytes,
    limit: 0,
    formatValue: formatMegabytes,
  });
}
