import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dictionary, Hangman } from "bukva";
import { solve } from "yalps";
import { loadReferenceDictionary } from "./support.js";

const nouns = loadReferenceDictionary("ru-nouns.txt").words();
const createHangman = (words) => new Hangman(Dictionary.fromWords(words));
const createNounHangman = (length) => createHangman(nouns.filter((word) => word.length === length));

/** Yields `count` deterministic pseudo-random games: up to 10 words of two or three letters, and a number of lives. */
function* generateSmallGames(count) {
  let state = 1;
  const getRandomInteger = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  for (let gameIndex = 0; gameIndex < count; gameIndex++) {
    const generateWord = () =>
      Array.from({ length: 2 + (gameIndex % 2) }, () => "abcdef"[getRandomInteger(6)]).join("");
    yield {
      words: [...new Set(Array.from({ length: 5 + getRandomInteger(6) }, generateWord))],
      lives: 1 + getRandomInteger(2),
    };
  }
}

/** Enumerates by brute force the word sets that some strategy wins, as bit masks over the indices of `allWords`. */
function enumerateWinnableSets(allWords, words, lives) {
  if (lives === 0) return [0];
  if (words.length === 1) return [1 << allWords.indexOf(words[0])];
  const sets = new Set();
  for (const letter of "abcdef") {
    const getRevealedPattern = (word) => word.replace(new RegExp(`[^${letter}]`, "g"), "_");
    const patterns = [...new Set(words.map(getRevealedPattern))];
    if (patterns.length === 1) continue;
    let unions = [0];
    for (const pattern of patterns) {
      const matchingWords = words.filter((word) => getRevealedPattern(word) === pattern);
      const submasks = enumerateWinnableSets(allWords, matchingWords, pattern.includes(letter) ? lives : lives - 1);
      unions = unions.flatMap((union) => submasks.map((submask) => union | submask));
    }
    for (const union of unions) sets.add(union);
  }
  return [...sets];
}

const getWordsInMask = (words, set) => words.filter((_, index) => set & (1 << index));

/**
 * Solves a covering linear programme. The minimum total weight of `sets` that covers every word is 1 / the game value.
 */
function solveGameValue(words, sets) {
  const buildColumn = (set) => Object.fromEntries(["total", ...getWordsInMask(words, set)].map((name) => [name, 1]));
  const { status, result } = solve({
    direction: "minimize",
    objective: "total",
    constraints: Object.fromEntries(words.map((word) => [word, { min: 1 }])),
    variables: sets.map((set) => [set, buildColumn(set)]),
  });
  assert.equal(status, "optimal");
  return 1 / result;
}

test("on small lists optimum matches brute force, and equilibrium matches a linear programme", () => {
  const distinctValues = new Set();
  for (const { words, lives } of generateSmallGames(300)) {
    const hangman = createHangman(words);
    const { length } = words[0];
    const sets = enumerateWinnableSets(words, words, lives);
    const lost = words.length - Math.max(...sets.map((set) => getWordsInMask(words, set).length));
    assert.deepEqual(hangman.optimum({ length, lives }), {
      words: words.length,
      lost,
      lowerBound: lost,
      optimal: true,
    });

    const value = solveGameValue(words, sets);
    const { guarantee, upperBound, hostWords } = hangman.equilibrium({ length, lives, tolerance: 1e-5 });
    const failureMessage = `${words} with ${lives} lives: ${guarantee}, ${value}, ${upperBound}`;
    assert.ok(
      guarantee <= value + 1e-7 && value <= upperBound + 1e-7 && upperBound - guarantee <= 1e-5,
      failureMessage,
    );
    const wordProbabilities = new Map(hostWords.map(({ word, probability }) => [word, probability]));
    const computeWinRate = (set) =>
      getWordsInMask(words, set).reduce((sum, word) => sum + wordProbabilities.get(word), 0);
    assert.ok(Math.max(...sets.map(computeWinRate)) <= upperBound + 1e-12, failureMessage);
    distinctValues.add(value.toFixed(4));
    hangman.free();
  }
  assert.ok(distinctValues.size >= 8, [...distinctValues].join());
});

