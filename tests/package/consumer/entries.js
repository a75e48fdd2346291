// Uses the three single-game entries together.

import * as chain from "bukva/chain";
import * as hangman from "bukva/hangman";
import * as names from "bukva/names";

export async function playEntries() {
  await chain.init();
  const cities = chain.Dictionary.fromWords(["Омск", "Курск", "Казань", "Новгород", "Тула"]);
  const solver = new hangman.Hangman(await hangman.loadDictionary("en-words"));
  const nameModel = names.NameModel.train(await names.loadTowns("de"));
  let isForeignDictionaryRejected = false;
  try {
    new hangman.Hangman(cities);
  } catch (error) {
    isForeignDictionaryRejected = error instanceof names.BukvaError && error.args.variant === "entry";
  }
  return {
    candidates: solver.suggest({ pattern: "j_zz", misses: "i" }).candidates,
    chain: new chain.WordChain(cities).longest().words,
    names: nameModel.generate({ count: 5, seed: 7, endsWith: "burg" }).names,
    // This list is small enough for a bundler to inline.
    familyNames: (await names.loadPeople("fi", { part: "family" })).words(),
    isForeignDictionaryRejected,
  };
}
