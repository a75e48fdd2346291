// Tests the single-game entries against `bukva`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as full from "bukva";
import * as chain from "bukva/chain";
import * as hangman from "bukva/hangman";
import * as names from "bukva/names";

const GAME_ENTRIES = { names, hangman, chain };
const COMMON_EXPORTS = [
  "BukvaError",
  "Dictionary",
  "bundledLists",
  "inLanguage",
  "init",
  "loadDictionary",
  "setLanguage",
];
const GAME_EXPORTS = {
  names: [
    "NameModel",
    "loadPeople",
    "loadTowns",
    "makeWorld",
    "makeWorldAsync",
    "nameBase",
    "peopleSources",
    "townSources",
  ],
  hangman: ["Hangman", "HangmanGame", "HangmanTeamGame"],
  chain: ["ChainGame", "ChainTable", "WordChain"],
};

await Promise.all([full, names, hangman, chain].map((entry) => entry.init()));

/** Runs the ES module `source` in a new process, where no entry is initialised, and returns its output. */
function runProgram(source) {
  const options = { cwd: new URL(".", import.meta.url), encoding: "utf8" };
  return execFileSync(process.execPath, ["--input-type=module", "--eval", source], options).trim();
}

for (const [game, entry] of Object.entries(GAME_ENTRIES)) {
  test(`bukva/${game} exports one game and no file reader`, () => {
    assert.deepEqual(Object.keys(entry), [...COMMON_EXPORTS, ...GAME_EXPORTS[game]].sort());
    assert.deepEqual([entry.Dictionary.parse, entry.Dictionary.parseAsync], [undefined, undefined]);
    assert.throws(() => new entry.Dictionary(), { code: "bad-argument" });
  });

  test(`the dictionaries of bukva/${game} equal those of bukva`, async () => {
    const describeDictionaries = async ({ Dictionary, loadDictionary }) => {
      const words = Dictionary.fromWords(["niño", "Nin\u0303o", "ﬁesta", "árbol", "42"], { language: "es" });
      const cities = await loadDictionary("ru-cities");
      return [
        [words.words(), words.report, words.health(), words.has("fiesta"), words.withLanguage("").suggestedLanguage()],
        [cities.size, cities.find("питер"), await cities.entriesAsync({ countries: ["Iceland"] })],
      ];
    };
    assert.deepEqual(await describeDictionaries(entry), await describeDictionaries(full));
  });

  test(`bukva/${game} works in a process that imports no other entry`, () => {
    const source = `import { loadDictionary } from "bukva/${game}";
      console.log((await loadDictionary("towns-ie-latin")).words()[0]);`;
    assert.equal(runProgram(source), "Dublin");
  });

  test(`bukva/${game}.wasm is accepted by its own entry only`, () => {
    const source = `import { readFileSync } from "node:fs";
      import * as full from "bukva";
      import * as entry from "bukva/${game}";
      const readWasm = (name) => readFileSync(new URL(import.meta.resolve(\`bukva/\${name}.wasm\`)));
      const tryInit = ({ init }, name) => init({ wasm: readWasm(name) }).then(() => "ok", (error) => error.code);
      console.log(await tryInit(full, "${game}"), await tryInit(entry, "bukva"), await tryInit(entry, "${game}"));`;
    assert.equal(runProgram(source), "download-failed download-failed ok");
  });
}

test("bukva exports every name of the single-game entries, and no other", () => {
  assert.deepEqual(Object.keys(full), [...COMMON_EXPORTS, ...Object.values(GAME_EXPORTS).flat()].sort());
  assert.ok(full.Dictionary.parse("cat\ndog") instanceof full.Dictionary);
  assert.ok(full.Dictionary.fromWords(["cat"]) instanceof full.Dictionary);
});

test("only the wasm of bukva contains the file reader", () => {
  const hasReader = (name) => readFileSync(new URL(import.meta.resolve(`bukva/${name}.wasm`))).includes("parseFile");
  assert.deepEqual(["bukva", ...Object.keys(GAME_ENTRIES)].filter(hasReader), ["bukva"]);
});

test("an entry has every bundled list except those of the other games", async () => {
  const listMissingKinds = (entry) => [
    ...new Set(
      full.bundledLists.filter((name) => !entry.bundledLists.includes(name)).map((name) => name.split("-")[0]),
    ),
  ];
  assert.deepEqual([names, hangman, chain].map(listMissingKinds), [["clues"], ["people"], ["clues", "people"]]);
  await assert.rejects(chain.loadDictionary("clues-en"), { code: "unknown-dictionary" });
});

