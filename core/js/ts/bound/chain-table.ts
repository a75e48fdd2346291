import { requireString } from "../arguments.js";
import { parseInsist, roundCoordinates } from "../chain-moves.js";
import { Handle } from "../handle.js";
import { type AsyncOptions, runJob, runJobAsync, runPlainJobAsync } from "../job.js";
import { toRawOptions } from "../options.js";
import type {
  ChainComputerOptions,
  ChainMoveOptions,
  ChainMoveResult,
  ChainSuggestion,
  ChainTableState,
} from "../types/chain.js";
import type { RawJob, RawTable } from "./bindings.js";

/** An open table as plain data, with its rules, its words and its players. */
export interface SavedChainTable {
  format: "bukva-chain-table";
  version: number;
  [field: string]: unknown;
}

/**
 * A game of word chain for a group chat, from `newTable` or `restoreTable`. Anyone may answer, but nobody twice in a row.
 * A player joins with a first accepted name, and each accepted name scores a point.
 */
export class ChainTable extends Handle {
  /** @internal */
  static fromRaw(raw: RawTable): ChainTable {
    return new ChainTable(raw);
  }

  get #raw(): RawTable {
    return this.rawHandle as RawTable;
  }

  get state(): ChainTableState {
    const state = this.#raw.state();
    return { ...state, moves: state.moves.map(roundCoordinates) };
  }

  /** Plays an entry or an alias for `player`, who is identified by an exact string of 1 to 100 characters. */
  move(player: string, name: string, options?: ChainMoveOptions): ChainMoveResult {
    return roundCoordinates(
      this.#raw.play(requireString(player, "player"), requireString(name, "name"), parseInsist(options)),
    );
  }

  /** Plays the computer's move for `player`. If it knows no legal move, the refusal is `stumped`. */
  computerMove(player: string, options?: ChainComputerOptions): ChainMoveResult {
    return roundCoordinates(runJob(this.#startComputerMove(player, options)));
  }

  /** Rejects with `game-changed` if someone answers meanwhile. */
  async computerMoveAsync(player: string, options?: ChainComputerOptions & AsyncOptions): Promise<ChainMoveResult> {
    return roundCoordinates(await runJobAsync(() => this.#startComputerMove(player, options), options));
  }

  #startComputerMove(player: string, options: ChainComputerOptions | undefined): RawJob {
    return this.#raw.computerMove(requireString(player, "player"), toRawOptions(options));
  }

  /** Reverts the last move and its point. Returns false if there is none. */
  undo(): boolean {
    return this.#raw.undo();
  }

  /** The best-known move for each last letter, strongest first. */
  hints(): ChainSuggestion[] {
    return runJob(this.#raw.hints());
  }

  hintsAsync(options?: AsyncOptions): Promise<ChainSuggestion[]> {
    return runPlainJobAsync(() => this.#raw.hints(), options);
  }

  toJSON(): SavedChainTable {
    return this.#raw.save();
  }
}
