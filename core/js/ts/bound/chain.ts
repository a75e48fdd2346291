import { requireCount, resolveSeed } from "../arguments.js";
import { parseDailyOptions } from "../daily.js";
import { addMessages } from "../errors.js";
import { GAME_CATALOGUES } from "../game-catalogues.js";
import type { ChainWordsOptions } from "../generated.js";
import { Handle } from "../handle.js";
import { type AsyncOptions, runJob, runJobAsync, runPlainJobAsync, yieldToEventLoop } from "../job.js";
import { checkOptionNames } from "../option-names.js";
import { type Options, toRawOptions } from "../options.js";
import { startRestoreJob } from "../saves.js";
import type {
  ChainBudget,
  ChainGameOptions,
  ChainLesson,
  ChainPuzzle,
  ChainPuzzleOptions,
  ChainRankOptions,
  ChainRules,
  ChainSuggestion,
  ChainSuggestOptions,
  ChainTableOptions,
  ChainWalk,
  DailyPuzzleOptions,
  IterateOptions,
  LetterOutcome,
  LetterPair,
  LetterRank,
  LongestChain,
  MemoriseOptions,
  MoveOutcome,
  ShortestChain,
  ShortestOptions,
  SolveMovesOptions,
  SolveOptions,
} from "../types/chain.js";
import { RawChain, type RawJob } from "./bindings.js";
import { ChainGame, type SavedChainGame } from "./chain-game.js";
import { ChainTable, type SavedChainTable } from "./chain-table.js";
import { Dictionary, WORDS_PER_BATCH } from "./dictionary.js";
import { requireInit } from "./init.js";

addMessages(GAME_CATALOGUES);

type WithIndexes<Result> = Omit<Result, "words"> & { words: Uint32Array };
type WithWords<Result> = Omit<Result, "words"> & { words: string[] };

/** A dictionary's letter graph under a set of house rules. Every analysis and game of word chain uses it. */
export class WordChain extends Handle {
  /** The words fetched so far, indexed by entry. */
  #words: (string | undefined)[] = [];

  constructor(dictionary: Dictionary, rules?: ChainRules);
  /** @internal */
  constructor(raw: RawChain);
  constructor(source: Dictionary | RawChain, rules?: ChainRules) {
    super(source instanceof RawChain ? source : runJob<RawChain>(startIndexing(source, rules)));
  }

  /** The asynchronous variant of the constructor. */
  static async createAsync(dictionary: Dictionary, options?: ChainRules & AsyncOptions): Promise<WordChain> {
    return new WordChain(await runJobAsync<RawChain>(() => startIndexing(dictionary, options), options));
  }

