// Benchmarks calls on very large lists: event loop blocking time, scaling, and time to reject oversized input.

import { Dictionary, Hangman, makeWorldAsync, NameModel, WordChain } from "bukva";
import { createUpperBoundRow, formatDuration, formatNumber, getCpuTimeMs, readReferenceWords } from "./harness.js";

const ENTRY_COUNT = 600_000;
const MAX_BLOCKING_MS = 100;
const MAX_REJECTION_MS = 1000;
/** For four times the input, linear growth is a ratio of 4 and quadratic growth a ratio of 16. */
const MAX_GROWTH_RATIO = 6;
/** A call that exceeds this CPU time is aborted, which its row label states. */
const CPU_TIMEOUT_MS = 6000;

/** @typedef {(options: import("bukva").AsyncOptions) => Promise<unknown>} AsyncCall */

/**
 * Measures the longest interval for which `call` blocks the event loop.
 * @param {string} name
 * @param {AsyncCall} call
 * @returns {Promise<import("./harness.js").Row>}
 */
async function measureMaxBlockingTime(name, call) {
  const controller = new AbortController();
  const startCpuMs = getCpuTimeMs();
  let previousSample = { clock: performance.now(), cpu: startCpuMs };
  const maxIntervals = { clock: 0, cpu: 0, busy: 0 };
  const recordSample = () => {
    const sample = { clock: performance.now(), cpu: getCpuTimeMs() };
    const wallIntervalMs = sample.clock - previousSample.clock;
    const cpuIntervalMs = sample.cpu - previousSample.cpu;
    maxIntervals.clock = Math.max(maxIntervals.clock, wallIntervalMs);
    maxIntervals.cpu = Math.max(maxIntervals.cpu, cpuIntervalMs);
    // Wall time and CPU time are both upper bounds on this thread's busy time, so the minimum is used.
    maxIntervals.busy = Math.max(maxIntervals.busy, Math.min(wallIntervalMs, cpuIntervalMs));
    previousSample = sample;
    if (sample.cpu - startCpuMs > CPU_TIMEOUT_MS) controller.abort();
  };
  const onEventLoopTurn = () => {
    recordSample();
    immediateHandle = setImmediate(onEventLoopTurn);
  };
  let immediateHandle = setImmediate(onEventLoopTurn);
  let label = `${name}: longest hold`;
  try {
    await call({ signal: controller.signal });
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    label += ` in the first ${formatDuration(CPU_TIMEOUT_MS)}`;
  } finally {
    recordSample();
    clearImmediate(immediateHandle);
  }
  const row = createUpperBoundRow({ label, measurement: maxIntervals.busy, limit: MAX_BLOCKING_MS });
  return {
    ...row,
    measurement: `${row.measurement} (clock ${formatDuration(maxIntervals.clock)}, processor ${formatDuration(maxIntervals.cpu)})`,
  };
}

/** @param {() => unknown} operation */
function measureCpuTime(operation) {
  const start = getCpuTimeMs();
  operation();
  return getCpuTimeMs() - start;
}

/**
 * @template Item
 * @param {number} length
 * @param {(index: number) => Item} createItem
 */
const createArray = (length, createItem) => Array.from({ length }, (_, index) => createItem(index));

/** @param {number} index */
const encodeAsLetters = (index) => index.toString(10).replace(/\d/g, (digit) => "bcdefghijk"[Number(digit)]);

/** @param {number} index */
const formatPermutedIndex = (index) => String((index * 7919) % 9_999_991).padStart(7, "0");

/**
 * Generates `size` distinct entries, each a real noun with a one-letter prefix.
 * @param {number} size
 */
function generateNouns(size) {
  const referenceNouns = readReferenceWords("ru-nouns.txt");
  return createArray(
    size,
    (index) =>
      "бвгджзклмнпрст"[Math.floor(index / referenceNouns.length)] + referenceNouns[index % referenceNouns.length],
  );
}

/** Generates 60,000 words of three syllables, from an alphabet of 1,200. */
function generateKoreanWords() {
  let state = 1;
  const generateSyllable = () => {
    state = (state * 48_271) % 2_147_483_647;
    return String.fromCodePoint(0xac00 + 9 * (state % 1200));
  };
  return createArray(60_000, () => generateSyllable() + generateSyllable() + generateSyllable());
}

