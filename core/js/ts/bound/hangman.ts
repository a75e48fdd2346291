import { requireCount, requireString, resolveSeed } from "../arguments.js";
import { parseDailyOptions } from "../daily.js";
import { addMessages, createChoiceError, createError } from "../errors.js";
import { GAME_CATALOGUES } from "../game-catalogues.js";
import type { HangmanLengthCount } from "../generated.js";
import { Handle } from "../handle.js";
import type { HangmanSuggestion } from "../hangman-suggestion.js";
import { type AsyncOptions, runJob, runJobAsync, runPlainJobAsync } from "../job.js";
import { checkOptionNames, withConsumedOptions } from "../option-names.js";
import { toRawOptions } from "../options.js";
import { startRestoreJob } from "../saves.js";
import type {
  DailyWord,
  DailyWordOptions,
  Equilibrium,
  EquilibriumOptions,
  GuesserOptions,
  HangmanGameOptions,
  HangmanSuggestOptions,
  HangmanTeamOptions,
  LetterCount,
  Optimum,
  OptimumOptions,
  Playout,
  Study,
  StudyOptions,
  Sweep,
  SweepOptions,
  WordLosses,
} from "../types/hangman.js";
import { RawHangman, type RawJob } from "./bindings.js";
import { Dictionary, loadDictionary, loadList } from "./dictionary.js";
import { HangmanGame, type SavedHangmanGame } from "./hangman-game.js";
import { HangmanTeamGame, type SavedHangmanTeamGame } from "./hangman-team-game.js";
import { dailyLocations } from "./lists.js";

addMessages(GAME_CATALOGUES);

const DEFAULT_CANDIDATE_LIMIT = 20;
const SUGGEST_OPTIONS = [
  "pattern",
  "misses",
  "limit",
  "strategy",
  "lives",
  "seed",
  "breadth",
  "rounds",
  "budget",
] as const;
const SCOPE_OPTIONS = ["gamesPerWord", "length", "words"];

/** A dictionary indexed for hangman. */
export class Hangman extends Handle {
  /** `lives` and `strategy` are options of each call. */
  constructor(dictionary: Dictionary);
  /** @internal */
  constructor(source: Dictionary | RawHangman, options?: GuesserOptions);
  constructor(source: Dictionary | RawHangman, options?: GuesserOptions) {
    if ((options?.lives ?? options?.strategy) != null) {
      throw createError("bad-argument.constructor", {});
    }
    checkOptionNames(options, []);
    super(source instanceof RawHangman ? source : runJob<RawHangman>(RawHangman.create(Dictionary.toRaw(source))));
  }

  /** The asynchronous variant of the constructor. */
  static async createAsync(dictionary: Dictionary, options?: AsyncOptions): Promise<Hangman> {
    const startJob = () => RawHangman.create(Dictionary.toRaw(dictionary));
    return new Hangman(await runPlainJobAsync<RawHangman>(startJob, options));
  }

  /** Loads the site's word for `date`. Play it with `newGame({ word })` on "en-words" or "ru-nouns". */
  static async dailyWord(options?: DailyWordOptions): Promise<DailyWord> {
    const { language, dayIndex } = parseDailyOptions(options);
    const name = `daily-${language}` as const;
    const dailyWords = await loadList(name, dailyLocations[name]);
    try {
      return { number: dayIndex + 1, word: RawHangman.dailyWord(Dictionary.toRaw(dailyWords), dayIndex) };
    } finally {
      dailyWords.free();
    }
  }

