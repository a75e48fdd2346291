// The public types of the name generator.

import type { Seeded } from "../arguments.js";
import type * as Core from "../generated.js";
import type { Options } from "../options.js";

export type {
  Constraint as NameConstraint,
  Flaw as FlawCode,
  NameFeature,
  Nearest as NearestName,
  NextLetter,
  Recognisability,
  SourceQuality,
} from "../generated.js";

export type TrainOptions = Options<Core.Training>;

/** Constraints ignore case, and lengths count separators. */
export interface GenerateOptions extends Options<Omit<Core.Request, "contains" | "excludes" | "seed">>, Seeded {
  /** One or more substrings that every name must contain. */
  contains?: string | readonly string[] | undefined;
  /** One or more substrings that no name may contain. */
  excludes?: string | readonly string[] | undefined;
  /** A filter on complete names. It cannot guide sampling, so prefer the other constraints. A string ignores case. */
  regex?: RegExp | string | undefined;
}

/** The reason that the filters reject a name. */
export interface Flaw {
  code: Core.Flaw;
  message: string;
}

/** The reason that a batch has fewer names than the requested `count`. */
export interface Shortfall extends Core.Shortfall {
  message: string;
}

export interface NameBatch {
  names: string[];
  shortfall?: Shortfall;
}
