// Validation of arguments and options by the classes of the three games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ChainGame, Dictionary, Hangman, init, NameModel, WordChain } from "bukva";

await init();

const dictionary = Dictionary.fromWords(["Омск", "Курск", "Казань", "Новгород"]);
const [chain, hangman, model] = [new WordChain(dictionary), new Hangman(dictionary), NameModel.train(dictionary)];

test("an invalid option's message has its path, expected type and actual value", () => {
  for (const [call, message] of [
    [() => hangman.sweep({ lives: "6" }), '`lives` must be a non-negative integer, but is "6".'],
    [() => hangman.sweep({ lives: Number.NaN }), "`lives` must be a non-negative integer, but is NaN."],
    [() => hangman.sweep({ lives: 1e20 }), "`lives` must be from 1 to 1000, but is ≥ 4294967295."],
    [() => NameModel.train(dictionary, { order: 9 }), "`order` must be from 1 to 5, but is 9."],
    [() => chain.solve({ used: "Омск" }), '`used` must be an array, but is "Омск".'],
    [() => chain.solve({ used: ["Омск", null] }), "`used[1]` must be a string, but is null."],
    [() => chain.iterate({ alpha: "1" }), '`alpha` must be a number, but is "1".'],
    [() => model.generate({ filters: 0 }), "`filters` must be true or false, but is 0."],
    [() => model.generate({ startsWith: 1 }), "`startsWith` must be a string, but is 1."],
    [
      () => NameModel.train(dictionary, { kind: "x" }),
      '`kind` must be one of [pieces, smoothed, classic], but is "x".',
    ],
    [() => Dictionary.parse("a", { column: -1 }), "`column` must be a name or an index from 0, but is -1."],
  ]) {
    assert.throws(call, { code: "bad-option", message });
  }
  assert.throws(
    () => hangman.sweep({ lives: 1.5 }),
    ({ messages }) => messages.ru === "В `lives` ожидается целое неотрицательное число, а передано 1.5.",
  );
});

test("an option error has `path`, `expected` and `actual` in `args`", () => {
  assert.throws(() => chain.solve({ used: ["Омск", 5] }), { args: { path: "used[1]", expected: "string", actual: 5 } });
  assert.throws(() => NameModel.train(dictionary, { kind: "x" }), {
    args: { path: "kind", expected: "choice", choices: ["pieces", "smoothed", "classic"], actual: '"x"' },
  });
});

test("a null option uses the default, and Infinity disables a limit", () => {
  assert.deepEqual(chain.solve({ used: null, budget: Infinity }), chain.solve(null));
  assert.equal(dictionary.first(Infinity).size, 4);
});

test("an invalid argument throws bad-argument", async () => {
  for (const call of [
    () => chain.solve(["Омск"]),
    () => hangman.letterFrequencies(4),
    () => chain.newGame().move("Тула", { insist: "yes" }),
    () => new Dictionary(["Омск"]),
    () => new NameModel(dictionary),
    () => new ChainGame(),
    () => new Hangman(dictionary, { lives: 6 }),
  ]) {
    assert.throws(call, { code: "bad-argument" }, String(call));
  }
  for (const [call, actual] of [
    [() => hangman.suggest("о___"), '"о___"'],
    [() => hangman.equilibrium(4), "4"],
    [() => model.generate(5), "5"],
  ]) {
    assert.throws(call, { code: "bad-argument", message: `\`options\` must be an object, but is ${actual}.` });
  }
  await assert.rejects(chain.solveAsync({ signal: new AbortController() }), { code: "bad-argument" });
});

test("restoreGame succeeds or throws a BukvaError for every corrupted field, and never traps", () => {
  const [chainGame, hangmanGame] = [chain.newGame({ seed: 1 }), hangman.newGame({ word: "Омск" })];
  chainGame.move("Омск");
  hangmanGame.move("к");
  assert.throws(() => chain.restoreGame({ ...chainGame.toJSON(), rules: [] }), { code: "bad-save" });
  function* generateCorruptions(value) {
    yield* [null, -1, 2 ** 40, "", "я", [], {}];
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) {
      for (const corruptedField of generateCorruptions(value[key]))
        yield Object.assign(structuredClone(value), { [key]: corruptedField });
    }
  }
  for (const [gameIndex, game, otherGame] of [
    [chain, chainGame, hangmanGame],
    [hangman, hangmanGame, chainGame],
  ]) {
    assert.throws(() => gameIndex.restoreGame(otherGame.toJSON()), { code: "bad-save" });
    const laterVersionSave = { ...game.toJSON(), version: 99, turns: "changed", moves: "changed" };
    assert.throws(() => gameIndex.restoreGame(laterVersionSave), { code: "later-version" });
    const codes = new Set();
    for (const corruptedSave of generateCorruptions(game.toJSON())) {
      try {
        gameIndex.restoreGame(corruptedSave).computerMove();
      } catch (error) {
        codes.add(error.code);
      }
    }
    assert.deepEqual([...codes].sort(), ["bad-save", "later-version"]);
  }
});

test("frozen and inherited options are accepted, and an invalid value is reported with its path", () => {
  const inheritedOptions = Object.create(Object.freeze({ used: ["Курск"], budget: undefined }));
  for (const options of [Object.freeze({ used: ["Курск"], budget: null }), inheritedOptions]) {
    assert.deepEqual(chain.solve(options), chain.solve({ used: ["Курск"] }));
  }
  assert.notDeepEqual(chain.solve(inheritedOptions), chain.solve());
  for (const [budget, actual] of [
    [10n, "10n"],
    [-1, "-1"],
    [{}, "{…}"],
  ]) {
    const message = `\`budget\` must be a non-negative integer, but is ${actual}.`;
    assert.throws(() => chain.solve({ budget }), { code: "bad-option", message });
  }
  for (const kind of [1, {}, []]) assert.throws(() => NameModel.train(dictionary, { kind }), { message: /`kind`/ });
});

test("a throwing getter causes bad-argument, and the object stays usable", () => {
  const throwingDescriptor = {
    enumerable: true,
    get() {
      throw new Error("no");
    },
  };
  const separateChain = new WordChain(dictionary);
  for (const [options, message] of [
    [Object.defineProperty({}, "used", throwingDescriptor), "Reading `used` threw an exception."],
    [{ used: Object.defineProperty(["Омск"], 0, throwingDescriptor) }, "Reading `used[0]` threw an exception."],
  ]) {
    assert.throws(() => separateChain.solve(options), { code: "bad-argument", message });
  }
  assert.deepEqual(separateChain.solve(), chain.solve());
  separateChain.free();
});
