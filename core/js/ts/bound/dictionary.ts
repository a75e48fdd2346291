import { requireCount, requireString } from "../arguments.js";
import { createArgumentError, createError } from "../errors.js";
import { readAsset } from "../files.js";
import { Handle, type HandleType, rejectOtherEntry } from "../handle.js";
import { type AsyncOptions, runJob, runJobAsync, runPlainJobAsync, type SlicedJob } from "../job.js";
import { checkOptionNames } from "../option-names.js";
import { toRawOptions } from "../options.js";
import type { DictionaryEntry, EntryFilter, Health, Report } from "../types/common.js";
import { RawDictionary, type RawJob } from "./bindings.js";
import { getAssetsUrl, init, requireInit } from "./init.js";
import { type BundledList, locations } from "./lists.js";

/** @internal The number of words that are copied from wasm memory in one call. */
export const WORDS_PER_BATCH = 8192;

export interface WordListOptions {
  /** A BCP 47 tag, which selects the orthography. */
  language?: string | undefined;
}

/** A normalised word list without duplicates. The games treat earlier entries as more popular. */
export class Dictionary extends Handle {
  /** Builds a dictionary from `words`. Invalid words are listed in `report`. */
  static fromWords(words: readonly string[], options?: WordListOptions): Dictionary {
    // In `lists.map(Dictionary.fromWords)` the second argument is an index.
    return new Dictionary(runJob(startReadingWords(words, typeof options === "number" ? undefined : options)));
  }

  static async fromWordsAsync(words: readonly string[], options?: WordListOptions & AsyncOptions): Promise<Dictionary> {
    return new Dictionary(await runJobAsync(() => startReadingWords(words, options), options));
  }

  /** @internal */
  static fromRaw(raw: RawDictionary): Dictionary {
    return new Dictionary(raw);
  }

  /** @internal Validates that `dictionary` is a `Dictionary`, and returns its wasm object. */
  static toRaw(dictionary: unknown): RawDictionary {
    if (dictionary instanceof Promise) {
      throw createError("bad-argument.promise", { path: "dictionary" });
    }
    if (dictionary instanceof Dictionary) return dictionary.#raw;
    rejectOtherEntry(dictionary, "dictionary", "dictionary");
    throw createArgumentError("dictionary", "dictionary", dictionary);
  }

  /** @internal */
  override get handleType(): HandleType {
    return "dictionary";
  }

  get #raw(): RawDictionary {
    return this.rawHandle as RawDictionary;
  }

  /** The number of entries. */
  get size(): number {
    return this.#raw.size();
  }

  /** Its BCP 47 tag, if it has one. */
  get language(): string | undefined {
    return this.#raw.language();
  }

  /** The BCP 47 tag that is detected from the letters, if they are unambiguous. */
  suggestedLanguage(): string | undefined {
    return this.#raw.suggestedLanguage();
  }

  /** Returns a copy with the tag `language`, or with no language for `""`. */
  withLanguage(language: string): Dictionary {
    return new Dictionary(runJob(this.#raw.withLanguage(requireString(language, "language"))));
  }

  async withLanguageAsync(language: string, options?: AsyncOptions): Promise<Dictionary> {
    const startJob = () => this.#raw.withLanguage(requireString(language, "language"));
    return new Dictionary(await runPlainJobAsync(startJob, options));
  }

  get report(): Report {
    return this.#raw.report();
  }

  /** Returns the health report: alphabet, length histogram, dead ends and entries in other scripts. */
  health(): Health {
    return this.#raw.health();
  }

  /** The display forms, in input order. */
  words(): string[] {
    return this.size === 0 ? [] : this.#raw.lines(0, this.size).split("\n");
  }

  async wordsAsync(options?: AsyncOptions): Promise<string[]> {
    const words: string[] = [];
    const { size } = this;
    const job: SlicedJob = {
      advance: () => {
        if (words.length < size)
          words.push(...this.#raw.lines(words.length, words.length + WORDS_PER_BATCH).split("\n"));
        return words.length < size ? undefined : words;
      },
      progress: () => ({ fraction: words.length / (size || 1), stage: 0, stages: 1, done: words.length, total: size }),
      free() {},
    };
    return runPlainJobAsync(() => job, options);
  }

  /** Whether `word` is an entry, ignoring case, diacritics, hyphens and spaces. */
  has(word: string): boolean {
    return this.#raw.has(requireString(word, "word"));
  }

  /** Returns the entries that match `filter`, with their metadata, in order and without duplicates. */
  entries(filter?: EntryFilter): DictionaryEntry[] {
    return runJob(this.#raw.entries(toRawOptions(filter)));
  }

  entriesAsync(options?: EntryFilter & AsyncOptions): Promise<DictionaryEntry[]> {
    return runJobAsync(() => this.#raw.entries(toRawOptions(options)), options);
  }

  /** Finds an entry by its name or an alias, ignoring case, diacritics, hyphens and spaces. */
  find(name: string): DictionaryEntry | undefined {
    return this.#raw.find(requireString(name, "name"));
  }

  /** Returns the distinct topics, in order of first occurrence. */
  topics(): string[] {
    return this.#raw.topics();
  }

  /** Returns a dictionary of the first `entries` entries: for a bundled list, the most popular ones. */
  first(entries: number): Dictionary {
    return new Dictionary(this.#raw.first(requireCount(entries, "entries")));
  }
}

function startReadingWords(words: readonly string[], options: WordListOptions | undefined): RawJob {
  requireInit();
  checkOptionNames(options, ["language"]);
  const language = requireString(options?.language ?? "", "language");
  if (!Array.isArray(words)) throw createArgumentError("words", "strings", words);
  const isSingleLine = (word: unknown) => typeof word === "string" && !word.includes("\n");
  const toSingleLine = (word: unknown, index: number) => requireString(word, `words[${index}]`).replaceAll("\n", " ");
  // Unlike `every`, `findIndex` visits the holes of a sparse array.
  const lines = words.findIndex((word) => !isSingleLine(word)) < 0 ? words : Array.from(words, toSingleLine);
  return RawDictionary.fromLines(new TextEncoder().encode(lines.join("\n")), language);
}

/** The names that `loadDictionary` takes. */
export const bundledLists = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(locations),
) as readonly BundledList[];

/** Loads the bundled list `name`. */
export async function loadDictionary(name: BundledList): Promise<Dictionary> {
  if (!Object.hasOwn(locations, requireString(name, "name"))) {
    const available = bundledLists.filter((list) => !/^(towns|people)-/.test(list));
    throw createError("unknown-dictionary.list", { name, available });
  }
  return loadList(name, locations[name]);
}

/** @internal Loads the bundled list `name`, whose default location `getUrl` returns. */
export async function loadList(name: string, getUrl: () => URL): Promise<Dictionary> {
  const [bytes] = await Promise.all([readAsset(resolveListLocation(name, getUrl)), init()]);
  return Dictionary.fromRaw(RawDictionary.fromList(bytes));
}

function resolveListLocation(name: string, getUrl: () => URL): string | URL {
  const assets = getAssetsUrl();
  if (assets) return `${assets}lists/${name}.tsv.gz`;
  const url = getUrl();
  // The parameter is for the bundler. Some CDNs answer an unknown one with a redirect.
  url.searchParams.delete("no-inline");
  return url;
}
