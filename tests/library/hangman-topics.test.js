// Hangman's topics, clues and daily word.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundledLists, Dictionary, Hangman, loadDictionary } from "bukva/hangman";

const dictionary = await loadDictionary("en-words");

test("newGame selects a word of the topic, and rejects an unknown topic", () => {
  const hangman = new Hangman(dictionary);
  for (let seed = 0; seed < 5; seed++) {
    assert.equal(dictionary.find(hangman.newGame({ topic: "Birds", seed }).toJSON().word).topic, "birds");
  }
  assert.throws(() => hangman.newGame({ topic: "brids" }), { code: "no-such-topic" });
});

test("loadClues gives a clue to games in progress, new games and restored games", async () => {
  const hangman = new Hangman(dictionary);
  const game = hangman.newGame({ word: "elephant" });
  assert.equal(game.state.clue, undefined);
  await hangman.loadClues();
  const { clue } = (await loadDictionary("clues-en")).find("elephant");
  const teamGame = hangman.newTeamGame({ players: ["a", "b"], word: "elephant" });
  for (const { state } of [game, teamGame, hangman.restoreGame(game.toJSON())]) assert.equal(state.clue, clue);
});

test("a list without a language needs its clues as an argument", async () => {
  const hangman = new Hangman(Dictionary.fromWords(["elephant"]));
  await assert.rejects(hangman.loadClues(), { code: "bad-option", message: /language/ });
  const clues = await loadDictionary("clues-en");
  await hangman.loadClues(clues);
  const { clue } = clues.find("elephant");
  clues.free();
  assert.equal(hangman.newGame().state.clue, clue);
});

test("the daily word is the row of the site's list for that day", async () => {
  for (const language of ["en", "ru"]) {
    const text = readFileSync(new URL(`../../static/lists/daily-${language}.tsv`, import.meta.url), "utf8");
    const words = text.trimEnd().split("\nword\n")[1].split("\n");
    assert.deepEqual(await Hangman.dailyWord({ language, date: "2026-03-01" }), { number: 60, word: words[59] });
    assert.equal((await Hangman.dailyWord({ language, date: "2025-12-31" })).word, words.at(-1));
  }
  await assert.rejects(Hangman.dailyWord({ date: "2026-02-30" }), { code: "bad-option" });
  await assert.rejects(Hangman.dailyWord({ language: "de" }), { code: "bad-option" });
  assert.ok(!bundledLists.some((name) => name.startsWith("daily-")));
});
