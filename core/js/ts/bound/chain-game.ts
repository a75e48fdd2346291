import { parseFlag, requireString } from "../arguments.js";
import { parseInsist, roundCoordinates } from "../chain-moves.js";
import { Handle } from "../handle.js";
import { type AsyncOptions, runJob, runJobAsync, runPlainJobAsync } from "../job.js";
import { checkOptionNames } from "../option-names.js";
import { toRawOptions } from "../options.js";
import { startRestoreJob } from "../saves.js";
import type {
  ChainComparison,
  ChainComputerOptions,
  ChainHint,
  ChainMove,
  ChainMoveOptions,
  ChainMoveResult,
  ChainReview,
  ChainReviewOptions,
  ChainState,
  ChainSuggestion,
  ChainSummary,
  ChainSummaryOptions,
} from "../types/chain.js";
import type { RawChainGame, RawJob } from "./bindings.js";

/** A game as plain data, with its rules and its words. */
export interface SavedChainGame {
  format: "bukva-chain";
  version: number;
  [field: string]: unknown;
}

/** A game of word chain, from `newGame` or `restoreGame`. Every move is made for the current player. */
export class ChainGame extends Handle {
  /** @internal */
  static fromRaw(raw: RawChainGame): ChainGame {
    return new ChainGame(raw);
  }

  get #raw(): RawChainGame {
    return this.rawHandle as RawChainGame;
  }

  get state(): ChainState {
    const state = this.#raw.state();
    return { ...state, moves: state.moves.map(roundCoordinates) };
  }

  /** Plays an entry or an alias. With `insist`, a name that is not in the list is accepted too. */
  move(name: string, options?: ChainMoveOptions): ChainMoveResult {
    return roundCoordinates(this.#raw.play(requireString(name, "name"), parseInsist(options)));
  }

  /** Plays the computer's move. The player is eliminated only if the computer knows no legal move. */
  computerMove(options?: ChainComputerOptions): ChainMoveResult<ChainMove | { word?: undefined }> {
    return roundCoordinates(runJob(this.#raw.computerMove(toRawOptions(options))));
  }

  /** Rejects with `game-changed` if the game changes meanwhile. */
  async computerMoveAsync(
    options?: ChainComputerOptions & AsyncOptions,
  ): Promise<ChainMoveResult<ChainMove | { word?: undefined }>> {
    return roundCoordinates(await runJobAsync(() => this.#raw.computerMove(toRawOptions(options)), options));
  }

  /** Eliminates the current player. */
  resign(options?: { timeout?: boolean | undefined }): ChainMoveResult<{ word?: undefined }> {
    checkOptionNames(options, ["timeout"]);
    return this.#raw.leave(parseFlag(options?.timeout, "timeout"));
  }

  /** Reverts one turn. Returns false if there is none. */
  undo(): boolean {
    return this.#raw.undo();
  }

  /** The best-known move for each last letter, strongest first. None ends in ん. */
  hints(): ChainSuggestion[] {
    return runJob(this.#raw.hints());
  }

  hintsAsync(options?: AsyncOptions): Promise<ChainSuggestion[]> {
    return runPlainJobAsync(() => this.#raw.hints(), options);
  }

  /** A clue to the best-known move or, the second time on a turn, its `word` too. Both are counted in `summary`. */
  takeHint(): ChainHint | undefined {
    return this.#raw.takeHint();
  }

  /** The hint that `takeHint` has revealed on this turn. */
  get hint(): ChainHint | undefined {
    return this.#raw.hint();
  }

  /** The chain's length and distance, and a player's rarest and missed words. */
  summary(options?: ChainSummaryOptions): ChainSummary {
    return this.#raw.summary(toRawOptions(options));
  }

  /** Compares another player's game, given as the result of `toJSON()` or its JSON text, with this one. */
  compare(saved: SavedChainGame | string): ChainComparison {
    return runJob(this.#startCompare(saved));
  }

  compareAsync(saved: SavedChainGame | string, options?: AsyncOptions): Promise<ChainComparison> {
    return runPlainJobAsync(() => this.#startCompare(saved), options);
  }

  #startCompare(saved: unknown): RawJob {
    return startRestoreJob(saved, (fields) => this.#raw.compare(fields));
  }

  /** Solves every position of the game, to find the move that turned a win into a loss. */
  review(options?: ChainReviewOptions): ChainReview {
    return runJob(this.#raw.review(toRawOptions(options)));
  }

  reviewAsync(options?: ChainReviewOptions & AsyncOptions): Promise<ChainReview> {
    return runJobAsync(() => this.#raw.review(toRawOptions(options)), options);
  }

  toJSON(): SavedChainGame {
    return this.#raw.save();
  }
}
