// An unknown option is an error in every call, and names the nearest known one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, Hangman, init, loadPeople, makeWorld, makeWorldAsync, NameModel, WordChain } from "bukva";

await init();

const words = ["Омск", "Курск", "Казань", "Новгород"];
const dictionary = Dictionary.fromWords(words);
const [chain, hangman, model] = [new WordChain(dictionary), new Hangman(dictionary), NameModel.train(dictionary)];
const [chainGame, table] = [chain.newGame(), chain.newTable()];
const [hangmanGame, teamGame] = [hangman.newGame(), hangman.newTeamGame({ players: ["a", "b"] })];

/** Each call, with its arguments before the options, a mistyped option and the known one. */
const CALLS = [
  [Dictionary, "fromWords", [words], "lang", "language"],
  [Dictionary, "parse", ["a"], "colum", "column"],
  [dictionary, "entries", [], "topics", "topic"],
  [chain, "rank", [], "vocab", "vocabulary"],
  [chain, "words", [], "startsWith", "startsOn"],
  [chain, "iterate", [], "strat", "start"],
  [chain, "longest", [], "budgte", "budget"],
  [chain, "shortest", [], "Start", "start"],
  [chain, "solve", [], "use", "used"],
  [chain, "solveMoves", [], "word", "words"],
  [chain, "suggest", [], "per_letter", "perLetter"],
  [chain, "memorise", [], "game", "games"],
  [chain, "puzzle", [], "sise", "size"],
  [chain, "newGame", [], "player", "players"],
  [chain, "newTable", [], "stepback", "stepBack"],
  [WordChain, "dailyPuzzle", [], "day", "date"],
  [chainGame, "move", ["Омск"], "insisted", "insist"],
  [chainGame, "resign", [], "time", "timeout"],
  [chainGame, "computerMove", [], "levle", "level"],
  [chainGame, "summary", [], "players", "player"],
  [chainGame, "review", [], "estimated", "estimate"],
  [table, "move", ["a", "Омск"], "insisted", "insist"],
  [table, "computerMove", ["a"], "levle", "level"],
  [Hangman, "dailyWord", [], "lang", "language"],
  [hangman, "letterFrequencies", [], "len", "length"],
  [hangman, "suggest", [], "patern", "pattern"],
  [hangman, "play", ["Омск"], "live", "lives"],
  [hangman, "sweep", [], "gamesPerWords", "gamesPerWord"],
  [hangman, "sweepByWord", [], "stratgy", "strategy"],
  [hangman, "hardestWords", [], "live", "lives"],
  [hangman, "optimum", [], "lenght", "length"],
  [hangman, "equilibrium", [], "tolerence", "tolerance"],
  [hangman, "newGame", [], "topc", "topic"],
  [hangman, "newTeamGame", [], "player", "players"],
  [hangmanGame, "computerMove", [], "stratgy", "strategy"],
  [hangmanGame, "review", [], "stratgy", "strategy"],
  [teamGame, "computerMove", [], "strenght", "strength"],
  [NameModel, "train", [dictionary], "ordr", "order"],
  [NameModel, "bitsPerLetter", [dictionary], "knid", "kind"],
  [NameModel, "recognisability", [[dictionary, dictionary]], "sed", "seed"],
  [model, "generate", [], "regexp", "regex"],
  [{ makeWorld, makeWorldAsync }, "makeWorld", [], "culture", "cultures"],
  [{ loadPeople }, "loadPeople", ["de"], "parts", "part"],
  [{ init }, "init", [], "asset", "assets"],
];

async function assertUnknownOption(call, path, nearest) {
  await assert.rejects(
    async () => call(),
    ({ code, args }) => {
      assert.deepEqual([code, args.path, args.nearest], ["bad-option", path, nearest], String(call));
      return true;
    },
    `${path} is accepted`,
  );
}

test("every call and its twin name the nearest known option", async () => {
  for (const [target, method, args, name, nearest] of CALLS) {
    await assertUnknownOption(() => target[method](...args, { [name]: 1 }), name, nearest);
    const twin = target[`${method}Async`]?.bind(target, ...args);
    if (!twin || method === "move") continue;
    await assertUnknownOption(() => twin({ [name]: 1 }), name, nearest);
    await assertUnknownOption(() => twin({ onprogress() {} }), "onprogress", "onProgress");
  }
  await assertUnknownOption(() => new WordChain(dictionary, { country: ["RU"] }), "country", "countries");
  await assertUnknownOption(() => new Hangman(dictionary, { topic: "a" }), "topic", undefined);
  await assertUnknownOption(() => chainGame.hintsAsync({ sigal: 1 }), "sigal", "signal");
});

test("a nested unknown option has its path, and may not be one of the call's own", async () => {
  const place = { feature: "town", culture: 0, name: "Омск", x: 1, y: 1 };
  const cultures = [{ model }];
  await assertUnknownOption(
    () => makeWorld({ cultures, keep: [place, { ...place, lock: true }] }),
    "keep[1].lock",
    "locked",
  );
  await assertUnknownOption(
    () => makeWorld({ cultures, keep: [{ ...place, cultures }] }),
    "keep[0].cultures",
    "culture",
  );
  await assertUnknownOption(() => makeWorld({ cultures: [{ model, givn: dictionary }] }), "cultures[0].givn", "given");
  await assertUnknownOption(() => NameModel.blend([{ model, wieght: 1 }]), "parts[0].wieght", "weight");
});

test("the message lists the options, and a synchronous call has no `signal`", async () => {
  const { signal } = new AbortController();
  await assert.rejects(chain.longestAsync({ buget: 1, signal }), {
    message: "There is no option `buget`. The nearest is `budget`. The options are: budget, signal, onProgress.",
  });
  assert.throws(() => chain.longest({ signal }), { code: "bad-option", message: /^There is no option `signal`/ });
});

test("a save with unknown fields opens", () => {
  const save = chainGame.toJSON();
  const extendedSave = { ...save, chat: 1, options: { ...save.options, extra: 1 }, turns: [{ word: "Омск", at: 1 }] };
  assert.equal(chain.restoreGame(extendedSave).state.letter, "к");
  assert.deepEqual(hangman.restoreGame({ ...hangmanGame.toJSON(), chat: 1 }).state, hangmanGame.state);
});
