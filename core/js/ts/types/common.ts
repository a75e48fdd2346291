// The types that every entry exports. Each file of this directory gives public names to the types that tsify generates
// from the core, and adds the JavaScript-only fields.

import type * as Core from "../generated.js";
import type { Options } from "../options.js";

export type {
  Cell as GridCell,
  CellCounts,
  DictionaryEntry,
  Finding as HealthFinding,
  GridRow,
  Health,
  Layout,
  Progress,
  Role,
  SkippedLine,
} from "../generated.js";

/** A filter on entries. An omitted field matches every entry. */
export type EntryFilter = Options<Core.EntryFilter>;

/** An ambiguous decision of the parser. */
export interface ReadingWarning extends Core.Warning {
  message: string;
}

/** The result of parsing a list: the detected format, the skipped lines and the warnings. */
export interface Report extends Core.Report {
  /** The ambiguous decisions of the parser. Show them to the user. */
  warnings: ReadingWarning[];
}
