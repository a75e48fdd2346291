import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, loadDictionary, WordChain } from "bukva";

const dictionary = await loadDictionary("ru-cities");
const cityChain = new WordChain(dictionary);

test("puzzle.best equals the length of the longest chain of its words", async () => {
  const puzzle = cityChain.puzzle({ seed: 5 });
  assert.equal(new Set(puzzle.words).size, 12);
  assert.equal(new WordChain(Dictionary.fromWords(puzzle.words)).longest().words.length, puzzle.best);
  assert.deepEqual(await cityChain.puzzleAsync({ seed: 5, size: 12 }), puzzle);
  assert.notDeepEqual(cityChain.puzzle({ seed: 6 }).words, puzzle.words);
  assert.throws(() => cityChain.puzzle({ size: 1000 }), { code: "bad-option" });
});

test("dailyPuzzle is determined by the date and matches the native build", () => {
  assert.deepEqual(WordChain.dailyPuzzle({ date: "2026-01-01" }).words.slice(0, 3), [
    "Tel Aviv",
    "Albuquerque",
    "Auckland",
  ]);
  assert.deepEqual(WordChain.dailyPuzzle({ date: "2026-01-02", language: "ru" }).words.slice(0, 3), [
    "Ашхабад",
    "Калуга",
    "Амман",
  ]);
  for (const options of [{ date: "2026-02-30" }, { date: "tomorrow" }, { date: 5 }, { language: "xx" }]) {
    assert.throws(() => WordChain.dailyPuzzle(options), { code: "bad-option" });
  }
});

test("the library supports the beginner level, spelling variants and rank with a vocabulary", () => {
  const game = cityChain.newGame({ level: "beginner", seed: 1 });
  assert.deepEqual(game.move("vjcrdf").reason.suggestions, ["Москва"]);
  assert.equal(game.move("Ля Рошель").word, "Ла-Рошель");
  assert.match(game.computerMove().word, /^Л/);
  assert.equal(dictionary.find("Сиетл").word, "Сиэтл");
  const countEntries = (ranks) => ranks.reduce((sum, { starts }) => sum + starts, 0);
  assert.equal(countEntries(cityChain.rank({ vocabulary: 1000 })), 1000);
  assert.equal(countEntries(cityChain.rank()), cityChain.size);
});

test("the estimate option adds a win chance to moves with an unknown outcome", async () => {
  const nounChain = new WordChain(await loadDictionary("ja-nouns"));
  const [bestMove] = nounChain.suggest({ after: "る", budget: 0, estimate: true });
  assert.ok(bestMove.outcome === "unknown" && bestMove.chance >= 1 && bestMove.chance <= 99);
  const game = nounChain.newGame();
  game.move("さる");
  assert.equal(typeof game.review({ budget: 0, estimate: true }).moves[0].chance, "number");
});
