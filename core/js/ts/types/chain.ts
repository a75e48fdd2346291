// The public types of word chain.

import type { DailyOptions } from "../daily.js";
import type * as Core from "../generated.js";
import type { Options, SeededOptions } from "../options.js";

export type {
  ChainComparison,
  ChainHint,
  ChainLesson,
  ChainLetterOutcome as LetterOutcome,
  ChainLetterPair as LetterPair,
  ChainLetterRank as LetterRank,
  ChainLevel,
  ChainLongest as LongestChain,
  ChainMove,
  ChainMoveOutcome as MoveOutcome,
  ChainOutcome,
  ChainPuzzle,
  ChainReview,
  ChainShortest as ShortestChain,
  ChainState,
  ChainSuggestion,
  ChainSummary,
  ChainTablePlayer,
  ChainTableState,
} from "../generated.js";

/** The rule variants that determine the letter graph. */
export type ChainRules = Options<Core.ChainRules>;
/** Options of a search with a step budget. A step takes about a microsecond. */
export type ChainBudget = Options<Pick<Core.ChainSolveOptions, "budget">>;
export type IterateOptions = Options<Core.ChainIterateOptions>;
export type ShortestOptions = Options<Core.ChainShortestOptions>;
export type SolveOptions = Options<Core.ChainSolveOptions>;
export type SolveMovesOptions = Options<Core.ChainSolveMovesOptions>;
export type ChainSuggestOptions = Options<Core.ChainSuggestOptions>;
export type ChainSummaryOptions = Options<Core.ChainSummaryOptions>;
export type MemoriseOptions = SeededOptions<Core.ChainMemoriseOptions>;
export type ChainPuzzleOptions = SeededOptions<Core.ChainPuzzleOptions>;
export type ChainReviewOptions = Options<Core.ChainReviewOptions>;
export type ChainGameOptions = SeededOptions<Core.ChainGameOptions>;
export type ChainTableOptions = Omit<ChainGameOptions, "players">;
export type ChainComputerOptions = Options<Core.ChainComputerOptions>;
export type ChainWalk = Pick<Core.ChainWalk, "words" | "endsOn" | "drained">;

export interface ChainRankOptions {
  /** The number of best-known entries to rank the letters on. */
  vocabulary?: number | undefined;
}

export type DailyPuzzleOptions = DailyOptions;

export interface ChainMoveOptions {
  /** Whether a name that is not in the list is accepted too. */
  insist?: boolean | undefined;
}

/** The reason that a move is rejected. */
export type ChainRefusal = Core.ChainRefusal & { message: string };

/** The result of a turn. `word` is absent if the player left the game. */
export type ChainMoveResult<MoveFields = Core.ChainMove> =
  ({ accepted: true; over: boolean } & MoveFields) | { accepted: false; reason: ChainRefusal };
