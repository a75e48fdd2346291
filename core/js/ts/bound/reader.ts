// The file reader, which only the entry `bukva` has.

import { createArgumentError } from "../errors.js";
import type * as Core from "../generated.js";
import { type AsyncOptions, runJob, runJobAsync } from "../job.js";
import { type Options, toRawOptions } from "../options.js";
import { isWorkbook, parseFile, parseSheet, parseText, type RawDictionary, type RawJob } from "./bindings.js";
import { Dictionary as BaseDictionary } from "./dictionary.js";
import { requireInit } from "./init.js";
import { loadSheetReader, loadSheetReaderSync } from "./workbook.js";

/** Options of the list parser. An omitted option is detected automatically. */
export type ParseOptions = Options<Core.ParseOptions>;

/** The result of `readSheet`. */
interface RawSheet {
  text: Uint8Array;
  sheet: unknown;
}

/** The static methods of `Dictionary` that read a file. */
interface DictionaryReader {
  /**
   * Parses lines, CSV, JSON, hunspell or a workbook, in any common encoding. `report` has the detected format; show its `warnings`
   * to the user.
   */
  parse(data: Uint8Array | ArrayBuffer | string, options?: ParseOptions): Dictionary;
  parseAsync(data: Uint8Array | ArrayBuffer | string, options?: ParseOptions & AsyncOptions): Promise<Dictionary>;
}

const reader: DictionaryReader = {
  parse(data, options) {
    const input = toInput(data);
    const sheet = isWorkbookInput(input) && runJob<RawSheet>(loadSheetReaderSync()(input, toRawOptions(options)));
    return BaseDictionary.fromRaw(runJob<RawDictionary>(startParsing(input, sheet, options)));
  },

  async parseAsync(data, options) {
    const input = toInput(data);
    const sheet = isWorkbookInput(input) && (await readSheetAsync(input, options));
    return BaseDictionary.fromRaw(await runJobAsync<RawDictionary>(() => startParsing(input, sheet, options), options));
  },
};

/** A normalised word list without duplicates. The games treat earlier entries as more popular. */
// Not a subclass, because `loadDictionary` and `first` must return instances of the exported class.
export const Dictionary: typeof BaseDictionary & DictionaryReader = Object.assign(BaseDictionary, reader);
export type Dictionary = BaseDictionary;

/** The reader's size limit plus 1: enough to raise `too-large` without copying all the input into wasm memory. */
const MAX_COPIED_LENGTH = 50 * 2 ** 20 + 1;

function toInput(data: unknown): string | Uint8Array {
  requireInit();
  if (typeof data === "string") return data.slice(0, MAX_COPIED_LENGTH);
  // Not `instanceof`, which fails for bytes from another realm, such as an iframe or Jest.
  const typeTag = Object.prototype.toString.call(data);
  if (typeTag !== "[object Uint8Array]" && typeTag !== "[object ArrayBuffer]") {
    throw createArgumentError("data", "data", data);
  }
  const bytes = ArrayBuffer.isView(data) ? (data as Uint8Array) : new Uint8Array(data as ArrayBuffer);
  return bytes.subarray(0, MAX_COPIED_LENGTH);
}

function isWorkbookInput(input: string | Uint8Array): input is Uint8Array {
  return typeof input !== "string" && isWorkbook(input);
}

async function readSheetAsync(
  bytes: Uint8Array,
  options: (ParseOptions & AsyncOptions) | undefined,
): Promise<RawSheet> {
  const readSheet = await loadSheetReader();
  return runJobAsync(() => readSheet(bytes, toRawOptions(options)), options);
}

/** `sheet` is the result of `readSheet` if `input` is a workbook, and otherwise `false`. */
function startParsing(input: string | Uint8Array, sheet: RawSheet | false, options: ParseOptions | undefined): RawJob {
  const rawOptions = toRawOptions(options);
  if (sheet) return parseSheet(sheet.text, sheet.sheet, rawOptions);
  return typeof input === "string"
    ? parseText(new TextEncoder().encode(input), rawOptions)
    : parseFile(input, rawOptions);
}
