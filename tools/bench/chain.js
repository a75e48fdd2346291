// Benchmarks word chain against networkx and SciPy.

import assert from "node:assert/strict";
import { Dictionary, loadDictionary, WordChain } from "bukva";
import {
  createComparisonRow,
  createUpperBoundRow,
  formatDuration,
  formatMegabytes,
  formatNumber,
  getWasmMemory,
  measureMedianMs,
  readReferenceWords,
  runPythonPeer,
} from "./harness.js";

/** @typedef {import("./harness.js").Row} Row */
/** @typedef {{ scores: Record<string, number>, rankTime: number, length: number, longestTime: number }} PeerResults */

const TIME_LIMIT_MS = 10_000;

/** @returns {Generator<Row>} */
function* benchmarkAgainstPeers() {
  const lines = readReferenceWords("ru-cities.txt");
  const dictionary = Dictionary.fromWords(lines);
  const chain = new WordChain(dictionary);
  // The peers receive the normalised names, so that both sides build the same graph.
  const peer = /** @type {PeerResults} */ (runPythonPeer("chain_peers.py", dictionary.words()));

  const { words, optimal } = chain.longest();
  assert.deepEqual([words.length, optimal], [peer.length, true]);
  assert.equal(chain.rank().length, Object.keys(peer.scores).length);
  for (const { letter, score } of chain.rank()) assert(Math.abs(score - peer.scores[letter]) < 1e-8, letter);

  /**
   * @param {Dictionary} entries
   * @param {(chain: WordChain) => unknown} operation
   */
  const runOnNewGraph = (entries, operation) => {
    const newChain = new WordChain(entries);
    operation(newChain);
    newChain.free();
  };
  const longestMs = measureMedianMs(() => chain.longest(), 41);
  const label = "Longest chain of 48,549 cities with its words, from the letter graph";
  yield createComparisonRow({
    label,
    peer: "SciPy milp, length only",
    measurement: longestMs,
    peerMs: peer.longestTime,
    target: 10,
  });
  const fromDictionaryMs = measureMedianMs(() => runOnNewGraph(dictionary, (newChain) => newChain.longest()));
  yield createUpperBoundRow({ label: "Longest chain, from the dictionary", measurement: fromDictionaryMs, limit: 100 });

  const rankingComparison = { peer: "networkx", peerMs: peer.rankTime, target: 10 };
  const rankLetters = (/** @type {Dictionary} */ entries) => runOnNewGraph(entries, (newChain) => newChain.rank());
  yield createComparisonRow({
    label: "Letter ranking, from the dictionary",
    measurement: measureMedianMs(() => rankLetters(dictionary), 41),
    ...rankingComparison,
  });
}

/**
 * Solves with a small budget, then scales it to fill `TIME_LIMIT_MS`. Reports the last run within the limit.
 * @param {string} name
 * @param {Dictionary} dictionary
 * @returns {Row}
 */
function benchmarkSolvedLetters(name, dictionary) {
  const chain = new WordChain(dictionary);
  let measurement = "";
  for (let budget = 1e6; ; ) {
    const start = performance.now();
    const outcomes = chain.solve({ budget });
    const elapsedMs = performance.now() - start;
    if (elapsedMs > TIME_LIMIT_MS) break;
    const solvedCount = outcomes.filter(({ outcome }) => outcome !== "unknown").length;
    measurement = `${solvedCount} of ${outcomes.length}, in ${formatDuration(elapsedMs)}`;
    if (solvedCount === outcomes.length || elapsedMs > 0.7 * TIME_LIMIT_MS) break;
    budget = Math.round((budget * 0.9 * TIME_LIMIT_MS) / elapsedMs);
  }
  chain.free();
  return { label: `Letters decided within 10 s: ${name}`, measurement };
}

/** @returns {AsyncGenerator<Row>} */
export default async function* runBenchmarks() {
  yield* benchmarkAgainstPeers();

  const populousCities = Dictionary.fromWords(readReferenceWords("ru-cities-populous.txt"));
  for (const count of [100, 300, 1000, 3000, 10_000]) {
    yield benchmarkSolvedLetters(`the ${formatNumber(count)} most populous cities`, populousCities.first(count));
  }
  const [englishWords, japaneseNouns] = [await loadDictionary("en-words"), await loadDictionary("ja-nouns")];
  for (const count of [1000, 1500, 2000]) {
    yield benchmarkSolvedLetters(`the ${formatNumber(count)} commonest English words`, englishWords.first(count));
  }
  yield benchmarkSolvedLetters("the bundled Russian cities", await loadDictionary("ru-cities"));
  yield benchmarkSolvedLetters("the bundled Japanese nouns", japaneseNouns);

  const shiritori = new WordChain(japaneseNouns);
  /** @param {string} start */
  const isUndecided = (start) => {
    const game = shiritori.newGame({ level: "perfect", start });
    const move = game.computerMove();
    game.free();
    return move.accepted && move.word !== undefined && move.outcome === "unknown";
  };
  const unsolvedPositions = shiritori.solve({ budget: 0 }).filter(({ outcome }) => outcome === "unknown");
  const hardPosition = unsolvedPositions.find(({ letter }) => isUndecided(letter));
  assert(hardPosition, "every position was solved");
  const moveMs = measureMedianMs(() => isUndecided(hardPosition.letter), 5);
  yield createUpperBoundRow({
    label: "A move of the perfect level in a position that it cannot solve",
    measurement: moveMs,
    limit: 1000,
  });

  yield await benchmarkMemoryGrowth(new WordChain(populousCities));
}

/**
 * @param {WordChain} chain
 * @returns {Promise<Row>}
 */
async function benchmarkMemoryGrowth(chain) {
  const memory = await getWasmMemory();
  const measureMemoryAfterGames = () => {
    for (let seed = 0; seed < 100; seed++) {
      const game = chain.newGame({ seed, level: "hostile" });
      for (let isOver = false; !isOver; ) {
        const move = game.computerMove();
        isOver = !move.accepted || move.over;
      }
      game.free();
    }
    return memory.buffer.byteLength;
  };
  const initialBytes = measureMemoryAfterGames();
  const growthMegabytes = (measureMemoryAfterGames() - initialBytes) / 2 ** 20;
  return createUpperBoundRow({
    label: "Memory growth over 100 games of word chain",
    measurement: growthMegabytes,
    limit: 0,
    formatValue: formatMegabytes,
  });
}
