// The LIST argument: a file, standard input or a bundled list.

import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { findTownSource } from "../bound/towns.js";
import { findNearestName } from "../nearest.js";
import { type BundledList, bundledLists, Dictionary, type Layout, loadDictionary, townSources } from "../node.js";
import type { CommandContext } from "./command.js";
import type { Flags, OptionTypes } from "./flags.js";
import { printWarning } from "./terminal.js";
import { UsageError } from "./usage.js";

export const LIST_OPTIONS: OptionTypes = {
  language: "string",
  encoding: "string",
  sheet: "string",
  base: "string",
  separator: "string",
  layout: "string",
  header: "string",
  column: "string",
  "clue-column": "string",
  first: "string",
};

/** Returns the bundled list that `list` names, as for `loadDictionary` or `loadTowns`, unless it is also a file. */
export function findBundledList(list: string): BundledList | undefined {
  if (existsSync(list) && !statSync(list).isDirectory()) return undefined;
  const townSource = findTownSource(list.toLowerCase());
  return townSource ? `towns-${townSource}` : bundledLists.find((name) => name === list);
}

export async function openList(context: CommandContext, list = context.flags.lists[0] ?? "-"): Promise<Dictionary> {
  const dictionary = await readList(context, list);
  for (const { message } of dictionary.report.warnings) printWarning(message);
  const entryCount = context.flags.getNumber("first");
  return entryCount === undefined ? dictionary : dictionary.first(entryCount);
}

async function readList({ flags, options }: CommandContext, list: string): Promise<Dictionary> {
  const language = flags.getString("language");
  const bundledName = findBundledList(list);
  if (bundledName) {
    const dictionary = await loadDictionary(bundledName);
    return language === undefined ? dictionary : dictionary.withLanguage(language);
  }
  if (list === "-" && (flags.has("play") || flags.has("daily")))
    throw new UsageError((messages) => messages.stdinInUse);
  const bytes = await (list === "-" ? buffer(process.stdin) : readFile(list)).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw new UsageError((messages) => messages.formatReadFailure(list, error.message));
    const nearest = findNearestName(list, [...bundledLists, ...townSources]) ?? "";
    throw new UsageError((messages) => messages.formatUnknownList(list, nearest));
  });
  const parseOptions = {
    language,
    encoding: flags.getString("encoding"),
    sheet: getChoice(flags, "sheet"),
    base: getChoice(flags, "base"),
    separator: flags.getString("separator"),
    layout: flags.getString<Layout>("layout"),
    header: flags.getBoolean("header"),
    column: getChoice(flags, "column"),
    clueColumn: getChoice(flags, "clue-column"),
  };
  return Dictionary.parseAsync(bytes, { ...parseOptions, ...options });
}

/** Returns the flag `name` as a name or an index. A flag's number is 1-based, and the library's index is 0-based. */
function getChoice(flags: Flags, name: string): string | number | undefined {
  const text = flags.getString(name);
  return text !== undefined && /^[1-9]\d*$/.test(text) ? Number(text) - 1 : text;
}
