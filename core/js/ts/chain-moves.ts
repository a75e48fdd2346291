// The options and results of moves, which a game of word chain and an open table share.

import { parseFlag } from "./arguments.js";
import { checkOptionNames } from "./option-names.js";
import type { ChainMove, ChainMoveOptions } from "./types/chain.js";

/** @internal */
export function parseInsist(options: ChainMoveOptions | undefined): boolean {
  checkOptionNames(options, ["insist"]);
  return parseFlag(options?.insist, "insist");
}

/** @internal The core stores degrees as `f32`, so 19.4 arrives as 19.399999618530273. */
export function roundCoordinates<Result extends object>(result: Result): Result {
  const { position } = result as Partial<ChainMove>;
  return position ? { ...result, position: position.map((degrees) => Math.round(degrees * 1e4) / 1e4) } : result;
}
