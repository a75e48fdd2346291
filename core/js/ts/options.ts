// The types of options objects. `src/deserializer.rs` reads their values.

import { checkOptions, type Seeded } from "./arguments.js";

type ReadonlyIfArray<Value> = Value extends (infer Item)[] ? readonly Item[] : Value;

/** The caller's form of the core's options: each field may be `undefined`, and arrays may be read-only. */
export type Options<Fields> = { [Name in keyof Fields]?: ReadonlyIfArray<Fields[Name]> | undefined };

/** `Options` for a call whose `seed` is random by default. */
export type SeededOptions<Fields> = Options<Omit<Fields, "seed">> & Seeded;

/** @internal Checks that `options` is an object or absent, and casts it to the type that the wasm export declares. */
export function toRawOptions<Fields extends object>(options: NoInfer<Options<Fields>> | undefined): Fields {
  checkOptions(options);
  return (options ?? {}) as Fields;
}
