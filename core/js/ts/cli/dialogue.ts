// The input loop of a game, for a terminal or a pipe.

import { createInterface } from "node:readline";
import { BukvaError } from "../node.js";
import type { CommandContext } from "./command.js";
import { clearProgress, escapeControlCharacters } from "./terminal.js";

const INTERRUPT_EXIT_CODE = 130;

export interface Dialogue {
  /** The lines to print before the first move. */
  greeting: string[];
  /** The handlers of the commands, by name, such as `/hint`. Each returns the lines to print. */
  commands: Record<string, () => string[]>;
  playMove(text: string, signal: AbortSignal): Promise<string[]>;
  isOver(): boolean;
  /** The line to print if the player leaves before the game is over. */
  formatFarewell(): string;
}

/** Runs until the game is over, or until `/quit`, the end of the input or Ctrl-C. With `--json` it prints to stderr. */
export async function runDialogue(dialogue: Dialogue, { flags, labels }: CommandContext): Promise<void> {
  const output = flags.has("json") ? process.stderr : process.stdout;
  const printLines = (lines: string[]) => output.write(`${lines.map(escapeControlCharacters).join("\n")}\n`);
  const isInteractive = Boolean(process.stdin.isTTY && output.isTTY);
  const reader = createInterface({ input: process.stdin, output: isInteractive ? output : undefined });
  const interruption = new AbortController();
  let isClosed = false;
  const handleInterrupt = () => {
    process.exitCode = INTERRUPT_EXIT_CODE;
    interruption.abort();
    reader.close();
  };
  // A terminal in raw mode delivers Ctrl-C to the reader, and not as a signal.
  reader.once("SIGINT", handleInterrupt).once("close", () => {
    isClosed = true;
  });
  process.once("SIGINT", handleInterrupt);
  const inputLines = reader[Symbol.asyncIterator]();
  const commandHelp = labels.formatCommandHelp([...Object.keys(dialogue.commands), "/quit"].join(", "));

  clearProgress();
  printLines([commandHelp, ...dialogue.greeting]);
  try {
    while (!dialogue.isOver() && !interruption.signal.aborted) {
      if (isInteractive && !isClosed) reader.prompt();
      const { done, value } = await inputLines.next();
      if (done && isInteractive) output.write("\n");
      const text: string = done ? "/quit" : value.trim();
      if (text === "/quit") break;
      if (text.startsWith("/")) printLines(dialogue.commands[text]?.() ?? [commandHelp]);
      else if (text !== "") printLines(await dialogue.playMove(text, interruption.signal));
    }
  } catch (error) {
    if (!(error instanceof BukvaError && error.code === "cancelled")) throw error;
  } finally {
    process.off("SIGINT", handleInterrupt);
    reader.close();
    // A pipe that its writer holds open would keep the process alive.
    process.stdin.destroy();
  }
  if (!dialogue.isOver()) printLines([dialogue.formatFarewell()]);
}
