// The library calls that the scaling benchmark times, and the objects on which it makes them.

/**
 * @typedef {typeof import("bukva")} Library
 * @typedef {ReturnType<typeof createFixture>} Fixture
 * @typedef {object} Call
 * @property {string} owner a class, or "bukva" for a function
 * @property {string} member a method, a getter, a function or "constructor"
 * @property {string} label
 * @property {(fixture: Fixture) => unknown[]} getArguments
 */

const SEED = { seed: 1 };
const SMALL_BUDGET = { budget: 1000 };
const MOVE_COUNT = 6;
const PLAYERS = ["Ann", "Bob"];

/**
 * Returns the name of the `…Async` twin of `member`.
 * @param {string} member
 */
export const getTwinName = (member) => (member === "constructor" ? "createAsync" : `${member}Async`);

/**
 * @template Value
 * @param {() => Value} createValue
 */
function memoize(createValue) {
  /** @type {Value | undefined} */
  let value;
  return () => (value ??= createValue());
}

/**
 * Returns the entries of `text`, their most common `length`, and the first `word` of that length with its `pattern`.
 * @param {string} text one entry per line
 */
export function describeList(text) {
  const words = text.split("\n");
  /** @type {number[]} */
  const countsByLength = Array(200).fill(0);
  for (const word of words) countsByLength[word.length]++;
  const length = countsByLength.indexOf(Math.max(...countsByLength));
  const word = words.find((entry) => entry.length === length) ?? "";
  return { text, words, length, word, pattern: word.replace(/\p{L}/gu, "_") };
}

/**
 * @param {Library} library
 * @param {string} text one entry per line
 */
export function createFixture(library, text) {
  const { Dictionary, Hangman, NameModel, WordChain } = library;
  const description = describeList(text);
  const { words, word } = description;
  const getDictionary = memoize(() => Dictionary.fromWords(words));
  const getChain = memoize(() => new WordChain(getDictionary()));
  const getHangman = memoize(() => new Hangman(getDictionary()));
  const getModel = memoize(() => NameModel.train(getDictionary()));
  const createChainGame = () => {
    const game = getChain().newGame({ level: "friendly", ...SEED });
    for (let moveIndex = 0; moveIndex < MOVE_COUNT; moveIndex++) game.computerMove();
    return game;
  };
  const createChainTable = () => {
    const table = getChain().newTable({ level: "friendly", ...SEED });
    for (let moveIndex = 0; moveIndex < MOVE_COUNT; moveIndex++) table.computerMove(PLAYERS[moveIndex % 2]);
    return table;
  };
  const createHangmanGame = () => {
    const game = getHangman().newGame({ word, ...SEED });
    game.move(word[0]);
    return game;
  };
  const createTeamGame = () => getHangman().newTeamGame({ word, players: PLAYERS, wheel: true, ...SEED });
  return {
    ...description,
    getDictionary,
    getModel,
    createChainGame,
    createChainTable,
    createHangmanGame,
    createTeamGame,
    /** @type {Record<string, () => object>} */
    sharedInstances: { Dictionary: getDictionary, WordChain: getChain, NameModel: getModel },
    /**
     * Each call gets its own instance of these, because calls mutate games and fill the caches of `Hangman`.
     * @type {Record<string, () => { free(): void }>}
     */
    ownInstances: {
      Hangman: () => new Hangman(getDictionary()),
      ChainGame: createChainGame,
      ChainTable: createChainTable,
      HangmanGame: createHangmanGame,
      HangmanTeamGame: createTeamGame,
    },
  };
}

/**
 * Defines a call for each of `variants`: options that are merged into the last of `getArguments`, and label the row.
 * @param {string} name such as "WordChain.longest"
 * @param {Call["getArguments"]} getArguments
 * @param {object[]} [variants]
 * @returns {Call[]}
 */
function defineCalls(name, getArguments = () => [], variants) {
  const [owner, member] = name.split(".");
  if (!variants) return [{ owner, member, label: name, getArguments }];
  return variants.map((options) => ({
    owner,
    member,
    label: [name, ...Object.entries(options).map(([key, value]) => `${key}=${value}`)].join(" "),
    getArguments: (fixture) => {
      const values = getArguments(fixture);
      return [...values.slice(0, -1), Object.assign({}, values.at(-1), options)];
    },
  }));
}

/**
 * @param {string} owner
 * @param {string} members separated by spaces
 */
const defineCallsWithoutArguments = (owner, members) =>
  members.split(" ").flatMap((member) => defineCalls(`${owner}.${member}`));

/**
 * @param {string} key
 * @param {string} values separated by spaces
 */
const listVariants = (key, values) => values.split(" ").map((value) => ({ [key]: value }));

/** @type {Record<string, Call["getArguments"]>} */
const { withSeed, withWord, withDictionary } = {
  withSeed: () => [SEED],
  withWord: ({ word }) => [word],
  withDictionary: ({ getDictionary }) => [getDictionary()],
};

const STRATEGIES = [
  ...listVariants("strategy", "greedy proportional planner equilibrium spelling"),
  ...listVariants("strategy", "planner equilibrium optimal").map((options) => ({ ...options, ...SMALL_BUDGET })),
];

