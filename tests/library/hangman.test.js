import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dictionary, Hangman, loadDictionary, setLanguage } from "bukva";
import { expectedResults, loadReferenceDictionary } from "./support.js";

const STRATEGIES = ["greedy", "proportional", "planner", "equilibrium", "spelling", "optimal"];

const nouns = loadReferenceDictionary("ru-nouns.txt");
const russianHangman = new Hangman(nouns);
const englishHangman = new Hangman(loadReferenceDictionary("en-words.txt"));
const createHangman = (...words) => new Hangman(Dictionary.fromWords(words));
const assertThrowsCode = (code, call) => assert.throws(call, { name: "BukvaError", code });

test("letter orders and greedy sweeps match the reference", () => {
  for (const [hangman, expectedFigures] of [
    [russianHangman, expectedResults.hangman["ru-nouns.txt"]],
    [englishHangman, expectedResults.hangman["en-words.txt"]],
  ]) {
    const getLetterOrder = (options) =>
      hangman.letterFrequencies(options).reduce((text, { letter }) => text + letter, "");
    assert.equal(getLetterOrder(), expectedFigures.letterOrder);
    assert.equal(getLetterOrder({ length: 4 }), expectedFigures.letterOrderLength4);
    assert.deepEqual(hangman.sweep(), { games: expectedFigures.words, lost: expectedFigures.greedyLostWith10Lives });
    assert.equal(hangman.sweep({ lives: 6, gamesPerWord: 2 }).lost, 2 * expectedFigures.greedyLostWith6Lives);
  }
});

test("suggest returns the same candidates as a linear scan", () => {
  const matchingWords = nouns.words().filter((word) => /^[^аое]а[^аое]{2}а$/.test(word));
  const { letter, candidateCount, candidates, letters } = russianHangman.suggest({ pattern: "?А*_а", misses: "оЁ" });
  assert.deepEqual([candidateCount, candidates], [matchingWords.length, matchingWords.slice(0, 20)]);
  assert.deepEqual(letters[0], { letter, words: matchingWords.filter((word) => word.includes(letter)).length });
  assert.deepEqual(
    russianHangman.suggest({ pattern: "_а__а", misses: "ое", limit: Infinity }).candidates,
    matchingWords,
  );
  assert.deepEqual(createHangman("ab").suggest({ pattern: "ab" }), {
    letter: null,
    candidateCount: 1,
    candidates: ["ab"],
    letters: [],
  });
  assert.equal(englishHangman.suggest({ pattern: "_uackingl_", misses: "e" }).spelling[0].letter, "y");
});

test("invalid input throws a coded error and leaves the Hangman usable", () => {
  assertThrowsCode("bad-pattern", () => russianHangman.suggest({ pattern: "к_7" }));
  assertThrowsCode("revealed-and-missed", () => russianHangman.suggest({ pattern: "к__", misses: "К" }));
  assertThrowsCode("bad-argument", () => russianHangman.suggest());
  assertThrowsCode("bad-argument", () => russianHangman.equilibrium({}));
  assertThrowsCode("bad-argument", () => new Hangman(["cat"]));
  assertThrowsCode("no-such-length", () => russianHangman.equilibrium({ length: 90 }));
  assertThrowsCode("no-letters", () => russianHangman.newGame({ word: " 12 " }));
  assertThrowsCode("empty-dictionary", () => createHangman());
  assertThrowsCode("bad-save", () => russianHangman.restoreGame("{"));
  assertThrowsCode("bad-save", () => russianHangman.restoreGame({ format: "bukva-chain", version: 1 }));
  assertThrowsCode("later-version", () => russianHangman.restoreGame({ format: "bukva-hangman", version: 2 }));
  for (const options of [
    { lives: 0 },
    { lives: 1.5 },
    { strategy: "best" },
    { gamesPerWord: 2 ** 31 },
    { words: "a" },
  ]) {
    assert.throws(() => russianHangman.sweep(options), {
      code: "bad-option",
      message: new RegExp(Object.keys(options)[0]),
    });
  }
  assert.deepEqual(createHangman("abc", "abd").play("ABD"), { won: true, guesses: ["a", "b", "c", "d"], misses: 1 });
});

test("the planner loses fewer words than greedy, and play matches sweepByWord", (context) => {
  const fourWordHangman = createHangman("abc", "abd", "aef", "egh");
  assert.deepEqual(fourWordHangman.sweep({ strategy: "planner", lives: 1, breadth: Infinity }), { games: 4, lost: 2 });
  assert.equal(fourWordHangman.suggest({ pattern: "___", strategy: "planner", lives: 1 }).losses, 2);
  for (const [hangman, lives, maxLossCount] of [
    [russianHangman, 6, 2600],
    [russianHangman, 10, 142],
    [englishHangman, 6, 3640],
  ]) {
    const { lost } = hangman.sweep({ strategy: "planner", lives });
    context.diagnostic(`${lives} lives: ${lost} lost`);
    assert.ok(lost <= maxLossCount);
  }
  for (const { word, losses } of russianHangman.sweepByWord({ strategy: "planner", lives: 6, length: 3 })) {
    assert.equal(russianHangman.play(word, { strategy: "planner", lives: 6 }).won, losses === 0);
  }
});

