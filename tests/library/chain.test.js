import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dictionary, loadDictionary, setLanguage, WordChain } from "bukva";
import { expectedResults, loadReferenceDictionary } from "./support.js";

/** The reference counts raw lines. Six of them, such as "Сан - Карлос", would be normalised into duplicates. */
const lines = readFileSync(new URL("../reference/ru-cities.txt", import.meta.url), "utf8").replaceAll(" - ", "--");
const cityChain = new WordChain(Dictionary.fromWords(lines.trimEnd().split("\n")));
const expectedFigures = expectedResults.chain["ru-cities.txt"];
const createSmallChain = (rules) =>
  new WordChain(Dictionary.fromWords(["Москва", "Анапа", "Абакан", "Архангельск", "Курган", "Новгород"]), rules);
const largeChain = new WordChain(loadReferenceDictionary("ru-cities-populous.txt").first(3000));

test("rank, iterate, longest and solve match the reference values", () => {
  assert.equal(cityChain.size, expectedFigures.wordsInGraph);
  assert.deepEqual(
    cityChain.rank().map(({ letter }) => letter),
    Object.keys(expectedFigures.rank),
  );
  for (const { letter, score } of cityChain.rank()) assert.ok(Math.abs(score - expectedFigures.rank[letter]) < 1e-8);
  for (const [iterator, result] of Object.entries(expectedFigures.iterators)) {
    const { words, endsOn } = cityChain.iterate({ iterator, start: "м" });
    assert.deepEqual({ length: new Set(words).size, endsOn }, result);
  }
  const { words, upperBound, optimal } = cityChain.longest();
  assert.deepEqual(
    [new Set(words).size, upperBound, optimal],
    [expectedFigures.longest, expectedFigures.longest, true],
  );
  const nonWinningPositions = cityChain.solve().filter(({ outcome }) => outcome !== "win");
  assert.deepEqual(nonWinningPositions, [{ letter: expectedFigures.losingLetters, outcome: "loss" }]);
});

test("a seeded game matches the native build", () => {
  const game = new WordChain(loadReferenceDictionary("ru-cities-populous.txt")).newGame({ seed: 7 });
  assert.deepEqual(
    [1, 2, 3, 4].map(() => game.computerMove().word),
    ["Лагос", "Сиань", "Нанкин", "Найроби"],
  );
});

test("words() applies the country and skip rules", async () => {
  const canadianChain = new WordChain(await loadDictionary("en-cities"), { countries: ["CA"] });
  assert.ok(canadianChain.words({ startsOn: "L", endsOn: "n" }).includes("London"));
  const { country, position } = canadianChain.newGame().move("london");
  assert.deepEqual([country, position], ["CA", [43, -81.2]]);
  assert.deepEqual(createSmallChain({ skip: "д" }).words({ endsOn: "о" }), ["Новгород"]);
  assert.equal(createSmallChain().rules.skip, "ъыь");
});

test("suggest sorts winning moves first", () => {
  assert.deepEqual(createSmallChain().suggest({ after: "Москва", used: ["анапа"] }), [
    { word: "Архангельск", outcome: "win", endsOn: "к", replies: 1 },
    { word: "Абакан", outcome: "loss", endsOn: "н", replies: 1 },
  ]);
});

test("a game supports moves, rejections, undo, review and restore", () => {
  const chain = createSmallChain();
  const game = chain.newGame({ level: "perfect" });
  const expectedMove = { accepted: true, over: false, player: 0, word: "Москва", endsOn: "а", insisted: false };
  assert.deepEqual(game.move("москва"), expectedMove);
  assert.equal(game.computerMove().word, "Архангельск");
  const expectedReason = {
    code: "wrong-letter",
    word: "Анапа",
    letter: "к",
    message: "“Анапа” does not start with “К”.",
  };
  assert.deepEqual(game.move("Анапа"), { accepted: false, reason: expectedReason });
  assert.deepEqual(game.move("Кургон").reason.suggestions, ["Курган"]);
  assert.equal(game.move("Калуга", { insist: true }).insisted, true);
  assert.ok(game.undo());
  assert.equal(game.hints()[0].word, "Курган");
  game.move("Курган");
  assert.equal(game.computerMove().over, true);
  assert.equal(game.state.winner, 1);
  assert.equal(game.computerMove().reason.code, "game-over");
  assert.equal(game.review().turningPoint, 1);
  for (const savedGame of [game.toJSON(), JSON.stringify(game)])
    assert.deepEqual(chain.restoreGame(savedGame).state, game.state);
});

test("a game works after its WordChain is freed, and localises messages", () => {
  const chain = createSmallChain();
  const game = chain.newGame({ players: ["Аня", "Боря", "Вера"] });
  chain.free();
  assert.throws(() => chain.rank(), { code: "disposed" });
  game.move("Анапа");
  setLanguage("ru");
  const { reason } = game.move("Анапа");
  setLanguage("en");
  assert.deepEqual([reason.message, reason.moveNumber], ["«Анапа» уже называли на 1-м ходу.", 1]);
  assert.deepEqual(game.resign({ timeout: true }), { accepted: true, over: false });
  assert.deepEqual(game.state.players[1], { name: "Боря", out: "timeout" });
});

