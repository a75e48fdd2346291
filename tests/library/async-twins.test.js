// The twins of the calls that build, start or restore something.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, Hangman, loadDictionary, NameModel, WordChain } from "bukva";

const dictionary = await loadDictionary("en-words");
const [chain, hangman] = [new WordChain(dictionary), new Hangman(dictionary)];
const words = dictionary.first(20_000).words();
const longChain = chain.iterate().words.slice(0, 2000);
const chainSave = { ...chain.newGame({ seed: 1 }).toJSON(), turns: longChain.map((word) => ({ word })) };
const tableSave = {
  ...chain.newTable().toJSON(),
  game: chainSave,
  players: longChain.map((_, index) => `${index % 3}`),
};
const teamGame = hangman.newTeamGame({ players: ["a", "b"] });
for (let turn = 0; turn < 300; turn++) teamGame.pass();
const trainingWords = dictionary.first(10_001);
const getState = ({ state }) => state;
const generateNames = (model) => model.generate({ seed: 1 });

/** The target, the method, its arguments, its options if it has any, and the projection of its result to compare. */
const CALLS = [
  [Dictionary, "fromWords", [words], { language: "es" }, (result) => result.words()],
  [dictionary, "withLanguage", ["tr"], undefined, ({ size, language }) => [size, language]],
  [
    { create: (...args) => new Hangman(...args), createAsync: Hangman.createAsync },
    "create",
    [dictionary],
    undefined,
    (result) => result.lengths(),
  ],
  [
    { create: (...args) => new WordChain(...args), createAsync: WordChain.createAsync },
    "create",
    [dictionary],
    { skip: "s" },
    (result) => result.pairs(),
  ],
  [NameModel, "train", [trainingWords], { kind: "smoothed" }, generateNames],
  [NameModel, "blend", [[{ model: NameModel.train(trainingWords, { kind: "classic" }) }]], undefined, generateNames],
  [dictionary, "words", []],
  [chain, "rank", [], { vocabulary: 20_000 }],
  [chain, "restoreGame", [chainSave], undefined, getState],
  [chain, "restoreTable", [tableSave], undefined, getState],
  [chain.newGame({ seed: 1 }), "compare", [chainSave]],
  [hangman, "newGame", [], { host: "equilibrium", seed: 1 }, (game) => game.toJSON()],
  [hangman, "newTeamGame", [], { players: ["a", "b"], host: "equilibrium", seed: 1 }, (game) => game.toJSON()],
  [hangman, "restoreTeamGame", [teamGame.toJSON()], undefined, getState],
];

test("a twin gives the synchronous result, and can be cancelled", async () => {
  for (const [target, method, args, options, project = (result) => result] of CALLS) {
    const callTwin = (asyncOptions) => target[`${method}Async`](...args, { ...options, ...asyncOptions });
    assert.deepEqual(project(await callTwin()), project(target[method](...args, options)), method);
    const controller = new AbortController();
    const pendingResult = callTwin({ signal: controller.signal });
    controller.abort();
    await assert.rejects(pendingResult, { code: "cancelled" }, method);
  }
  assert.deepEqual(await chain.wordsAsync({ startsOn: "x" }), chain.words({ startsOn: "x" }));
});

test("moveAsync gives the evil host's answer, and rejects if the game changes meanwhile", async () => {
  const [game, expectedGame] = [1, 2].map(() => hangman.newGame({ host: "evil", seed: 1 }));
  assert.deepEqual(await game.moveAsync("e"), expectedGame.move("e"));
  assert.deepEqual(game.toJSON(), expectedGame.toJSON());
  const pendingMove = game.moveAsync("a");
  game.move("o");
  await assert.rejects(pendingMove, { code: "game-changed" });
});
