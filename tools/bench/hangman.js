// Benchmarks hangman against hangman-solver-rs, and measures each strategy's loss count.

import assert from "node:assert/strict";
import { Dictionary, Hangman } from "bukva";
import {
  createComparisonRow,
  createUpperBoundRow,
  formatMegabytes,
  formatNumber,
  getWasmMemory,
  measureMedianMs,
  readReferenceWords,
  runPythonPeer,
} from "./harness.js";

/**
 * @typedef {import("./harness.js").Row} Row
 * @typedef {{ pattern: string, misses: string, count: number, letters: [string, number][] }} PeerPosition
 * @typedef {{ words: string[], lost: string[], positions: PeerPosition[] }} PeerResults
 * @typedef {PeerResults & { sweepMs: number, suggestionMs: number, gameMs: number }} PeerReport
 */

const PEER_NAME = "hangman-solver-rs";

/** @param {string[]} words */
const buildIndex = (words) => new Hangman(Dictionary.fromWords(words));

/** @param {number} value */
const formatInteger = (value) => value.toLocaleString("en");

/**
 * @param {string} label
 * @param {number} ratio
 * @param {number} lowerBound
 * @returns {Row}
 */
function createLowerBoundRow(label, ratio, lowerBound) {
  return { label, measurement: ratio.toFixed(3), target: String(lowerBound), isMet: ratio >= lowerBound };
}

/**
 * @param {Hangman} hangman
 * @param {PeerResults} peer
 */
function assertMatchesPeer(hangman, peer) {
  const lostWords = hangman.sweepByWord({ lives: 6 }).filter(({ losses }) => losses > 0);
  assert.deepEqual(new Set(lostWords.map(({ word }) => word)), new Set(peer.lost), "the words lost");
  for (const { pattern, misses, count, letters } of peer.positions) {
    const suggestion = hangman.suggest({ pattern, misses });
    assert.equal(suggestion.candidateCount, count, pattern);
    assert.deepEqual(
      new Map(suggestion.letters.map(({ letter, words }) => [letter, words])),
      new Map(letters),
      pattern,
    );
  }
}

/** @returns {Generator<Row>} */
function* benchmarkAgainstPeers() {
  const peer = /** @type {PeerReport} */ (runPythonPeer("hangman_peer.py"));
  const dictionary = Dictionary.fromWords(peer.words);
  const hangman = new Hangman(dictionary);
  assertMatchesPeer(hangman, peer);
  yield createUpperBoundRow({
    label: `Indexing the peer's ${formatInteger(dictionary.size)} words`,
    measurement: measureMedianMs(() => new Hangman(dictionary).free()),
  });
  yield createComparisonRow({
    label: `Greedy sweep of the peer's words (${formatInteger(peer.lost.length)} lost with 6 lives)`,
    peer: `${PEER_NAME}, positions cached`,
    measurement: measureMedianMs(() => hangman.sweep({ lives: 6 }), 21),
    peerMs: peer.sweepMs,
    target: 200,
  });
  const suggestForAllPositions = () =>
    peer.positions.map(({ pattern, misses }) => hangman.suggest({ pattern, misses }).letter);
  yield createComparisonRow({
    label: "One suggestion, averaged over real games",
    peer: PEER_NAME,
    measurement: measureMedianMs(suggestForAllPositions) / peer.positions.length,
    peerMs: peer.suggestionMs,
    target: 10,
  });
  yield createComparisonRow({
    label: "Simulated games a second, ours with `proportional`",
    peer: `${PEER_NAME}, uncached`,
    measurement:
      measureMedianMs((seed) => hangman.sweep({ strategy: "proportional", lives: 6, seed })) / dictionary.size,
    peerMs: peer.gameMs,
    target: 1000,
    formatValue: (ms) => formatNumber(1000 / ms),
  });
}

/**
 * Measures `operation` on a new index of `dictionary`, whose caches are empty.
 * @template Result
 * @param {Dictionary} dictionary
 * @param {(hangman: Hangman) => Result} operation
 * @returns {[ms: number, result: Result]}
 */
function measureColdCall(dictionary, operation) {
  const hangman = new Hangman(dictionary);
  const start = performance.now();
  const result = operation(hangman);
  const ms = performance.now() - start;
  hangman.free();
  return [ms, result];
}

