import { requireString } from "../arguments.js";
import { Handle } from "../handle.js";
import { type AsyncOptions, runJob, runJobAsync, runPlainJobAsync } from "../job.js";
import { toRawOptions } from "../options.js";
import type {
  HangmanComputerOptions,
  HangmanMove,
  HangmanMoveResult,
  HangmanRefusal,
  HangmanReviewedMove,
  HangmanState,
} from "../types/hangman.js";
import type { RawHangmanGame } from "./bindings.js";

/** A serialised game. It holds the word in plain text. */
export interface SavedHangmanGame {
  format: "bukva-hangman";
  version: number;
  [field: string]: unknown;
}

/** A game of hangman. `Hangman.newGame` starts one. */
export class HangmanGame extends Handle {
  /** @internal */
  static fromRaw(raw: RawHangmanGame): HangmanGame {
    return new HangmanGame(raw);
  }

  get #raw(): RawHangmanGame {
    return this.rawHandle as RawHangmanGame;
  }

  get state(): HangmanState {
    const clue = this.#raw.clue();
    return { ...this.#raw.state(), ...(clue && { clue }) };
  }

  /** Guesses a letter or the whole word. A wrong word costs one life. */
  move(guess: string): HangmanMoveResult {
    return this.#buildMoveResult(runJob(this.#raw.guess(requireString(guess, "guess"))));
  }

  /** For the evil host, which searches before it answers. Rejects with `game-changed` if the game changes meanwhile. */
  async moveAsync(guess: string, options?: AsyncOptions): Promise<HangmanMoveResult> {
    return this.#buildMoveResult(await runPlainJobAsync(() => this.#raw.guess(requireString(guess, "guess")), options));
  }

  /** Reveals a letter at no cost in lives, if `state.hintsLeft` is positive. */
  hint(): HangmanMoveResult {
    return this.#buildMoveResult(this.#raw.hint());
  }

  /** Makes the next guess with `options.strategy`, which sees the position but not the word. */
  computerMove(options?: HangmanComputerOptions): HangmanMoveResult {
    return this.#buildMoveResult(runJob(this.#raw.computerMove(toRawOptions(options))));
  }

  /** Rejects with `game-changed` if the game is modified before the move completes. */
  async computerMoveAsync(options?: HangmanComputerOptions & AsyncOptions): Promise<HangmanMoveResult> {
    return this.#buildMoveResult(await runJobAsync(() => this.#raw.computerMove(toRawOptions(options)), options));
  }

  /** Reverts the last move. Returns `false` if there was none. */
  undo(): boolean {
    return this.#raw.undo();
  }

  /** Compares each move so far with a strategy's choice. */
  review(options?: HangmanComputerOptions): HangmanReviewedMove[] {
    return runJob(this.#raw.review(toRawOptions(options)));
  }

  reviewAsync(options?: HangmanComputerOptions & AsyncOptions): Promise<HangmanReviewedMove[]> {
    return runJobAsync(() => this.#raw.review(toRawOptions(options)), options);
  }

  toJSON(): SavedHangmanGame {
    return this.#raw.save();
  }

  #buildMoveResult(reason: HangmanRefusal | null): HangmanMoveResult {
    if (reason) return { accepted: false, reason };
    const { over, moves } = this.#raw.state();
    return { accepted: true, over, ...(moves.at(-1) as HangmanMove) };
  }
}
