// The `Command` interface.

import type { AsyncOptions, Language } from "../node.js";
import type { Flags, OptionTypes } from "./flags.js";
import type { Labels } from "./labels.js";

export interface CommandContext {
  flags: Flags;
  labels: Labels;
  language: Language;
  /** Passed to each `…Async` call, to display its progress. */
  options: AsyncOptions;
}

/** `value` is for `--json`, and `lines` are the human-readable output. */
export interface CommandResult {
  value: unknown;
  lines: string[];
}

/** One way to run a command. */
export interface Mode {
  /** The option that selects this mode. A command's default mode has none. */
  flag?: string;
  options: OptionTypes;
  execute(context: CommandContext): Promise<CommandResult>;
}

export interface Command {
  /** The minimum and the maximum number of LIST arguments. */
  listCounts: readonly [number, number];
  modes: readonly Mode[];
}
