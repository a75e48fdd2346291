// The public API of `bukva/hangman`.

export type { HangmanSuggestion } from "../hangman-suggestion.js";
export type * from "../types/hangman.js";
export * from "./common-entry.js";
export { Hangman } from "./hangman.js";
export { HangmanGame, type SavedHangmanGame } from "./hangman-game.js";
export { HangmanTeamGame, type SavedHangmanTeamGame } from "./hangman-team-game.js";
