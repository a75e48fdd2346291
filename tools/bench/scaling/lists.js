// The inputs of the scaling benchmark: for each writing system, a large list, of which the small list is a sample.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY_ROOT } from "../../build/wasm.js";

/** @typedef {() => number} RandomSource returns a number in [0, 1) */

export const SIZE_RATIO = 10;

/** @returns {RandomSource} a Lehmer generator with a fixed seed */
function createRandomSource() {
  let state = 20_260_101;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** @param {string} name */
function readBundledWords(name) {
  const lines = readFileSync(join(REPOSITORY_ROOT, `static/lists/${name}.tsv`), "utf8").split("\n");
  return lines
    .filter((line) => line !== "" && !line.startsWith("#"))
    .slice(1)
    .map((line) => line.split("\t")[0]);
}

/**
 * Returns an item of `items`, with a probability that follows the Zipf–Mandelbrot law with the shift `rankOffset`.
 * @param {string[]} items
 * @param {number} rankOffset
 * @param {RandomSource} random
 */
function sampleByRank(items, rankOffset, random) {
  return items[Math.floor(rankOffset * (1 + items.length / rankOffset) ** random() - rankOffset)];
}

/**
 * Extends `initialWords` to `size` distinct words.
 * @param {string[]} initialWords
 * @param {number} size
 * @param {(random: RandomSource) => string} generateWord
 */
function extendWords(initialWords, size, generateWord) {
  const words = new Set(initialWords.slice(0, size));
  const random = createRandomSource();
  while (words.size < size) words.add(generateWord(random));
  return [...words];
}

/**
 * Extends the bundled list `name` with words that join the first half of one entry to the second half of another. This
 * preserves the distributions of lengths, first letters and last letters.
 * @param {string} name
 * @param {number} size
 */
function extendBundledList(name, size) {
  const words = readBundledWords(name);
  return extendWords(words, size, (random) => {
    const [first, second] = [random(), random()].map((value) => words[Math.floor(value * words.length)]);
    return first.slice(0, Math.ceil(first.length / 2)) + second.slice(Math.floor(second.length / 2));
  });
}

/** @param {number} size */
function generateKoreanWords(size) {
  const directory = process.env.OPENINGS_DIRECTORY;
  if (!directory) return extendBundledList("ko-nouns", size);
  return readFileSync(join(directory, "ko-nouns.txt"), "utf8").trim().split(/\r?\n/).slice(0, size);
}

/**
 * Generates words of two to four characters, from 5,000 characters.
 * @param {number} size
 */
function generateChineseWords(size) {
  const characters = Array.from({ length: 5000 }, (_, rank) => String.fromCodePoint(0x4e00 + ((rank * 7919) % 20_000)));
  const lengths = [2, 2, 2, 2, 2, 2, 3, 3, 4, 4];
  return extendWords([], size, (random) => {
    const length = lengths[Math.floor(random() * lengths.length)];
    return Array.from({ length }, () => sampleByRank(characters, 50, random)).join("");
  });
}

/**
 * Generates English phrases of three to six words.
 * @param {number} size
 */
function generatePhrases(size) {
  const words = readBundledWords("en-words").filter((word) => word.length < 10);
  return extendWords([], size, (random) =>
    Array.from({ length: 3 + Math.floor(random() * 4) }, () => sampleByRank(words, 3, random)).join(" "),
  );
}

/** @type {Record<string, () => string[]>} */
export const LARGE_LISTS = {
  English: () => extendBundledList("en-words", 640_000),
  Russian: () => extendBundledList("ru-nouns", 60_000),
  Korean: () => generateKoreanWords(265_000),
  Chinese: () => generateChineseWords(100_000),
  phrases: () => generatePhrases(50_000),
};

/** @param {string[]} largeList */
export function sampleSmallList(largeList) {
  return largeList.filter((_, index) => index % SIZE_RATIO === 0);
}
