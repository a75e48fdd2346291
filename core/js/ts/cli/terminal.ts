// Tables, warnings and progress.

import type { AsyncOptions } from "../node.js";

/**
 * Control characters, which a terminal may execute, and those that break or reorder a line: line and paragraph
 * separators, and bidirectional controls.
 */
const UNSAFE_CHARACTER = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Writes each unsafe character of `text` as `\uXXXX`. If `text` is compact JSON, the result has the same value. */
export function escapeControlCharacters(text: string): string {
  return text.replace(UNSAFE_CHARACTER, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function printWarning(message: string): void {
  clearProgress();
  console.error(escapeControlCharacters(message));
}

/** Returns the width in terminal cells: 2 for kana and ideographs, and 0 for combining marks. */
function measureWidth(text: string): number {
  return text.replace(/\p{M}/gu, "").replace(/[\u2e80-\ud7af]/g, "..").length;
}

/** Returns the lines of an aligned table. Numeric columns are right-aligned. */
export function formatTable(headings: string[], rows: (string | number)[][]): string[] {
  const cells = [headings, ...rows].map((row) => row.map((cell) => escapeControlCharacters(String(cell))));
  const widths = headings.map((_, columnIndex) =>
    cells.reduce((maxWidth, row) => Math.max(maxWidth, measureWidth(row[columnIndex] ?? "")), 0),
  );
  const padCell = (cell: string, columnIndex: number) => {
    const padding = " ".repeat((widths[columnIndex] ?? 0) - measureWidth(cell));
    return typeof rows[0]?.[columnIndex] === "number" ? padding + cell : cell + padding;
  };
  return cells.map((row) => row.map(padCell).join("  ").trimEnd());
}

/** A task that finishes within this delay displays no progress. */
const PROGRESS_DELAY_MS = 400;
const CLEAR_LINE = "\r\x1b[K";

/** Runs `startTask`, and displays its percentage on stderr if that is a TTY. */
export async function runWithProgress<Result>(startTask: (options: AsyncOptions) => Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return startTask({});
  const startTime = performance.now();
  const onProgress: AsyncOptions["onProgress"] = ({ fraction }) => {
    if (performance.now() - startTime > PROGRESS_DELAY_MS)
      process.stderr.write(`${CLEAR_LINE}${Math.floor(fraction * 100)}%\r`);
  };
  return startTask({ onProgress }).finally(clearProgress);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