/** @returns {Generator<Row>} */
function* benchmarkStudies() {
  const nouns = Dictionary.fromWords(readReferenceWords("ru-nouns.txt"));
  const hangman = new Hangman(nouns);
  yield createUpperBoundRow({
    label: "Three-stage study, ru-nouns, one thread",
    measurement: measureMedianMs((seed) => hangman.hardestWords({ seed }), 5),
    limit: 2000,
  });
  yield createUpperBoundRow({
    label: "Exhaustive study, the same",
    measurement: measureColdCall(nouns, (newIndex) => newIndex.hardestWords({ exhaustive: true }))[0],
  });
  const firstMoveDurations = [6, 10].flatMap((lives) =>
    [3, 4, 5, 6, 7, 8].map((length) => {
      const options = /** @type {const} */ ({ pattern: "_".repeat(length), lives, strategy: "planner" });
      return measureColdCall(nouns, (newIndex) => newIndex.suggest(options))[0];
    }),
  );
  yield createUpperBoundRow({
    label: "Slowest first move of `planner`, ru-nouns, 6 or 10 lives",
    measurement: Math.max(...firstMoveDurations),
    limit: 1000,
  });
  for (const [length, lowerBound] of [
    [3, 0.62],
    [4, 0.77],
    [5, 0.75],
  ]) {
    const [ms, { guarantee }] = measureColdCall(nouns, (newIndex) => newIndex.equilibrium({ length }));
    yield createUpperBoundRow({
      label: `Equilibrium of length ${length}, ru-nouns, 10 lives`,
      measurement: ms,
      limit: 15_000,
    });
    yield createLowerBoundRow("Its guarantee", guarantee, lowerBound);
  }
}

/** @returns {Generator<Row>} */
function* benchmarkStrategies() {
  for (const [file, lives, limit] of /** @type {const} */ ([
    ["ru-nouns.txt", 6, 2600],
    ["ru-nouns.txt", 10, 142],
    ["en-words.txt", 6, 3640],
  ])) {
    const { lost: lostCount } = buildIndex(readReferenceWords(file)).sweep({ strategy: "planner", lives });
    yield createUpperBoundRow({
      label: `Words lost by \`planner\`, ${file}, ${lives} lives`,
      measurement: lostCount,
      limit,
      formatValue: formatInteger,
    });
  }
  for (const [file, lowerBound] of /** @type {const} */ ([
    ["ru-nouns.txt", 0.69],
    ["en-words.txt", 0.82],
  ])) {
    const words = readReferenceWords(file);
    const trainingIndex = buildIndex(words.filter((_, index) => index % 20 > 0));
    const heldOutWords = words.filter((_, index) => index % 20 === 0);
    const { games: gameCount, lost: lostCount } = trainingIndex.sweep({
      strategy: "spelling",
      lives: 6,
      words: heldOutWords,
    });
    yield createLowerBoundRow(
      `Wins of \`spelling\` on every 20th word of ${file}, unseen, 6 lives`,
      1 - lostCount / gameCount,
      lowerBound,
    );
  }
}

/** @returns {AsyncGenerator<Row>} */
async function* benchmarkMemory() {
  const memory = await getWasmMemory();
  const lists = ["ru-nouns.txt", "en-words.txt"].map(readReferenceWords);
  /** @param {number} seed */
  const playOnNewDictionary = (seed) => {
    const dictionary = Dictionary.fromWords(lists[seed % 2]);
    const hangman = new Hangman(dictionary);
    const game = hangman.newGame({ host: seed % 4 < 2 ? "evil" : "equilibrium", seed });
    while (game.computerMove({ strategy: seed % 5 ? "greedy" : "spelling" }).accepted);
    for (const handle of [game, hangman, dictionary]) handle.free();
    return memory.buffer.byteLength / 2 ** 20;
  };
  const sizes = Array.from({ length: 120 }, (_, seed) => playOnNewDictionary(seed));
  const formatValue = formatMegabytes;
  yield createUpperBoundRow({
    label: "Memory after 120 games, each after a dictionary switch",
    measurement: sizes[119],
    limit: 64,
    formatValue,
  });
  yield createUpperBoundRow({
    label: "Its growth over the last 100",
    measurement: sizes[119] - sizes[19],
    limit: 0,
    formatValue,
  });
}

export default async function* runBenchmarks() {
  yield* benchmarkMemory();
  yield* benchmarkAgainstPeers();
  yield* benchmarkStudies();
  yield* benchmarkStrategies();
}
