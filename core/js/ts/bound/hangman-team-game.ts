import { requireCount, requireString } from "../arguments.js";
import { Handle } from "../handle.js";
import { type AsyncOptions, runJob, runJobAsync } from "../job.js";
import { toRawOptions } from "../options.js";
import type {
  HangmanRefusal,
  HangmanSpin,
  HangmanSpinResult,
  HangmanTeamComputerOptions,
  HangmanTeamMove,
  HangmanTeamMoveResult,
  HangmanTeamState,
} from "../types/hangman.js";
import type { RawTeamGame } from "./bindings.js";

/** A serialised game in turns. It holds the word in plain text. */
export interface SavedHangmanTeamGame {
  format: "bukva-hangman-teams";
  version: number;
  [field: string]: unknown;
}

/** One word of hangman in turns. `Hangman.newTeamGame` starts one. Each move is that of the player `state.turn`. */
export class HangmanTeamGame extends Handle {
  /** @internal */
  static fromRaw(raw: RawTeamGame): HangmanTeamGame {
    return new HangmanTeamGame(raw);
  }

  get #raw(): RawTeamGame {
    return this.rawHandle as RawTeamGame;
  }

  get state(): HangmanTeamState {
    const clue = this.#raw.clue();
    return { ...this.#raw.state(), ...(clue && { clue }) };
  }

  /** Spins the wheel, if `state.spinDue`. The sectors `zero` and `bankrupt` pass the turn, so another spin is due. */
  spin(): HangmanSpinResult {
    const result = this.#buildMoveResult(this.#raw.spin());
    return result.accepted ? { accepted: true, ...(result.spin as HangmanSpin) } : result;
  }

  /**
   * Guesses a letter or the whole word. While a spin is due, a letter is refused with `spin-first`, and a word is
   * accepted. On the sector `plus`, a letter is an ordinary guess for no points.
   */
  move(guess: string): HangmanTeamMoveResult {
    return this.#buildMoveResult(this.#raw.guess(requireString(guess, "guess")));
  }

  /** On the sector `plus`, opens the hidden cell at `index` of `state.pattern`, and all cells of its letter. */
  openCell(index: number): HangmanTeamMoveResult {
    return this.#buildMoveResult(this.#raw.openCell(requireCount(index, "index")));
  }

  /** Passes the turn without a guess. */
  pass(): HangmanTeamMoveResult {
    return this.#buildMoveResult(this.#raw.pass());
  }

  /** Ends the game with no winner. */
  reveal(): HangmanTeamMoveResult {
    return this.#buildMoveResult(this.#raw.reveal());
  }

  /** Spins if a spin is due, then guesses unless the spin has passed the turn. The result is the last of these moves. */
  computerMove(options?: HangmanTeamComputerOptions): HangmanTeamMoveResult {
    return this.#buildMoveResult(runJob(this.#raw.computerMove(toRawOptions(options))));
  }

  /** Rejects with `game-changed` if the game is modified before the move completes. */
  async computerMoveAsync(options?: HangmanTeamComputerOptions & AsyncOptions): Promise<HangmanTeamMoveResult> {
    return this.#buildMoveResult(await runJobAsync(() => this.#raw.computerMove(toRawOptions(options)), options));
  }

  /** Reverts the last entry of `state.moves`. Returns `false` if there was none. */
  undo(): boolean {
    return this.#raw.undo();
  }

  toJSON(): SavedHangmanTeamGame {
    return this.#raw.save();
  }

  #buildMoveResult(reason: HangmanRefusal | null): HangmanTeamMoveResult {
    if (reason) return { accepted: false, reason };
    const { over, moves } = this.#raw.state();
    return { accepted: true, over, ...(moves.at(-1) as HangmanTeamMove) };
  }
}
