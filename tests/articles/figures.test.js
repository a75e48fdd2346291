// Recomputes with the library each number that an article marks as `<data value="name">`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dictionary, Hangman, init, loadDictionary, loadTowns, NameModel, WordChain } from "bukva";

await init();

const computeSum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The lengths of the shortest game and of hostile play from the same letter, and the detours of the former. */
function compareShortestGame(dictionary, start) {
  const chain = new WordChain(dictionary);
  const { words, endsOn } = chain.shortest({ start });
  const directWords = [...chain.words({ startsOn: endsOn }), ...chain.words({ endsOn })];
  const hostileGame = chain.iterate({ iterator: "fewest-replies", start: start ?? words[0][0] });
  return [words.length, words.filter((word) => !directWords.includes(word)).length, hostileGame.words.length];
}

async function computeChainFigures(language) {
  const [smallListSize, humanVocabularySize] = [100, 1000];
  const cities = await loadDictionary(`${language}-cities`);
  const fullChain = new WordChain(cities);
  const { start, ...letters } = {
    en: { start: "b", a: "a", b: "b", e: "e" },
    ru: { start: "к", a: "а", b: "б", e: "е" },
  }[language];
  const counts = Object.entries(letters).flatMap(([name, letter]) => {
    const findRank = (ranks) => ranks.find((rank) => rank.letter === letter);
    return [
      [`${name}-starts`, findRank(fullChain.rank()).starts],
      [`${name}-ends`, findRank(fullChain.rank()).ends],
      [`person-${name}`, findRank(fullChain.rank({ vocabulary: humanVocabularySize })).starts],
    ];
  });
  const measureWalkLength = (iterator) =>
    new WordChain(cities.first(smallListSize)).iterate({ iterator, start }).words.length;
  const longest = fullChain.longest();
  const memorisation = fullChain.memorise({ vocabulary: humanVocabularySize, seed: 0 });
  const solvedSize = { en: cities.size, ru: 10_000 }[language];
  const solvedChain = new WordChain(cities.first(solvedSize));
  const outcomes = solvedChain.solve();
  const getLettersWithOutcome = (outcome) =>
    outcomes.filter((position) => position.outcome === outcome).map((position) => position.letter);
  const opening = { en: "Barcelona", ru: "Дубай" }[language];
  const getOutcomeAfter = (word) =>
    solvedChain.solve({ used: [word] }).find((position) => position.letter === getLettersWithOutcome("loss")[0])
      .outcome;
  assert.ok(longest.optimal && memorisation.forced, "the article states that both results are proven");
  assert.deepEqual([memorisation.exceptions, getLettersWithOutcome("unknown")], [[memorisation.trap], []]);
  const setUrl = new URL(`../../web/src/games/chain/explore/least-dull-${language}.txt`, import.meta.url);
  const leastDullSet = Dictionary.fromWords(readFileSync(setUrl, "utf8").trim().split(", "));
  const [setLength, setDetourCount, setHostileLength] = compareShortestGame(leastDullSet);
  assert.equal(setHostileLength, leastDullSet.size, "the article states that hostile play names every city");
  const [length, detourCount, hostileLength] = compareShortestGame(cities.first(humanVocabularySize), start);
  assert.ok(detourCount < length / 2, "the article states that most moves are no detours");
  return {
    short: length,
    "short-detours": detourCount,
    "short-hostile": hostileLength,
    set: leastDullSet.size,
    "set-short": setLength,
    "set-detours": setDetourCount,
    "set-hostile": setHostileLength,
    ...Object.fromEntries(counts),
    few: smallListSize,
    person: humanVocabularySize,
    cities: fullChain.size,
    solved: solvedSize,
    letters: outcomes.length,
    "few-generous": measureWalkLength("most-replies"),
    "few-hostile": measureWalkLength("fewest-replies"),
    longest: longest.words.length,
    "longest-share": longest.words.length / fullChain.size,
    trap: memorisation.trap,
    replies: memorisation.replies,
    cards: memorisation.cards.length,
    opening: getOutcomeAfter(opening) === "loss" ? opening : "a move that does not win",
    winning: getLettersWithOutcome("win").length,
    losing: getLettersWithOutcome("loss").join(", "),
  };
}

async function computeHangmanFigures(language) {
  const [lives, maxLives] = [6, 10];
  const [listName, longWord, shortWord, pattern] = {
    en: ["en-words", "encyclopedia", "jazz", "_ill"],
    ru: ["ru-nouns", "электричество", "жижа", "_очка"],
  }[language];
  const dictionary = await loadDictionary(listName);
  const game = new Hangman(dictionary);
  const computeLengthFigures = (name, length) => {
    const { games, lost } = game.sweep({ lives, length });
    const firstLetterShare = game.letterFrequencies({ length })[0].words / games;
    return { [`${name}-words`]: games, [`${name}-lost`]: lost, [`${name}-first`]: firstLetterShare };
  };
  const letterOrder = game.letterFrequencies().map(({ letter }) => letter);
  const [hardest, second, third] = game.hardestWords({ lives: maxLives, seed: 0 }).words;
  const gameValue = game.equilibrium({ length: 3, lives, tolerance: 0.01, budget: 5e6 });
  const optima = game.lengths().map(({ length }) => ({ length, ...game.optimum({ length, lives }) }));
  assert.ok(optima.every(({ optimal }) => optimal));
  const optimalLossCount = computeSum(optima.map(({ lost }) => lost));
  return {
    ...computeLengthFigures("four", 4),
    ...computeLengthFigures("ten", 10),
    lives,
    "many-lives": maxLives,
    words: dictionary.size,
    order: letterOrder.slice(0, 4).join(", "),
    "long-misses": game.play(longWord, { lives: 12 }).misses,
    "short-misses": game.play(shortWord, { lives: 12 }).misses,
    neighbours: game.suggest({ pattern }).candidateCount,
    games: hardest.games,
    hardest: hardest.word,
    "hardest-losses": hardest.losses,
    second: second.word,
    third: third.word,
    "value-low": Math.floor(gameValue.guarantee * 100) / 100,
    "value-high": Math.ceil(gameValue.upperBound * 100) / 100,
    "greedy-lost": game.sweep({ lives }).lost,
    "perfect-lost": optimalLossCount,
    "perfect-share": 1 - optimalLossCount / dictionary.size,
    "safe-length": optima.findLast(({ lost }) => lost > 0).length + 1,
    "four-perfect": optima.find(({ length }) => length === 4).lost,
  };
}