/**
 * @param {string[]} words
 * @returns {Generator<[string, AsyncCall]>}
 */
function* generateParseCalls(words) {
  const table = `id;word\n${words.map((word, rowIndex) => `${rowIndex};${word}`).join("\n")}`;
  const files = {
    "lines of text": words.join("\n"),
    "UTF-8 lines": Buffer.from(words.join("\n")),
    // In Windows-1251, А to я are contiguous, at an offset of 0x350 from their code points.
    "Windows-1251 CSV": Uint8Array.from(table, (character) =>
      character < "А" ? character.charCodeAt(0) : character.charCodeAt(0) - 0x350,
    ),
    "JSON objects": Buffer.from(JSON.stringify(words.map((word, id) => ({ id, word })))),
    "49 MB of newlines": Buffer.alloc(49e6, "\n"),
  };
  for (const [kind, data] of Object.entries(files)) {
    yield [`parseAsync, ${kind}`, async (options) => (await Dictionary.parseAsync(data, options)).free()];
  }
}

/**
 * @param {Dictionary} dictionary
 * @returns {Generator<[string, AsyncCall]>}
 */
function* generateHangmanCalls(dictionary) {
  const hangman = new Hangman(dictionary);
  yield ["hangman suggestAsync, first by spelling", (options) => hangman.suggestAsync({ pattern: "ъъ__", ...options })];
  for (const strategy of /** @type {const} */ (["greedy", "proportional", "planner", "equilibrium", "spelling"])) {
    const guesser = { strategy, seed: 1 };
    yield [`playAsync, ${strategy}`, (options) => hangman.playAsync("бабракадабра", { ...guesser, ...options })];
    yield [`sweepAsync, ${strategy}`, (options) => hangman.sweepAsync({ ...guesser, ...options })];
  }
  yield ["sweepByWordAsync", (options) => hangman.sweepByWordAsync(options)];
  yield ["hardestWordsAsync", (options) => hangman.hardestWordsAsync({ seed: 1, ...options })];
  yield ["equilibriumAsync", (options) => hangman.equilibriumAsync({ length: 9, ...options })];
  yield ["optimumAsync", (options) => hangman.optimumAsync({ length: 9, lives: 4, ...options })];
  yield [
    "equilibriumAsync with a tolerance",
    (options) => hangman.equilibriumAsync({ length: 9, lives: 4, tolerance: 0.01, ...options }),
  ];
  const game = hangman.newGame({ seed: 1 });
  yield ["hangman computerMoveAsync", (options) => game.computerMoveAsync(options)];
  yield ["hangman reviewAsync", (options) => game.reviewAsync(options)];
  game.free();
  hangman.free();

  const koreanHangman = new Hangman(Dictionary.fromWords(generateKoreanWords()));
  yield [
    "hardestWordsAsync, 60,000 Korean words",
    (options) => koreanHangman.hardestWordsAsync({ seed: 1, ...options }),
  ];
  koreanHangman.free();
}

/**
 * @param {Dictionary} dictionary
 * @returns {Generator<[string, AsyncCall]>}
 */
function* generateChainCalls(dictionary) {
  const chain = new WordChain(dictionary);
  yield ["chain suggestAsync", (options) => chain.suggestAsync(options)];
  yield ["iterateAsync", (options) => chain.iterateAsync(options)];
  yield ["longestAsync", (options) => chain.longestAsync(options)];
  yield ["solveAsync", (options) => chain.solveAsync(options)];
  yield ["memoriseAsync", (options) => chain.memoriseAsync({ seed: 1, ...options })];
  const fullVocabularyOptions = { vocabulary: Infinity, known: Infinity, games: 2, seed: 1 };
  yield ["memoriseAsync, everything known", (options) => chain.memoriseAsync({ ...fullVocabularyOptions, ...options })];
  const game = chain.newGame({ level: "perfect", seed: 1 });
  yield ["hintsAsync", (options) => game.hintsAsync(options)];
  yield ["chain computerMoveAsync", (options) => game.computerMoveAsync(options)];
  yield ["chain reviewAsync", (options) => game.reviewAsync(options)];
  game.free();
  chain.free();
}