test("the wasm SIMD loops match the native scalar loops", () => {
  const hangman = createNounHangman(4);
  const equilibrium = hangman.equilibrium({ length: 4, lives: 6, tolerance: 0, budget: 300_000 });
  assert.deepEqual(
    {
      optimum: [5000, 50_000].map((budget) => hangman.optimum({ length: 4, lives: 6, budget })),
      guaranteeBillionths: Math.round(equilibrium.guarantee * 1e9),
      upperBoundBillionths: Math.round(equilibrium.upperBound * 1e9),
      hostWord: equilibrium.hostWords[0].word,
    },
    JSON.parse(readFileSync(new URL("../reference/hangman-searches.json", import.meta.url), "utf8")),
  );
});

test("the optimal strategy achieves the optimum in play, suggest and sweep, with or without a budget", () => {
  const words = nouns.filter((word) => word.length === 3);
  for (const budget of [undefined, 2000]) {
    const options = { strategy: "optimal", lives: 6, budget };
    const { lost, lowerBound, optimal } = createNounHangman(3).optimum({ length: 3, lives: 6, budget });
    assert.ok(lowerBound <= 330 && 330 <= lost);
    assert.equal(optimal, budget === undefined);
    const hangman = createNounHangman(3);
    assert.equal(words.filter((word) => !hangman.play(word, options).won).length, lost);
    assert.equal(hangman.sweep(options).lost, lost);
    const suggestion = hangman.suggest({ pattern: "___", ...options });
    assert.deepEqual([suggestion.losses, suggestion.optimal], [lost, optimal]);
    const game = hangman.newGame({ word: "кот", lives: 6 });
    assert.equal(game.computerMove({ strategy: "optimal", budget }).guess, suggestion.letter);
  }
});

test("optimumAsync and equilibriumAsync match their synchronous versions and can be aborted", async () => {
  const options = { length: 3, lives: 6, budget: 100_000 };
  const boundOptions = { ...options, tolerance: 0.01 };
  assert.deepEqual(await createNounHangman(3).optimumAsync(options), createNounHangman(3).optimum(options));
  assert.deepEqual(
    await createNounHangman(3).equilibriumAsync(boundOptions),
    createNounHangman(3).equilibrium(boundOptions),
  );

  const hangman = createNounHangman(5);
  for (const [methodName, ownOptions] of Object.entries({ optimumAsync: {}, equilibriumAsync: { tolerance: 0 } })) {
    const signal = AbortSignal.timeout(100);
    await assert.rejects(hangman[methodName]({ length: 5, ...ownOptions, signal }), { code: "cancelled" });
  }
});

test("invalid options throw coded errors, and equilibrium without a tolerance omits upperBound", () => {
  const hangman = createHangman(["ax", "bx"]);
  assert.throws(() => hangman.optimum({}), { code: "bad-argument", message: /length/ });
  assert.throws(() => hangman.optimum({ length: 3 }), { code: "no-such-length" });
  for (const options of [{ budget: -1 }, { lives: 0 }, { tolerance: -1 }, { tolerance: NaN }, { tolerance: "0.1" }]) {
    const message = new RegExp(Object.keys(options)[0]);
    assert.throws(() => hangman.equilibrium({ length: 2, tolerance: 0.1, ...options }), {
      code: "bad-option",
      message,
    });
  }
  assert.equal(hangman.optimum({ length: 2, lives: 1, budget: Infinity }).lost, 1);
  assert.equal("upperBound" in hangman.equilibrium({ length: 2, lives: 1 }), false);
});

test("1,000 lives with a 1,100-letter alphabet do not overflow the stack", () => {
  const hangman = createHangman(
    Array.from({ length: 1100 }, (_, index) => `${String.fromCodePoint(0x4e01 + index)}一`),
  );
  assert.equal(hangman.optimum({ length: 2, lives: 1000 }).lost, 100);
  assert.equal(hangman.suggest({ pattern: "_一", lives: 1000, strategy: "planner" }).losses, 100);
});