async function computeNamesFigures(language) {
  const [sampleCount, seed] = [1000, 4];
  const {
    source,
    endings,
    skipped: skipCount,
    compared: comparedSources,
  } = {
    en: {
      source: "gb-latin",
      endings: "ton ham ford",
      skipped: 0,
      compared: "de-latin ru-latin gb-latin br-latin cn-latin",
    },
    ru: { source: "ru-ru", endings: "ск ово ино", skipped: 1, compared: "de-ru ie-ru ru-ru br-ru cn-ru" },
  }[language];
  const towns = await loadTowns(source);
  const model = NameModel.train(towns);
  const trainClassicModel = (order) => NameModel.train(towns, { kind: "classic", order });
  const measureCopyRate = (order) => {
    // The figure gives each order its own seed.
    const options = { count: sampleCount, seed: seed + order - 1, filters: false };
    const generatedNames = trainClassicModel(order).generate(options).names;
    return generatedNames.filter((name) => towns.has(name)).length / sampleCount;
  };
  const measureBitsPerLetter = (order) => NameModel.bitsPerLetter(towns, { kind: "classic", order });
  const countTownsEndingWith = (ending) => towns.words().filter((town) => town.endsWith(ending)).length;
  const generatedSample = model.generate({ count: 8, seed }).names.slice(skipCount);
  const nearest = model.nearest(generatedSample[0]);
  const [first] = trainClassicModel(1).nextLetters("");
  const [next] = trainClassicModel(1).nextLetters(first.letter);
  const recognisability = NameModel.recognisability(await Promise.all(comparedSources.split(" ").map(loadTowns)), {
    seed,
  });
  return {
    ...Object.fromEntries(
      endings.split(" ").map((ending, index) => [`ending-${index + 1}`, countTownsEndingWith(ending)]),
    ),
    drawn: sampleCount,
    towns: towns.size,
    "invented-1": generatedSample[0],
    "invented-2": generatedSample[1],
    nearest: nearest.name,
    edits: nearest.edits,
    first: first.letter,
    "first-share": first.probability,
    next: next.letter,
    "next-share": next.probability,
    "copies-3": measureCopyRate(3),
    "copies-5": measureCopyRate(5),
    "bits-1": measureBitsPerLetter(1),
    "bits-5": measureBitsPerLetter(5),
    "bits-smoothed": NameModel.bitsPerLetter(towns),
    "recognised-real": recognisability.real,
    "recognised-invented": recognisability.invented,
  };
}

/** Formats `value` for `language`, with the same precision and style as `quotedText`. */
function formatFigure(value, quotedText, language) {
  if (typeof value === "string") return value.toLowerCase();
  const fractionDigitCount = quotedText.split(language === "ru" ? "," : ".")[1]?.replace("%", "").length ?? 0;
  const style = quotedText.endsWith("%") ? "percent" : "decimal";
  const format = { style, minimumFractionDigits: fractionDigitCount, maximumFractionDigits: fractionDigitCount };
  return value.toLocaleString(language, format).replace(/\s%/, "%").replace(/\s/g, " ");
}

/** The library cannot trace a name. tests/browser/names-article.spec.js compares this value with its figure. */
const TRACED_NAME = "mumble";

const FIGURE_PATTERN = /<data value="([\w-]+)">(.*?)<\/data>/gs;
const stripTags = (html) => html.replace(/<noscript>.*?<\/noscript>|<[^>]*>/gs, "");

for (const [game, computeFigures] of Object.entries({
  chain: computeChainFigures,
  hangman: computeHangmanFigures,
  names: computeNamesFigures,
})) {
  for (const language of ["en", "ru"]) {
    const page = readFileSync(new URL(`../../static/examples/${game}-${language}.html`, import.meta.url), "utf8");
    const [article] = /<main>.*<\/main>/s.exec(page);

    test(`the ${language} article on ${game} quotes the values that the library computes`, async () => {
      const figures = await computeFigures(language);
      const matches = [...article.matchAll(FIGURE_PATTERN)].filter(([, name]) => name !== TRACED_NAME);
      const quotes = matches.map(([, name, text]) => [name, text.replace(/&nbsp;|\s+/g, " ").toLowerCase()]);
      assert.ok(quotes.length > 15);
      assert.deepEqual(
        quotes,
        quotes.map(([name, text]) => [name, formatFigure(figures[name], text, language)]),
      );
    });

    test(`the ${language} article on ${game} has at least 800 words and no digit outside a data element`, () => {
      const prose = stripTags(article.replace(FIGURE_PATTERN, "").replace(/<figure>.*?<\/figure>/gs, ""));
      assert.ok(prose.match(/\p{L}[\p{L}’-]*/gu).length >= 800);
      assert.doesNotMatch(stripTags(article.replace(FIGURE_PATTERN, "")), /\d/);
    });
  }
}