test("the initial-sound rule is on by default for Korean, and shortest follows it", () => {
  const nouns = Dictionary.fromWords(["노력", "역사", "사과"], { language: "ko" });
  const chain = new WordChain(nouns);
  assert.deepEqual([chain.rules.initialSound, chain.rules.iAfterShortI], [true, false]);
  assert.deepEqual(chain.shortest({ start: "노" }), { words: ["노력", "역사", "사과"], endsOn: "과" });
  assert.deepEqual(new WordChain(nouns, { initialSound: false }).shortest({ start: "노" }).words, ["노력"]);
  const game = chain.newGame();
  game.move("노력");
  assert.deepEqual([game.state.letter, game.state.alternate], ["력", "역"]);
  assert.equal(game.move("사과").reason.message, "“사과” does not start with “력” or “역”.");
});

test("each async method returns the same result as its synchronous version", async () => {
  const budget = 20_000;
  for (const [methodName, options] of Object.entries({
    iterate: { seed: 1 },
    longest: { budget },
    shortest: {},
    solve: { budget },
    solveMoves: { budget, words: ["Москва", "Казань"] },
    suggest: { budget, after: "а" },
    memorise: { seed: 1, games: 10 },
  })) {
    assert.deepEqual(await largeChain[`${methodName}Async`](options), largeChain[methodName](options), methodName);
  }
  const [asyncGame, syncGame] = [1, 2].map(() => createSmallChain().newGame({ level: "perfect" }));
  for (const methodName of ["hints", "computerMove", "review"])
    assert.deepEqual(await asyncGame[`${methodName}Async`](), syncGame[methodName]());
});

test("solveMoves gives the outcome for whoever plays each word", () => {
  const chain = createSmallChain();
  assert.deepEqual(chain.solveMoves({ words: ["новгород", "Курган", "Архангельск"] }), [
    { word: "новгород", outcome: "win" },
    { word: "Курган", outcome: "loss" },
    { word: "Архангельск", outcome: "win" },
  ]);
  assert.equal(chain.solveMoves({ words: ["Курган"], used: ["Новгород"] })[0].outcome, "win");
  assert.throws(() => chain.solveMoves({ words: ["?"] }), { code: "no-letter" });
});

test("solveAsync reports progress and rejects when aborted", async () => {
  const controller = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0 && controller.abort();
  await assert.rejects(largeChain.solveAsync({ budget: 1e9, signal: controller.signal, onProgress }), {
    code: "cancelled",
  });
});

test("computerMoveAsync rejects if the game changes during the search", async () => {
  const game = createSmallChain().newGame();
  const pendingMove = game.computerMoveAsync();
  game.move("Курган");
  await assert.rejects(pendingMove, { code: "game-changed" });
  assert.equal(game.state.moves.length, 1);
});

test("invalid input throws a coded error and leaves the WordChain usable", () => {
  const chain = createSmallChain();
  for (const [code, invalidCall] of [
    ["empty-dictionary", () => new WordChain(Dictionary.fromWords([]))],
    ["bad-argument", () => new WordChain(["Омск"])],
    ["bad-argument", () => chain.newGame().move(5)],
    ["bad-option", () => chain.iterate({ iterator: "best" })],
    ["bad-option", () => chain.iterate({ alpha: Number.NaN })],
    ["bad-option", () => chain.solve({ budget: -1 })],
    ["bad-option", () => chain.newGame({ players: ["Аня"] })],
    ["unknown-letter", () => chain.iterate({ start: "q" })],
    ["no-letter", () => chain.suggest({ after: "?" })],
    ["bad-save", () => chain.restoreGame("{")],
    ["bad-save", () => chain.restoreGame(null)],
    ["later-version", () => chain.restoreGame({ format: "bukva-chain", version: 99 })],
  ]) {
    assert.throws(invalidCall, { code }, String(invalidCall));
  }
  assert.equal(chain.longest().words.length, 5);
});

test("takeHint returns a clue and then the word, and summary counts the hints", async () => {
  const chain = new WordChain(await loadDictionary("en-cities"));
  const game = chain.newGame({ level: "beginner" });
  game.move("Paris");
  assert.equal(game.hint, undefined);
  const clue = game.takeHint();
  assert.deepEqual([clue.pattern, clue.country, clue.capital, clue.word], ["S····", "KR", true, undefined]);
  assert.equal(chain.restoreGame(JSON.stringify(game)).takeHint().word, "Seoul");
  game.resign();
  assert.equal(game.takeHint(), undefined);
  const { length, countries, couldHaveSaid, nextLevel } = game.summary({ player: 0 });
  assert.deepEqual([length, countries, couldHaveSaid[0], nextLevel], [1, ["FR"], "Seoul", "amateur"]);
  assert.deepEqual(game.summary({ player: 1 }).hints, { clues: 1, names: 0 });
  assert.throws(() => game.summary({ player: 2 }), { code: "bad-option" });
});

test("compare classifies a received save as later, earlier or altered", () => {
  const localGame = createSmallChain().newGame({ players: ["Ann", "Bob"] });
  localGame.move("Москва");
  const remoteGame = createSmallChain().restoreGame(localGame.toJSON());
  remoteGame.move("Анапа");
  assert.deepEqual(localGame.compare(JSON.stringify(remoteGame)), { relation: "later", players: [1] });
  assert.deepEqual(remoteGame.compare(localGame.toJSON()), { relation: "earlier" });
  localGame.move("Абакан");
  assert.deepEqual(localGame.compare(remoteGame.toJSON()), { relation: "altered", moveNumber: 2 });
  assert.throws(() => localGame.compare("{"), { code: "bad-save" });
  assert.throws(() => localGame.compare({ format: "bukva-chain", version: 9, turns: 1 }), { code: "later-version" });
});
