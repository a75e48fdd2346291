// The parser of a command's arguments.

import { parseArgs } from "node:util";
import { findNearestName } from "../nearest.js";
import type { Language } from "../node.js";
import type { Command, Mode } from "./command.js";
import { UsageError } from "./usage.js";

export type OptionTypes = Record<string, "string" | "boolean">;

const COMMON_OPTIONS: OptionTypes = { json: "boolean", lang: "string", help: "boolean" };

/** Parses `--lang` alone, so that errors in the other flags are reported in that language. */
export function parseLanguage(args: string[]): Language {
  const { lang = "en" } = parseArgs({ args, strict: false, options: { lang: { type: "string" } } }).values;
  if (lang === "en" || lang === "ru") return lang;
  throw new UsageError((messages) =>
    lang === true ? messages.formatMissingValue("lang") : messages.formatBadChoice("lang", "en|ru", String(lang)),
  );
}

export class Flags {
  /** The LIST arguments. */
  readonly lists: string[];
  readonly mode: Mode;
  readonly #values: Record<string, unknown>;

  constructor(args: string[], { modes, listCounts: [minListCount, maxListCount] }: Command) {
    const types: OptionTypes = Object.assign({}, ...modes.map((mode) => mode.options), COMMON_OPTIONS);
    const options = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
    // Not strict, since a pattern or an ending may begin with a hyphen.
    const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
    for (const token of tokens) {
      if (token.kind !== "option") continue;
      const { name, value } = token;
      if (!Object.hasOwn(types, name)) {
        // `parseArgs` splits `-count` into five options of one letter.
        const typedName = args[token.index]?.replace(/^-+|=.*/gs, "") ?? name;
        const nearest = findNearestName(typedName, Object.keys(types)) ?? "help";
        throw new UsageError((messages) => messages.formatUnknownOption(typedName, nearest));
      }
      if (types[name] === "boolean" && value !== undefined) {
        throw new UsageError((messages) => messages.formatUnexpectedValue(name));
      }
      if (types[name] === "string" && (value === undefined || (!token.inlineValue && value.startsWith("--")))) {
        throw new UsageError((messages) => messages.formatMissingValue(name));
      }
    }
    if (positionals.length < minListCount || positionals.length > maxListCount) {
      throw new UsageError((messages) => messages.formatListCount(maxListCount));
    }
    this.lists = positionals;
    this.#values = values;
    this.mode = selectMode(modes, Object.keys(values));
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  /** `Value` is the type of a choice that the library validates. Its error lists the choices. */
  getString<Value extends string = string>(name: string): Value | undefined {
    return this.#values[name] as Value | undefined;
  }

  getNumber(name: string): number | undefined {
    const text = this.getString(name);
    if (text === undefined) return undefined;
    if (text.trim() !== "" && !Number.isNaN(Number(text))) return Number(text);
    throw new UsageError((messages) => messages.formatBadNumber(name, text));
  }

  /** Returns the value of an option that is `yes` or `no`. */
  getBoolean(name: string): boolean | undefined {
    const text = this.getString(name);
    if (text === undefined) return undefined;
    if (text === "yes" || text === "no") return text === "yes";
    throw new UsageError((messages) => messages.formatBadChoice(name, "yes|no", text));
  }

  /** Returns the items of a comma-separated option. */
  getItems(name: string): string[] | undefined {
    return this.getString(name)
      ?.split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  }
}

/** Returns the mode that the options `names` select, and rejects an option that this mode would ignore. */
function selectMode(modes: readonly Mode[], names: string[]): Mode {
  const listFlags = (selectedModes: readonly Mode[]) => selectedModes.map(({ flag }) => `--${flag}`).join(", ");
  const mode = modes.find(({ flag }) => flag && names.includes(flag)) ?? modes.find(({ flag }) => !flag);
  if (!mode) throw new UsageError((messages) => messages.formatMissingMode(listFlags(modes)));
  const ignoredName = names.find((name) => !(name in mode.options || name in COMMON_OPTIONS));
  if (ignoredName === undefined) return mode;
  throw new UsageError((messages) =>
    mode.flag
      ? messages.formatConflict(ignoredName, mode.flag)
      : messages.formatRequiredMode(ignoredName, listFlags(modes.filter(({ options }) => ignoredName in options))),
  );
}