  get #raw(): RawChain {
    return this.rawHandle as RawChain;
  }

  /** The number of entries in the graph. */
  get size(): number {
    return this.#raw.size();
  }

  /** The rules, with every default filled in. */
  get rules(): { [Rule in keyof ChainRules]-?: NonNullable<ChainRules[Rule]> } {
    return this.#raw.rules() as WordChain["rules"];
  }

  /** The letters, by how likely games are to end on them. */
  rank(options?: ChainRankOptions): LetterRank[] {
    return rankAndFree(runJob(this.#startRestriction(options)));
  }

  async rankAsync(options?: ChainRankOptions & AsyncOptions): Promise<LetterRank[]> {
    return rankAndFree(await runJobAsync(() => this.#startRestriction(options), options));
  }

  #startRestriction(options: ChainRankOptions | undefined): RawJob {
    checkOptionNames(options, ["vocabulary"]);
    return this.#raw.bestKnown(requireCount(options?.vocabulary ?? Infinity, "vocabulary"));
  }

  /** The edges of the letter graph. */
  pairs(): LetterPair[] {
    const fields = this.#raw.pairs();
    const getLetter = (offset: number) => String.fromCodePoint(fields[offset] as number);
    return Array.from({ length: fields.length / 3 }, (_, index) => ({
      from: getLetter(3 * index),
      to: getLetter(3 * index + 1),
      words: fields[3 * index + 2] as number,
    }));
  }

  /** The entries that match `startsOn` and `endsOn`, in list order. */
  words(options?: Options<ChainWordsOptions>): string[] {
    return this.#resolveWords(runJob<{ words: Uint32Array }>(this.#raw.words(toRawOptions(options)))).words;
  }

  async wordsAsync(options?: Options<ChainWordsOptions> & AsyncOptions): Promise<string[]> {
    const result = await runJobAsync<{ words: Uint32Array }>(() => this.#raw.words(toRawOptions(options)), options);
    return (await this.#resolveWordsAsync(result)).words;
  }

  /** Walks the graph with a greedy heuristic until no move remains. */
  iterate(options?: IterateOptions): ChainWalk {
    return this.#resolveWords(
      runJob<WithIndexes<ChainWalk>>(this.#raw.iterate(toRawOptions(normaliseOptionalSeed(options)))),
    );
  }

  async iterateAsync(options?: IterateOptions & AsyncOptions): Promise<ChainWalk> {
    const startJob = () => this.#raw.iterate(toRawOptions(normaliseOptionalSeed(options)));
    return this.#resolveWordsAsync(await runJobAsync<WithIndexes<ChainWalk>>(startJob, options));
  }

  /** Returns the longest chain found within `options.budget`. `optimal` is true if it is proven to be the longest. */
  longest(options?: ChainBudget): LongestChain {
    return this.#resolveWords(runJob<WithIndexes<LongestChain>>(this.#raw.longest(toRawOptions(options))));
  }

  async longestAsync(options?: ChainBudget & AsyncOptions): Promise<LongestChain> {
    return this.#resolveWordsAsync(
      await runJobAsync<WithIndexes<LongestChain>>(() => this.#raw.longest(toRawOptions(options)), options),
    );
  }

  /** Returns the proven shortest chain from `options.start`, or from any letter, after which no move remains. */
  shortest(options?: ShortestOptions): ShortestChain {
    return this.#resolveWords(runJob<WithIndexes<ShortestChain>>(this.#raw.shortest(toRawOptions(options))));
  }

  async shortestAsync(options?: ShortestOptions & AsyncOptions): Promise<ShortestChain> {
    return this.#resolveWordsAsync(
      await runJobAsync<WithIndexes<ShortestChain>>(() => this.#raw.shortest(toRawOptions(options)), options),
    );
  }

  /** The outcome of perfect play from each letter, in code-point order. */
  solve(options?: SolveOptions): LetterOutcome[] {
    return runJob(this.#raw.solve(toRawOptions(options)));
  }

  solveAsync(options?: SolveOptions & AsyncOptions): Promise<LetterOutcome[]> {
    return runJobAsync(() => this.#raw.solve(toRawOptions(options)), options);
  }

  /** The outcome of perfect play for whoever plays each of `options.words`, in their order. They share one search. */
  solveMoves(options?: SolveMovesOptions): MoveOutcome[] {
    return runJob(this.#raw.solveMoves(toRawOptions(options)));
  }

  solveMovesAsync(options?: SolveMovesOptions & AsyncOptions): Promise<MoveOutcome[]> {
    return runJobAsync(() => this.#raw.solveMoves(toRawOptions(options)), options);
  }

  /** The replies, sorted by outcome (wins first), then by ascending reply count, then by popularity. */
  suggest(options?: ChainSuggestOptions): ChainSuggestion[] {
    return runJob(this.#raw.suggest(toRawOptions(options)));
  }

  suggestAsync(options?: ChainSuggestOptions & AsyncOptions): Promise<ChainSuggestion[]> {
    return runJobAsync(() => this.#raw.suggest(toRawOptions(options)), options);
  }

  /** A short list that beats an opponent who knows the best-known entries. */
  memorise(options?: MemoriseOptions): ChainLesson {
    return runJob(this.#raw.memorise(toRawOptions(resolveSeed(options))));
  }

  memoriseAsync(options?: MemoriseOptions & AsyncOptions): Promise<ChainLesson> {
    return runJobAsync(() => this.#raw.memorise(toRawOptions(resolveSeed(options))), options);
  }

  /**
   * Generates a set of well-known entries to arrange into the longest chain, on which greedy heuristics are suboptimal.
   */
  puzzle(options?: ChainPuzzleOptions): ChainPuzzle {
    return runJob(this.#raw.puzzle(toRawOptions(resolveSeed(options))));
  }

  puzzleAsync(options?: ChainPuzzleOptions & AsyncOptions): Promise<ChainPuzzle> {
    return runJobAsync(() => this.#raw.puzzle(toRawOptions(resolveSeed(options))), options);
  }

  /** The twelve cities for `date`, which are stable across releases. It needs no dictionary. */
  static dailyPuzzle(options?: DailyPuzzleOptions): ChainPuzzle {
    const { language, dayIndex } = parseDailyOptions(options);
    requireInit();
    return runJob(RawChain.dailyPuzzle(language, dayIndex) as RawJob);
  }

  newGame(options?: ChainGameOptions): ChainGame {
    return ChainGame.fromRaw(this.#raw.newGame(toRawOptions(resolveSeed(options))));
  }

  /** Replays the result of a game's `toJSON()`, or its JSON text, under the rules stored in it. */
  restoreGame(saved: SavedChainGame | string): ChainGame {
    return ChainGame.fromRaw(runJob(this.#startRestoreGame(saved)));
  }

  async restoreGameAsync(saved: SavedChainGame | string, options?: AsyncOptions): Promise<ChainGame> {
    return ChainGame.fromRaw(await runPlainJobAsync(() => this.#startRestoreGame(saved), options));
  }

  #startRestoreGame(saved: unknown): RawJob {
    return startRestoreJob(saved, (fields) => this.#raw.restoreGame(fields));
  }

  /** Opens a table for a group chat. `level` and `vocabulary` apply to its `computerMove`. Tables share this index. */
  newTable(options?: ChainTableOptions): ChainTable {
    checkOptionNames(options, ["level", "vocabulary", "stepBack", "start", "seed"]);
    return ChainTable.fromRaw(this.#raw.newTable(toRawOptions(resolveSeed(options))));
  }

  /** Replays the result of a table's `toJSON()`, or its JSON text, under the rules stored in it. */
  restoreTable(saved: SavedChainTable | string): ChainTable {
    return ChainTable.fromRaw(runJob(this.#startRestoreTable(saved)));
  }

  async restoreTableAsync(saved: SavedChainTable | string, options?: AsyncOptions): Promise<ChainTable> {
    return ChainTable.fromRaw(await runPlainJobAsync(() => this.#startRestoreTable(saved), options));
  }

  #startRestoreTable(saved: unknown): RawJob {
    return startRestoreJob(saved, (fields) => this.#raw.restoreTable(fields));
  }

  override free(): void {
    this.#words = [];
    super.free();
  }

  /** Fetches the batch of words that has the entry `entryIndex`, and returns that entry's word. */
  #fetchBatch(entryIndex: number): string {
    const dictionary = this.#raw.dictionary();
    if (this.#words.length === 0) this.#words = new Array(dictionary.size());
    let index = entryIndex - (entryIndex % WORDS_PER_BATCH);
    for (const word of dictionary.lines(index, index + WORDS_PER_BATCH).split("\n")) this.#words[index++] = word;
    dictionary.free();
    return this.#words[entryIndex] as string;
  }

  async #resolveWordsAsync<Result extends { words: Uint32Array }>(result: Result): Promise<WithWords<Result>> {
    for (const entryIndex of result.words) {
      if (this.#words[entryIndex] !== undefined) continue;
      this.#fetchBatch(entryIndex);
      await yieldToEventLoop();
    }
    return this.#resolveWords(result);
  }

  #resolveWords<Result extends { words: Uint32Array }>(result: Result): WithWords<Result> {
    const entryIndexes = result.words;
    const words = new Array<string>(entryIndexes.length);
    for (let index = 0; index < entryIndexes.length; index++) {
      const entryIndex = entryIndexes[index] as number;
      words[index] = this.#words[entryIndex] ?? this.#fetchBatch(entryIndex);
    }
    return { ...result, words };
  }
}

function startIndexing(dictionary: Dictionary, rules: ChainRules | undefined): RawJob {
  return RawChain.create(Dictionary.toRaw(dictionary), toRawOptions(rules));
}

function rankAndFree(chain: RawChain): LetterRank[] {
  try {
    return chain.rank();
  } finally {
    chain.free();
  }
}

function normaliseOptionalSeed(options: IterateOptions | undefined): IterateOptions | undefined {
  return options?.seed == null ? options : resolveSeed(options);
}
