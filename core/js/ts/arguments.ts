// Runtime type checks on arguments, which the wasm bindings would otherwise coerce silently.

import { createArgumentError, createError, MAX_COUNT } from "./errors.js";

/** Options of a call that draws random numbers. */
export interface Seeded {
  /** A 32-bit integer. The same seed gives the same result everywhere, within a version. Random by default. */
  seed?: number | undefined;
}

/** @internal */
export function requireString(value: unknown, name: string): string {
  if (typeof value !== "string") throw createArgumentError(name, "string", value);
  return value;
}

/** @internal */
export function requireCount(value: unknown, name: string): number {
  if (typeof value !== "number" || Math.trunc(value) !== value || value < 0) {
    throw createArgumentError(name, "count", value);
  }
  return Math.min(value, MAX_COUNT);
}

/** @internal */
export function checkOptions(options: unknown, name = "options"): void {
  if (options != null && (typeof options !== "object" || Array.isArray(options))) {
    throw createArgumentError(name, "object", options);
  }
}

/** @internal Returns a copy of `options` with `seed` as an unsigned 32-bit integer, random if it was absent. */
export function resolveSeed<Options extends Seeded>(options: Options | undefined): Options & { seed: number } {
  checkOptions(options);
  const seed = options?.seed ?? Math.floor(Math.random() * 2 ** 32);
  if (!Number.isInteger(seed) || seed < -(2 ** 31) || seed >= 2 ** 32) {
    throw createError("bad-option", { path: "seed", expected: "seed", actual: seed });
  }
  return { ...(options as Options), seed: seed >>> 0 };
}

/** @internal */
export function parseFlag(value: unknown, name: string): boolean {
  if (value != null && typeof value !== "boolean") throw createArgumentError(name, "boolean", value);
  return value === true;
}
