import type { LetterChance, LetterCount } from "./types/hangman.js";

/** The suggested guess for a position. */
export interface HangmanSuggestion {
  /** `null` if the word is complete, or every letter has been tried. */
  letter: string | null;
  candidateCount: number;
  /** The first `limit` candidates, in dictionary order. */
  candidates: string[];
  /** The unguessed letters of the candidates, most frequent first. */
  letters: LetterCount[];
  /** The unguessed letters, most probable first, if the `spelling` strategy made the guess. */
  spelling?: LetterChance[];
  /** For `planner` and `optimal`: the number of candidates that the strategy loses. */
  losses?: number;
  /** For `optimal`: whether `losses` is proven minimal. False if `budget` was exhausted first. */
  optimal?: boolean;
}

/** @internal Called from wasm, where `encode_suggestion` defines the layout of `fields`, a view of wasm memory. */
export function suggestionFrom(lines: string, fields: Int32Array, spelling?: LetterChance[]): HangmanSuggestion {
  const getField = (index: number) => fields[index] as number;
  const letters: LetterCount[] = [];
  for (let offset = 4; offset < fields.length; offset += 2) {
    letters.push({ letter: String.fromCodePoint(getField(offset)), words: getField(offset + 1) });
  }
  const candidates = lines.split("\n");
  candidates.pop();
  const letter = getField(0) < 0 ? null : String.fromCodePoint(getField(0));
  const suggestion: HangmanSuggestion = { letter, candidateCount: getField(1), candidates, letters };
  if (spelling) suggestion.spelling = spelling;
  if (getField(2) >= 0) suggestion.losses = getField(2);
  if (getField(3) >= 0) suggestion.optimal = getField(3) === 1;
  return suggestion;
}
