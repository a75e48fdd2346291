import { createError } from "./errors.js";

interface Freeable {
  free(): void;
}

/** @internal The classes whose instances are arguments of other calls. Each has a `.type` message. */
export type HandleType = "dictionary" | "model";

/** An object whose data lives in wasm memory. It is garbage collected like any other. */
export abstract class Handle {
  #raw: Freeable | undefined;

  protected constructor(raw: Freeable) {
    // Plain JavaScript can call a protected constructor.
    if (typeof raw?.free !== "function" || raw instanceof Handle) {
      const factories = "Dictionary.fromWords(), Dictionary.parse(), NameModel.train(), newGame()";
      throw createError("bad-argument.new", { factories });
    }
    this.#raw = raw;
  }

  /** @internal A subclass narrows this to the raw type that it passed to the constructor. */
  protected get rawHandle(): Freeable {
    if (!this.#raw) throw createError("disposed", {});
    return this.#raw;
  }

  /** @internal Identifies the class across entries, each of which has its own copy of it. */
  get handleType(): HandleType | undefined {
    return undefined;
  }

  /** Releases the memory now. It may be called again; any other later use throws `disposed`. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }
}

/**
 * @internal Throws if the argument `value` at `path`, which has failed an `instanceof` check, is of the type `expected`
 * in another entry. Its pointer would be invalid in this entry's wasm memory.
 */
export function rejectOtherEntry(value: unknown, expected: HandleType, path: string): void {
  if (value instanceof Handle && value.handleType === expected) {
    throw createError("bad-argument.entry", { path, expected });
  }
}