test("equilibrium meets its minimum win rates, and suggest matches play", (context) => {
  for (const [length, minGuarantee] of [
    [3, 0.62],
    [4, 0.77],
    [5, 0.75],
  ]) {
    const { guarantee, hostWords } = russianHangman.equilibrium({ length });
    context.diagnostic(`length ${length}: ${guarantee}`);
    assert.ok(guarantee >= minGuarantee);
    assert.equal(Math.min(...hostWords.map(({ winRate }) => winRate)), guarantee);
  }
  const options = { strategy: "equilibrium", seed: 5 };
  const game = russianHangman.newGame({ word: "цацка" });
  for (const guess of russianHangman.play("цацка", options).guesses) {
    const { pattern, misses } = game.state;
    assert.equal(russianHangman.suggest({ pattern, misses, ...options }).letter, guess);
    game.move(guess);
  }
});

test("the spelling strategy wins over 78% of held-out words", () => {
  const words = loadReferenceDictionary("en-words.txt").words();
  const trainingHangman = createHangman(...words.filter((_, index) => index % 20 > 0));
  const heldOutWords = words.filter((_, index) => index % 200 === 0);
  const { games, lost } = trainingHangman.sweep({ strategy: "spelling", lives: 6, words: heldOutWords });
  assert.ok(1 - lost / games > 0.78, `${lost} of ${games}`);
});

test("seeded results match the native build", () => {
  const hangman = createHangman(...nouns.words().filter((word) => word.length <= 4));
  const options = { seed: 4_000_000_000, breadth: 2, rounds: 100, budget: 10_000 };
  const [{ word, probability }] = hangman.equilibrium({ length: 3, rounds: 100 }).hostWords;
  const getHostWord = (host) => {
    const game = hangman.newGame({ host, seed: options.seed });
    for (const letter of "ао") game.move(letter);
    return game.toJSON().word;
  };
  assert.deepEqual(
    {
      guesses: STRATEGIES.map((strategy) => hangman.play("жижа", { strategy, ...options }).guesses.join("")),
      lost: ["proportional", "equilibrium"].map((strategy) => hangman.sweep({ strategy, ...options }).lost),
      hardest: hangman.hardestWords({ seed: options.seed }).words.slice(0, 3),
      hostWord: word,
      hostBillionths: Math.round(probability * 1e9),
      hosts: ["easy", "normal", "hard", "evil", "equilibrium"].map(getHostWord),
    },
    JSON.parse(readFileSync(new URL("../reference/hangman-seeded.json", import.meta.url), "utf8")),
  );
});

test("async methods match their synchronous versions, report progress and can be aborted", async () => {
  const progressFractions = [];
  const study = await russianHangman.hardestWordsAsync({
    seed: 1,
    onProgress: ({ fraction }) => progressFractions.push(fraction),
  });
  assert.deepEqual(study, russianHangman.hardestWords({ seed: 1 }));
  assert.ok(
    progressFractions.length > 1 &&
      progressFractions.every((fraction, index) => fraction >= (progressFractions[index - 1] ?? 0)),
  );
  assert.deepEqual(await russianHangman.suggestAsync({ pattern: "ж___" }), russianHangman.suggest({ pattern: "ж___" }));
  assert.deepEqual(await russianHangman.playAsync("жижа"), russianHangman.play("жижа"));
  assert.deepEqual(await russianHangman.sweepAsync(), russianHangman.sweep());

  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: ({ done }) => done > 0 && controller.abort() };
  await assert.rejects(englishHangman.equilibriumAsync({ length: 5, ...options }), { code: "cancelled" });
  await assert.rejects(russianHangman.sweepByWordAsync({ lives: -1 }), { code: "bad-option" });
});

test("a game accepts moves, rejects invalid guesses with localised messages, and round-trips through JSON", async () => {
  const game = russianHangman.newGame({ word: "Ёлка-палка", lives: 2 });
  assert.deepEqual(game.move("Е"), { accepted: true, over: false, kind: "letter", guess: "е", hit: true });
  assert.deepEqual([game.state.pattern, game.state.word], ["Ё___-_____", undefined]);
  assert.equal(game.move("ё").reason.code, "repeated");
  setLanguage("ru");
  const { reason } = game.move("f");
  setLanguage("en");
  assert.deepEqual([reason.code, reason.meant, /раскладку/.test(reason.message)], ["wrong-layout", "а", true]);
  assert.equal(game.hint().guess, "л");
  assert.equal(game.move("я").hit, false);

  const restoredGame = russianHangman.restoreGame(JSON.stringify(game));
  assert.deepEqual(restoredGame.state, game.state);
  assert.equal(restoredGame.move("елка палка").over, true);
  assert.deepEqual([restoredGame.state.status, game.state.status], ["won", "playing"]);
  assert.equal((await restoredGame.reviewAsync()).length, 4);
  assert.deepEqual([restoredGame.undo(), restoredGame.state.status], [true, "playing"]);

  const pendingMove = game.computerMoveAsync();
  game.undo();
  await assert.rejects(pendingMove, { code: "game-changed" });
});

test("the computer completes a kana game after its Hangman is freed", async () => {
  const hangman = new Hangman(await loadDictionary("ja-nouns"));
  const game = hangman.newGame({ host: "evil", lives: 90, seed: 3 });
  hangman.free();
  assertThrowsCode("disposed", () => hangman.sweep());
  assert.ok(game.state.alphabet.length > 64);
  while (game.computerMove().accepted);
  assert.equal(game.state.status, "won");
  assert.equal(game.computerMove().reason.code, "game-over");
});
