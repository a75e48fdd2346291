#!/usr/bin/env node
// The `bukva` command. Only the result goes to stdout; warnings, errors and progress go to stderr.

import { readFileSync } from "node:fs";
import { findNearestName } from "../nearest.js";
import { BukvaError, init, setLanguage } from "../node.js";
import { chainCommand } from "./chain.js";
import { checkCommand } from "./check.js";
import type { Command } from "./command.js";
import { Flags, parseLanguage } from "./flags.js";
import { hangmanCommand } from "./hangman.js";
import { LABELS } from "./labels.js";
import { listsCommand } from "./lists.js";
import { namesCommand } from "./names.js";
import { escapeControlCharacters, printWarning, runWithProgress } from "./terminal.js";
import { UsageError } from "./usage.js";
import { worldCommand } from "./world.js";

const COMMANDS = new Map<string, Command>([
  ["chain", chainCommand],
  ["hangman", hangmanCommand],
  ["names", namesCommand],
  ["world", worldCommand],
  ["check", checkCommand],
  ["lists", listsCommand],
]);
const USAGE_EXIT_CODE = 2;

async function runCommand(args: string[]): Promise<string> {
  const language = parseLanguage(args);
  setLanguage(language);
  const labels = LABELS[language];
  const [name = "", ...commandArgs] = args;
  if (args.includes("--help") || args.includes("-h") || name === "help") return labels.help;
  if (name === "--version") {
    return JSON.parse(readFileSync(new URL("../../../../package.json", import.meta.url), "utf8")).version;
  }
  if (name === "" || name.startsWith("-")) {
    console.error(labels.help);
    process.exitCode = USAGE_EXIT_CODE;
    return "";
  }
  const command = COMMANDS.get(name);
  if (!command) {
    const nearest = findNearestName(name, [...COMMANDS.keys()]) ?? "";
    throw new UsageError((messages) => messages.formatUnknownCommand(name, nearest));
  }

  const flags = new Flags(commandArgs, command);
  await init();
  const result = await runWithProgress((options) => flags.mode.execute({ flags, labels, language, options }));
  const lines = flags.has("json") ? [JSON.stringify(result.value)] : result.lines;
  return lines.map(escapeControlCharacters).join("\n");
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  const output = await runCommand(process.argv.slice(2));
  if (output !== "") console.log(output);
} catch (error) {
  if (!(error instanceof BukvaError || error instanceof UsageError)) throw error;
  printWarning(error.message);
  process.exitCode = error instanceof UsageError ? USAGE_EXIT_CODE : 1;
}