export const CALLS = [
  defineCalls("Dictionary.fromWords", ({ words }) => [words]),
  defineCalls("Dictionary.parse", ({ text }) => [text]),
  defineCallsWithoutArguments("Dictionary", "size language suggestedLanguage report health words entries topics"),
  defineCalls("Dictionary.withLanguage", () => ["de"]),
  defineCalls("Dictionary.has", withWord),
  defineCalls("Dictionary.find", withWord),
  defineCalls("Dictionary.first", ({ words }) => [words.length >> 1]),

  defineCalls("WordChain.constructor", withDictionary),
  defineCallsWithoutArguments("WordChain", "size rules pairs words dailyPuzzle"),
  defineCalls("WordChain.rank", undefined, [{}, { vocabulary: 1000 }]),
  defineCalls("WordChain.iterate", undefined, [
    ...listVariants("iterator", "heaviest-edge most-replies blend lookahead fewest-replies"),
    { iterator: "lookahead", depth: 4 },
  ]),
  defineCalls("WordChain.longest", undefined, [{}, SMALL_BUDGET]),
  defineCalls("WordChain.shortest", undefined, [{}]),
  defineCalls("WordChain.solve", undefined, [SMALL_BUDGET]),
  defineCalls("WordChain.solveMoves", ({ word }) => [{ words: [word] }], [SMALL_BUDGET]),
  defineCalls("WordChain.suggest", ({ word }) => [{ after: word }], [{}, SMALL_BUDGET, { estimate: true }]),
  defineCalls("WordChain.memorise", withSeed),
  defineCalls("WordChain.puzzle", withSeed),
  defineCalls("WordChain.newGame", withSeed),
  defineCalls("WordChain.restoreGame", ({ createChainGame }) => [createChainGame().toJSON()]),
  defineCallsWithoutArguments("ChainGame", "state resign undo hints takeHint hint summary toJSON"),
  defineCalls("ChainGame.move", withWord),
  defineCalls("ChainGame.computerMove", undefined, listVariants("level", "casual hostile amateur perfect")),
  defineCalls("ChainGame.compare", ({ createChainGame }) => [createChainGame().toJSON()]),
  defineCalls("ChainGame.review", undefined, [SMALL_BUDGET]),
  defineCalls("WordChain.newTable", withSeed),
  defineCalls("WordChain.restoreTable", ({ createChainTable }) => [createChainTable().toJSON()]),
  defineCallsWithoutArguments("ChainTable", "state undo hints toJSON"),
  defineCalls("ChainTable.move", ({ word }) => [PLAYERS[0], word]),
  defineCalls("ChainTable.computerMove", () => [PLAYERS[0]]),

  defineCalls("Hangman.constructor", withDictionary),
  defineCallsWithoutArguments("Hangman", "lengths letterFrequencies dailyWord"),
  defineCalls("Hangman.loadClues", withDictionary),
  defineCalls("Hangman.suggest", ({ pattern }) => [{ pattern, ...SEED }], STRATEGIES),
  defineCalls("Hangman.play", ({ word }) => [word, SEED], listVariants("strategy", "greedy proportional spelling")),
  defineCalls("Hangman.sweep", withSeed),
  defineCalls("Hangman.sweepByWord", withSeed),
  defineCalls("Hangman.hardestWords", withSeed),
  defineCalls("Hangman.optimum", ({ length }) => [{ length }], [SMALL_BUDGET]),
  defineCalls("Hangman.equilibrium", ({ length }) => [{ length }], [
    { rounds: 10 },
    { tolerance: 0.1, ...SMALL_BUDGET },
  ]),
  defineCalls("Hangman.newGame", withSeed, listVariants("host", "easy normal hard evil equilibrium")),
  defineCalls("Hangman.restoreGame", ({ createHangmanGame }) => [createHangmanGame().toJSON()]),
  defineCalls("Hangman.newTeamGame", () => [{ players: PLAYERS, ...SEED }]),
  defineCalls("Hangman.restoreTeamGame", ({ createTeamGame }) => [createTeamGame().toJSON()]),
  defineCallsWithoutArguments("HangmanGame", "state hint computerMove undo review toJSON"),
  defineCalls("HangmanGame.move", ({ word }) => [word.at(-1)]),
  defineCallsWithoutArguments("HangmanTeamGame", "state spin pass reveal computerMove undo toJSON"),
  defineCalls("HangmanTeamGame.move", withWord),
  defineCalls("HangmanTeamGame.openCell", () => [0]),

  defineCalls("NameModel.train", withDictionary),
  defineCalls("NameModel.blend", ({ getModel }) => [[{ model: getModel() }, { model: getModel(), weight: 2 }]]),
  defineCalls("NameModel.bitsPerLetter", withDictionary),
  defineCalls("NameModel.recognisability", ({ getDictionary }) => [
    [getDictionary(), getDictionary().first(500)],
    SEED,
  ]),
  defineCallsWithoutArguments("NameModel", "usualLengths nextLetters"),
  defineCalls("NameModel.generate", withSeed, [{ count: 100 }]),
  defineCalls("NameModel.generate", ({ word }) => [{ endsWith: word.slice(-2), ...SEED }], [
    { count: 10 },
    { count: 10, ...SMALL_BUDGET },
  ]),
  defineCalls("NameModel.nearest", ({ word }) => [word + word[0]]),
  defineCalls("NameModel.flaw", ({ word }) => [word + word[0]]),
  defineCalls("bukva.makeWorld", ({ getModel }) => [{ cultures: [{ model: getModel() }], ...SEED }]),
  defineCalls("bukva.nameBase", ({ words }) => ["Names", words]),
  defineCalls("bukva.loadDictionary", () => ["en-words"]),
  defineCalls("bukva.loadTowns", () => ["fr"]),
  defineCalls("bukva.loadPeople", () => ["fr"]),
].flat();
