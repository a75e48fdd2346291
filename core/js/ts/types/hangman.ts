// The public types of hangman.

import type { DailyOptions } from "../daily.js";
import type * as Core from "../generated.js";
import type { Options, SeededOptions } from "../options.js";

export type {
  HangmanEquilibrium as Equilibrium,
  HangmanHost,
  HangmanLetterChance as LetterChance,
  HangmanLetterCount as LetterCount,
  HangmanMove,
  HangmanOptimum as Optimum,
  HangmanPlayout as Playout,
  HangmanReviewedMove,
  HangmanSector,
  HangmanSpin,
  HangmanStrategy,
  HangmanStrength,
  HangmanStudy as Study,
  HangmanSweep as Sweep,
  HangmanTeamMove,
  HangmanWordLosses as WordLosses,
} from "../generated.js";

/** Options of the computer's guessing strategy. */
export type GuesserOptions = SeededOptions<Core.HangmanGuesser>;
export type SweepOptions = GuesserOptions & Options<Core.HangmanScope>;
export type StudyOptions = SeededOptions<Core.HangmanStudyOptions>;
export type HangmanGameOptions = SeededOptions<Core.HangmanGameOptions>;
export type HangmanComputerOptions = Options<Core.HangmanComputerOptions>;
export type DailyWordOptions = DailyOptions;

export interface DailyWord {
  /** The number that the site shows. That of 1 January 2026 is 1. */
  number: number;
  word: string;
}

/** The state visible to the guesser. */
export interface HangmanState extends Core.HangmanState {
  /** The word's clue, from its own list or from `loadClues`. Absent while the evil host can change its word. */
  clue?: string;
}

/** The state visible to the players. */
export interface HangmanTeamState extends Core.HangmanTeamState {
  /** The word's clue, from its own list or from `loadClues`. */
  clue?: string;
}

export interface HangmanSuggestOptions extends GuesserOptions {
  /** The word, with `_`, `?` or `*` for each hidden letter. */
  pattern: string;
  /** The guessed letters that are not in the word. */
  misses?: string | undefined;
  /** The maximum number of candidates to list; 20 by default. */
  limit?: number | undefined;
}

export interface EquilibriumOptions extends Pick<GuesserOptions, "lives" | "rounds" | "budget"> {
  length: number;
  /** From 0 to 1. Adds `upperBound`, and iterates until the bounds differ by at most this or `budget` is exhausted. */
  tolerance?: number | undefined;
}

export interface OptimumOptions extends Pick<GuesserOptions, "lives" | "budget"> {
  length: number;
}

/** The reason that a move is rejected. A rejected move costs no life. */
export type HangmanRefusal = Core.HangmanRefusal & { message: string };

export type HangmanMoveResult =
  ({ accepted: true; over: boolean } & Core.HangmanMove) | { accepted: false; reason: HangmanRefusal };

export type HangmanTeamOptions = SeededOptions<Core.HangmanTeamOptions> & { players: readonly string[] };
export type HangmanTeamComputerOptions = Options<Core.HangmanTeamComputerOptions>;

export type HangmanTeamMoveResult =
  ({ accepted: true; over: boolean } & Core.HangmanTeamMove) | { accepted: false; reason: HangmanRefusal };

export type HangmanSpinResult =
  | ({ accepted: true } & Core.HangmanSpin)
  | { accepted: false; reason: HangmanRefusal; sector?: undefined; points?: undefined };
