// The options of the daily puzzles.

import { createChoiceError, createError, type Language } from "./errors.js";
import { checkOptionNames } from "./option-names.js";

export interface DailyOptions {
  /** The language of the words; "en" by default. */
  language?: "en" | "ru" | undefined;
  /** A date such as "2026-01-31". The default is today in the local time zone. */
  date?: string | undefined;
}

const MS_PER_DAY = 86_400_000;
const FIRST_DAY_TIMESTAMP = Date.UTC(2026, 0, 1);

/** Midnight UTC of a date such as "2026-01-31", or of today's local date. */
function parseDayTimestamp(date: unknown): number {
  const now = new Date();
  if (date == null) return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const parsedDate = new Date(typeof date === "string" ? date : Number.NaN);
  // `Date` also accepts other formats, and rolls 30 February over into March.
  if (parsedDate.toJSON() !== `${String(date)}T00:00:00.000Z`) {
    throw createError("bad-option", { path: "date", expected: "date", actual: date });
  }
  return parsedDate.getTime();
}

/** @internal Day 0 is 1 January 2026. */
export function parseDailyOptions(options: DailyOptions | undefined): { language: Language; dayIndex: number } {
  checkOptionNames(options, ["language", "date"]);
  const language = options?.language ?? "en";
  if (language !== "en" && language !== "ru") throw createChoiceError("language", ["en", "ru"], language);
  return { language, dayIndex: (parseDayTimestamp(options?.date) - FIRST_DAY_TIMESTAMP) / MS_PER_DAY };
}
