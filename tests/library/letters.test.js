import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, Hangman, init, WordChain } from "bukva";

await init();

test("fromWords, parse and withLanguage each set the dictionary's language", () => {
  const defaultDictionary = Dictionary.fromWords(["año", "ano"]);
  assert.deepEqual(
    [defaultDictionary.size, defaultDictionary.language, defaultDictionary.suggestedLanguage()],
    [1, undefined, "es"],
  );
  const spanishDictionaries = [
    Dictionary.fromWords(["año", "ano"], { language: "es" }),
    Dictionary.parse("año\nano", { language: "es" }),
    defaultDictionary.withLanguage("es"),
  ];
  for (const dictionary of spanishDictionaries)
    assert.deepEqual([dictionary.words(), dictionary.language], [["año", "ano"], "es"]);
  assert.equal([["cat"], ["dog", "owl"]].map(Dictionary.fromWords)[1].size, 2);
});

test("a non-string language option throws", () => {
  assert.throws(() => Dictionary.fromWords(["cat"], { language: 7 }), { message: /language/ });
  assert.throws(() => Dictionary.fromWords(["cat"], "es"), { code: "bad-argument" });
});

test("games use the alphabet of the dictionary's language, also after restore", () => {
  const dictionary = Dictionary.fromWords(["ışık", "kapı", "Isparta", "İzmir"], { language: "tr" });
  const hangman = new Hangman(dictionary);
  const game = hangman.newGame({ word: "ışık" });
  game.move("I");
  assert.equal(game.state.alphabet.length, 29);
  assert.equal(hangman.restoreGame(JSON.parse(JSON.stringify(game))).state.pattern, "ı_ı_");

  const chainGame = new WordChain(dictionary).newGame({ players: ["A", "B"] });
  chainGame.move("KAPI");
  assert.equal(chainGame.state.letter, "ı");
});
