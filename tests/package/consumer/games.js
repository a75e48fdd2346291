// Uses all three games. The same module runs in Node, in Vite and in a page without a bundler.

import { Dictionary, Hangman, init, loadDictionary, NameModel, WordChain } from "bukva";
import { playEntries } from "./entries.js";
import workbookBytes from "./workbook.js";

export async function playAll() {
  await init();
  const hangman = new Hangman(await loadDictionary("en-words"));
  const chain = new WordChain(Dictionary.fromWords(["Омск", "Курск", "Казань", "Новгород", "Тула"]));
  const nameModel = NameModel.train(await loadDictionary("towns-de-latin"));
  const game = hangman.newGame({ word: "jazz" });
  game.move("z");
  const progressFractions = [];
  const sweep = await hangman.sweepAsync({ lives: 6, onProgress: ({ fraction }) => progressFractions.push(fraction) });
  return {
    candidates: hangman.suggest({ pattern: "j_zz", misses: "i" }).candidates,
    guesses: hangman.play("rhythm", { strategy: "proportional", seed: 5 }).guesses,
    isRepeatRefused: !game.move("z").accepted,
    sweep: { hasLosses: sweep.lost > 0, hasProgress: progressFractions.length > 0 },
    chain: chain.longest().words,
    reply: chain.newGame({ seed: 1 }).move("тула").accepted,
    names: nameModel.generate({ count: 5, seed: 7, endsWith: "burg" }).names,
    workbookWords: Dictionary.parse(Uint8Array.from(workbookBytes)).words(),
    entries: await playEntries(),
  };
}
