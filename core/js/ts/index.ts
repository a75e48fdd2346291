// The public API of `bukva`: every game, and the file reader. `api/bukva.api.md` records it.

export * from "./bound/chain-entry.js";
export * from "./bound/hangman-entry.js";
export * from "./bound/names-entry.js";
export { Dictionary, type ParseOptions } from "./bound/reader.js";
