// The public API of `bukva/chain`.

export type * from "../types/chain.js";
export { WordChain } from "./chain.js";
export { ChainGame, type SavedChainGame } from "./chain-game.js";
export { ChainTable, type SavedChainTable } from "./chain-table.js";
export * from "./common-entry.js";
