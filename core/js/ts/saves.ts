import { BukvaError } from "./errors.js";
import { runJob } from "./job.js";
import type { RawJob } from "./wasm/bukva.js";

/** @internal Passes `saved`, the result of a game's `toJSON()` or its JSON text, to `startJob`. */
export function startRestoreJob(saved: unknown, startJob: (fields: unknown) => RawJob): RawJob {
  const fields = typeof saved === "string" ? tryParseJson(saved) : saved;
  try {
    return startJob(fields);
  } catch (error) {
    // A later version's fields may have any shape, so check `format` and `version` alone.
    const { format, version } = (fields ?? {}) as Record<string, unknown>;
    try {
      runJob<{ free?(): void }>(startJob({ format, version })).free?.();
    } catch (headerError) {
      if (headerError instanceof BukvaError && headerError.code === "later-version") throw headerError;
    }
    throw error;
  }
}

/** Returns `undefined` for invalid JSON, which the wasm rejects with `bad-save`. */
function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
