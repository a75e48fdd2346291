import { CATALOGUES, type Placeholders } from "./catalogues.js";
import { formatMessage, type MessageArgs } from "./messages.js";

/** A language that messages are translated into. */
export type Language = "en" | "ru";

let currentLanguage: Language = "en";

/** Sets the language of later error messages and refusals. The default is English. */
export function setLanguage(language: Language): void {
  const choices = Object.keys(CATALOGUES);
  if (!choices.includes(language)) {
    throw createError("bad-argument", { path: "language", expected: "choice", choices, actual: language });
  }
  currentLanguage = language;
}

/**
 * Runs `call` with `language` in place of the one from `setLanguage`. An `…Async` call that it starts keeps that
 * language until it settles, so a bot can serve users of both languages concurrently.
 */
export function inLanguage<Result>(language: Language, call: () => Result): Result {
  if (typeof call !== "function") throw createArgumentError("call", "function", call);
  const outerLanguage = currentLanguage;
  setLanguage(language);
  try {
    const result = call();
    if (!(result instanceof Promise)) return result;
    return result.catch((error) => rethrowInLanguage(error, language)) as Result;
  } finally {
    currentLanguage = outerLanguage;
  }
}

/** An asynchronous error, such as a failed download, is created after `inLanguage` has restored the outer language. */
function rethrowInLanguage(error: unknown, language: Language): never {
  if (error instanceof BukvaError) error.message = error.messages[language];
  throw error;
}

/** @internal Adds messages that not every entry needs, and that a bundler can therefore omit. */
export function addMessages(catalogues: typeof CATALOGUES): void {
  Object.assign(CATALOGUES.en, catalogues.en);
  Object.assign(CATALOGUES.ru, catalogues.ru);
}

/** @internal */
export function getLanguage(): Language {
  return currentLanguage;
}

/** @internal Called by the wasm for refusals and warnings, which are returned and not thrown. */
export function formatInCurrentLanguage(code: string, args: MessageArgs): string {
  return formatMessage(CATALOGUES[currentLanguage], code, args);
}

/** The error that the library throws. The objects involved stay usable. */
export class BukvaError extends Error {
  override readonly name = "BukvaError";
  /** The stable, kebab-case identifier of the cause. */
  readonly code: string;
  /** The values in the message. For a wrong argument or option they include `path`, `expected` and `actual`. */
  readonly args: MessageArgs;
  /** The message in every language. */
  readonly messages: Readonly<Record<Language, string>>;

  /** @internal `rawArgs.actual` may be any value. */
  constructor(code: string, rawArgs: Record<string, unknown>, options?: ErrorOptions) {
    const args = ("actual" in rawArgs ? { ...rawArgs, actual: describeValue(rawArgs.actual) } : rawArgs) as MessageArgs;
    super(formatInCurrentLanguage(code, args), options);
    this.code = code;
    this.args = args;
    this.messages = { en: formatMessage(CATALOGUES.en, code, args), ru: formatMessage(CATALOGUES.ru, code, args) };
  }
}

/** @internal The cap on counts. `Infinity` and any other count beyond 32 bits are read as this value. */
export const MAX_COUNT = 2 ** 32 - 1;

const MAX_QUOTED_LENGTH = 60;

/** Returns a number as it is, and any other value as short JavaScript notation, without reading its properties. */
function describeValue(value: unknown): string | number {
  // The core's range checks receive the capped count.
  if (typeof value === "number") return value === MAX_COUNT ? `≥ ${MAX_COUNT}` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "function () {…}";
  if (typeof value === "string") {
    return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);
  }
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  return String(value);
}

/** @internal Creates the error for the catalogue key `code` or `code.variant`. `args` must cover its placeholders. */
export function createError<Key extends keyof Placeholders>(
  key: Key,
  args: Record<Placeholders[Key], unknown> & Record<string, unknown>,
  options?: ErrorOptions,
): BukvaError {
  const [code = key, variant] = key.split(".");
  return new BukvaError(code, variant ? { variant, ...args } : args, options);
}

/** The `name` of each catalogue key `name.type`. */
type ExpectedType<Key = keyof Placeholders> = Key extends `${infer Name}.type` ? Name : never;

/** @internal Creates the error for the argument at `path`, whose value `actual` is not of the type `expected`. */
export function createArgumentError(path: string, expected: ExpectedType, actual: unknown): BukvaError {
  return createError("bad-argument", { path, expected, actual });
}

/** @internal Creates the error for the option at `path`, whose value `actual` is not among `choices`. */
export function createChoiceError(path: string, choices: string[], actual: unknown): BukvaError {
  return createError("bad-option", { path, expected: "choice", choices, actual });
}