test("bukva/names returns the results of bukva", async () => {
  const runNames = async ({ loadPeople, loadTowns, makeWorld, makeWorldAsync, NameModel, nameBase }) => {
    const sources = [await loadTowns("ie"), await loadTowns("fi")];
    const [irish, finnish] = sources.map((source) => NameModel.train(source));
    const blend = NameModel.blend([{ model: irish }, { model: finnish, weight: 2 }]);
    const cultures = [{ model: irish }, { model: finnish, given: await loadPeople("fi") }];
    const batch = irish.generate({ count: 20, seed: 1, regex: /n$/ });
    assert.equal(batch.names.length, 20);
    return [
      [batch, await blend.generateAsync({ seed: 2 }), nameBase("Irish", batch.names)],
      [irish.nextLetters("Bal"), irish.nearest("Dablin"), irish.flaw("Dublin"), irish.usualLengths],
      [NameModel.bitsPerLetter(sources[0]), NameModel.recognisability(sources, { seed: 3 })],
      [makeWorld({ cultures, seed: 4 }), await makeWorldAsync({ cultures, seed: 5 })],
    ];
  };
  assert.deepEqual(await runNames(names), await runNames(full));
});

test("bukva/hangman returns the results of bukva", async () => {
  const runHangman = async ({ Hangman, loadDictionary }) => {
    const solver = new Hangman((await loadDictionary("en-words")).first(2000));
    const game = solver.newGame({ seed: 1 });
    return [
      [game.move("e"), game.move("e"), game.hint(), await game.computerMoveAsync(), game.review()],
      [solver.restoreGame(JSON.stringify(game)).state, solver.suggest({ pattern: "_a__" })],
      [solver.play("rhythm", { strategy: "proportional", seed: 2 }), await solver.sweepAsync({ seed: 3 })],
      (await loadDictionary("clues-en")).find("cat").clue,
    ];
  };
  assert.deepEqual(await runHangman(hangman), await runHangman(full));
});

test("bukva/chain returns the results of bukva", async () => {
  const runChain = async ({ loadDictionary, WordChain }) => {
    const solver = new WordChain((await loadDictionary("ru-cities")).first(200));
    const game = solver.newGame({ seed: 1 });
    return [
      [game.move("Москва"), game.move("Москва"), await game.computerMoveAsync({ budget: 10_000 }), game.takeHint()],
      [solver.restoreGame(JSON.stringify(game)).state, solver.rank(), await solver.longestAsync()],
      [solver.solve({ budget: 10_000 }), WordChain.dailyPuzzle({ language: "ru", date: "2026-03-01" })],
    ];
  };
  assert.deepEqual(await runChain(chain), await runChain(full));
});

test("a dictionary or a model of another entry is rejected, and stays usable", async () => {
  const towns = await names.loadTowns("ie");
  const model = names.NameModel.train(towns);
  const fullModel = full.NameModel.train(await full.loadTowns("ie"));
  for (const [path, call] of [
    ["dictionary", () => new hangman.Hangman(towns)],
    ["dictionary", () => new chain.WordChain(towns)],
    ["dictionary", () => full.NameModel.train(towns)],
    ["dictionary", () => names.NameModel.train(full.Dictionary.parse("cat\ndog"))],
    ["dictionary", () => full.NameModel.recognisability([towns, towns])],
    ["dictionary", () => full.makeWorld({ cultures: [{ model: fullModel, given: towns }] })],
    ["parts[1].model", () => names.NameModel.blend([{ model }, { model: fullModel }])],
    ["cultures[0].model", () => full.makeWorld({ cultures: [{ model }] })],
  ]) {
    assert.throws(call, (error) => {
      assert.deepEqual([error.code, error.args.path], ["bad-argument", path]);
      assert.match(error.messages.en, /is a (Dictionary|NameModel) of another entry/);
      assert.match(error.messages.ru, /из другой точки входа/);
      return true;
    });
  }
  assert.throws(() => new hangman.Hangman(model), { code: "bad-argument", message: /must be a Dictionary/ });
  assert.deepEqual(model.generate({ seed: 1 }), fullModel.generate({ seed: 1 }));
  assert.deepEqual(hangman.Dictionary.fromWords(towns.words()).words(), towns.words());
});

test("the entries share BukvaError and the language of messages", () => {
  const game = new hangman.Hangman(hangman.Dictionary.fromWords(["cat"])).newGame();
  game.move("cat");
  assert.equal(chain.inLanguage("ru", () => game.move("a")).reason.message, "Игра окончена.");
  assert.throws(() => new chain.WordChain(chain.Dictionary.fromWords([])), full.BukvaError);
});

test("initialising one entry does not initialise another", () => {
  const source = `import { init } from "bukva/names";
    import { Dictionary } from "bukva/chain";
    await init();
    try { Dictionary.fromWords(["cat"]); } catch (error) { console.log(error.code); }`;
  assert.equal(runProgram(source), "not-initialised");
});