  get #raw(): RawHangman {
    return this.rawHandle as RawHangman;
  }

  /**
   * Makes `state.clue` available in this object's games, including those in progress. `clues` is any dictionary with
   * clues, and by default the bundled one for the language of the words, English or Russian.
   */
  async loadClues(clues?: Dictionary): Promise<void> {
    if (clues != null) return this.#raw.setClues(Dictionary.toRaw(clues));
    const language = this.#raw.language()?.split("-")[0];
    if (language !== "en" && language !== "ru") throw createChoiceError("dictionary.language", ["en", "ru"], language);
    const bundledClues = await loadDictionary(`clues-${language}`);
    try {
      this.#raw.setClues(Dictionary.toRaw(bundledClues));
    } finally {
      bundledClues.free();
    }
  }

  /** The lengths of the dictionary's words, shortest first. */
  lengths(): HangmanLengthCount[] {
    return this.#raw.lengths();
  }

  /** Each letter with the number of words that contain it, most frequent first. */
  letterFrequencies(options?: { length?: number | undefined }): LetterCount[] {
    checkOptionNames(options, ["length"]);
    return this.#raw.frequencies(options?.length == null ? undefined : requireCount(options.length, "length"));
  }

  /** Suggests the next guess in a position, and lists the matching words. */
  suggest(options: HangmanSuggestOptions): HangmanSuggestion {
    return runJob(this.#startSuggest(options));
  }

  suggestAsync(options: HangmanSuggestOptions & AsyncOptions): Promise<HangmanSuggestion> {
    return runJobAsync(() => this.#startSuggest(options), options);
  }

  #startSuggest(options: HangmanSuggestOptions): RawJob {
    checkOptionNames(options, SUGGEST_OPTIONS);
    const { pattern, misses, limit, strategy, lives, seed, breadth, rounds, budget } = options ?? {};
    // Deserialising the options would take a fifth of the time of a call with defaults.
    const usesDefaults = (strategy ?? lives ?? seed ?? breadth ?? rounds ?? budget) == null;
    return this.#raw.suggest(
      requireString(pattern, "pattern"),
      requireString(misses ?? "", "misses"),
      requireCount(limit ?? DEFAULT_CANDIDATE_LIMIT, "limit"),
      usesDefaults ? undefined : toRawOptions(resolveSeed({ strategy, lives, seed, breadth, rounds, budget })),
    );
  }

  /** Plays `word`, which may be any word or phrase, with the computer as the guesser. */
  play(word: string, options?: GuesserOptions): Playout {
    return runJob(this.#raw.play(requireString(word, "word"), toRawOptions(resolveSeed(options))));
  }

  playAsync(word: string, options?: GuesserOptions & AsyncOptions): Promise<Playout> {
    return runJobAsync(() => this.#raw.play(requireString(word, "word"), toRawOptions(resolveSeed(options))), options);
  }

  /** Plays every word and counts the games lost. With `spelling` a whole dictionary takes minutes. */
  sweep(options?: SweepOptions): Sweep {
    return runJob(this.#startSweep("sweep", options));
  }

  sweepAsync(options?: SweepOptions & AsyncOptions): Promise<Sweep> {
    return runJobAsync(() => this.#startSweep("sweep", options), options);
  }

  /** The same games as `sweep`, word by word, most losses first. */
  sweepByWord(options?: SweepOptions): WordLosses[] {
    return runJob(this.#startSweep("sweepByWord", options));
  }

  sweepByWordAsync(options?: SweepOptions & AsyncOptions): Promise<WordLosses[]> {
    return runJobAsync(() => this.#startSweep("sweepByWord", options), options);
  }

  #startSweep(method: "sweep" | "sweepByWord", options: SweepOptions | undefined): RawJob {
    const { gamesPerWord, length, words, ...guesser } = resolveSeed(options);
    const scope = { gamesPerWord, length, words };
    return withConsumedOptions(SCOPE_OPTIONS, () => this.#raw[method](toRawOptions(guesser), toRawOptions(scope)));
  }

  /** Finds the words that `proportional` loses most often, in three stages. */
  hardestWords(options?: StudyOptions): Study {
    return runJob(this.#raw.hardestWords(toRawOptions(resolveSeed(options))));
  }

  hardestWordsAsync(options?: StudyOptions & AsyncOptions): Promise<Study> {
    return runJobAsync(() => this.#raw.hardestWords(toRawOptions(resolveSeed(options))), options);
  }

  /**
   * Computes the minimum number of lost words of one `length`. With no `budget` it runs to completion, which may take
   * hours.
   */
  optimum(options: OptimumOptions): Optimum {
    return runJob(this.#startOptimum(options));
  }

  optimumAsync(options: OptimumOptions & AsyncOptions): Promise<Optimum> {
    return runJobAsync(() => this.#startOptimum(options), options);
  }

  #startOptimum(options: OptimumOptions): RawJob {
    checkOptionNames(options, ["length", "lives", "budget"]);
    const { length, lives, budget } = options ?? {};
    return this.#raw.optimum(requireCount(length, "length"), toRawOptions({ lives, budget }));
  }

  /**
   * Solves the game on the words of one `length`: approximately, or with `tolerance` between two proven bounds. The
   * strategy `equilibrium` then samples from this mixture.
   */
  equilibrium(options: EquilibriumOptions): Equilibrium {
    return runJob(this.#startEquilibrium(options));
  }

  equilibriumAsync(options: EquilibriumOptions & AsyncOptions): Promise<Equilibrium> {
    return runJobAsync(() => this.#startEquilibrium(options), options);
  }

  #startEquilibrium(options: EquilibriumOptions): RawJob {
    checkOptionNames(options, ["length", "lives", "rounds", "budget", "tolerance"]);
    const { length, lives, rounds, budget, tolerance } = options ?? {};
    if (tolerance != null && typeof tolerance !== "number") {
      throw createError("bad-option", { path: "tolerance", expected: "number", actual: tolerance });
    }
    return this.#raw.equilibrium(requireCount(length, "length"), toRawOptions({ lives, rounds, budget }), tolerance);
  }

  /** Starts a game on `options.word`, or on a word that the host selects, from `options.topic` if that is set. */
  newGame(options?: HangmanGameOptions): HangmanGame {
    return HangmanGame.fromRaw(runJob(this.#raw.newGame(toRawOptions(resolveSeed(options)))));
  }

  async newGameAsync(options?: HangmanGameOptions & AsyncOptions): Promise<HangmanGame> {
    return HangmanGame.fromRaw(await runJobAsync(() => this.#raw.newGame(toRawOptions(resolveSeed(options))), options));
  }

  /** Restores a game from its `toJSON()` value, as an object or as JSON text. */
  restoreGame(savedGame: SavedHangmanGame | string): HangmanGame {
    return HangmanGame.fromRaw(runJob(startRestoreJob(savedGame, (fields) => this.#raw.restoreGame(fields))));
  }

  /** Starts one word of a game in turns. To continue a round, pass the previous word's `state.scores`. */
  newTeamGame(options: HangmanTeamOptions): HangmanTeamGame {
    return HangmanTeamGame.fromRaw(runJob(this.#raw.newTeamGame(toRawOptions(resolveSeed(options)))));
  }

  async newTeamGameAsync(options: HangmanTeamOptions & AsyncOptions): Promise<HangmanTeamGame> {
    const startJob = () => this.#raw.newTeamGame(toRawOptions(resolveSeed(options)));
    return HangmanTeamGame.fromRaw(await runJobAsync(startJob, options));
  }

  /** Restores a game in turns from its `toJSON()` value, as an object or as JSON text. */
  restoreTeamGame(savedGame: SavedHangmanTeamGame | string): HangmanTeamGame {
    return HangmanTeamGame.fromRaw(runJob(this.#startRestoreTeamGame(savedGame)));
  }

  async restoreTeamGameAsync(
    savedGame: SavedHangmanTeamGame | string,
    options?: AsyncOptions,
  ): Promise<HangmanTeamGame> {
    return HangmanTeamGame.fromRaw(await runPlainJobAsync(() => this.#startRestoreTeamGame(savedGame), options));
  }

  #startRestoreTeamGame(savedGame: unknown): RawJob {
    return startRestoreJob(savedGame, (fields) => this.#raw.restoreTeamGame(fields));
  }
}