/**
 * @param {Dictionary} dictionary
 * @returns {Generator<[string, AsyncCall]>}
 */
function* generateNamesCalls(dictionary) {
  const model = NameModel.train(dictionary);
  const request = { count: 1000, seed: 1 };
  yield ["generateAsync", (options) => model.generateAsync({ ...request, ...options })];
  yield ["generateAsync, with an ending", (options) => model.generateAsync({ ...request, endsWith: "ка", ...options })];
  const cultures = [{ model, given: dictionary, invent: true }];
  yield ["makeWorldAsync", (options) => makeWorldAsync({ cultures, towns: 80, seed: 1, ...options })];
  model.free();
  yield ["bitsPerLetterAsync", (options) => NameModel.bitsPerLetterAsync(dictionary, options)];
  const lists = [dictionary, dictionary.first(1000)];
  yield ["recognisabilityAsync", (options) => NameModel.recognisabilityAsync(lists, { seed: 1, ...options })];
}

/** Each function returns the CPU time of its workload for a list of `size` entries. */
const SCALING_BENCHMARKS = {
  "new Hangman, entries like item0123456x": (/** @type {number} */ size) => {
    const dictionary = Dictionary.fromWords(createArray(size, (index) => `item${formatPermutedIndex(index)}x`));
    return measureCpuTime(() => new Hangman(dictionary).free());
  },
  "memorise with everything known, entries from a to a": (/** @type {number} */ size) => {
    const chain = new WordChain(Dictionary.fromWords(createArray(size, (index) => `a${encodeAsLetters(index)}a`)));
    return measureCpuTime(() => chain.memorise({ vocabulary: size, known: size, games: 4, seed: 1 }));
  },
};

/** Inputs that exceed a limit, each with the expected error code. */
const OVERSIZED_INPUTS = {
  "24 million lines": { code: "too-many-entries", generateFile: () => "a\n".repeat(24e6) },
  "12 million JSON strings": { code: "too-many-entries", generateFile: () => `[${'"a",'.repeat(12e6)}"a"]` },
  "3 million JSON objects": { code: "too-many-entries", generateFile: () => `[${'{"word":"a"},'.repeat(3e6)}{}]` },
  "60 MB": { code: "too-large", generateFile: () => "a".repeat(60e6) },
};

/**
 * @param {Uint8Array} bytes
 * @param {string} code
 */
function assertParseRejects(bytes, code) {
  try {
    Dictionary.parse(bytes);
  } catch (error) {
    if (/** @type {import("bukva").BukvaError} */ (error).code === code) return;
    throw error;
  }
  throw new Error(`Dictionary.parse succeeded, but should have thrown ${code}`);
}

export default async function* runBenchmarks() {
  const words = generateNouns(ENTRY_COUNT);
  const dictionary = Dictionary.fromWords(words);
  for (const calls of [
    generateParseCalls(words),
    generateHangmanCalls(dictionary),
    generateChainCalls(dictionary),
    generateNamesCalls(dictionary),
  ]) {
    for (const [name, call] of calls) yield await measureMaxBlockingTime(name, call);
  }
  for (const [label, measureAtSize] of Object.entries(SCALING_BENCHMARKS)) {
    const smallListMs = measureAtSize(50_000);
    const largeListMs = measureAtSize(200_000);
    yield createUpperBoundRow({ label: `${label}: 50,000`, measurement: smallListMs });
    yield createUpperBoundRow({ label: `${label}: 200,000`, measurement: largeListMs });
    const formatValue = (/** @type {number} */ ratio) => `${formatNumber(ratio)}×`;
    yield createUpperBoundRow({
      label: `${label}: growth`,
      measurement: largeListMs / smallListMs,
      limit: MAX_GROWTH_RATIO,
      formatValue,
    });
  }
  for (const [kind, { code, generateFile }] of Object.entries(OVERSIZED_INPUTS)) {
    const bytes = Buffer.from(generateFile());
    const measurement = measureCpuTime(() => assertParseRejects(bytes, code));
    yield createUpperBoundRow({ label: `Refusing ${kind}`, measurement, limit: MAX_REJECTION_MS });
  }
}
