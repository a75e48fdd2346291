// The rejection of unknown options. The wasm passes the fields of a Rust type, and TypeScript adds the names that it
// consumes itself, so that an error lists all the options of a call.

import { checkOptions } from "./arguments.js";
import { type BukvaError, createError } from "./errors.js";
import { findNearestName } from "./nearest.js";

interface UnknownOption {
  name: string;
  choices: string[];
}

/** The names that the enclosing `withConsumedOptions` calls have declared. */
let consumedNames: readonly string[] = [];

/** @internal Runs the synchronous `call`, during which a call's options may also have the properties `names`. */
export function withConsumedOptions<Result>(names: readonly string[], call: () => Result): Result {
  const outerNames = consumedNames;
  consumedNames = [...names, ...outerNames];
  try {
    return call();
  } finally {
    consumedNames = outerNames;
  }
}

function findUnknownOption(options: object, names: readonly string[], isRoot: boolean): UnknownOption | undefined {
  const otherNames = isRoot ? consumedNames : [];
  // Options may be inherited, but a property that a script has added to every object is not an option.
  for (const name in options) {
    if (!names.includes(name) && !otherNames.includes(name) && !(name in Object.prototype)) {
      return { name, choices: [...new Set([...names, ...otherNames])] };
    }
  }
  return undefined;
}

/** @internal Called from wasm, with the space-separated `fields` of the Rust type. */
export function findUnknownField(options: object, fields: string, isRoot: boolean): UnknownOption | undefined {
  return findUnknownOption(options, fields.split(" "), isRoot);
}

/** @internal `parentPath` is the path of the object that has the option, and empty for a call's options. */
export function createUnknownOptionError({ name, choices }: UnknownOption, parentPath: string): BukvaError {
  const path = parentPath ? `${parentPath}.${name}` : name;
  const nearest = findNearestName(name, choices);
  return nearest
    ? createError("bad-option.unknown", { path, nearest, choices })
    : createError("bad-option.none", { path });
}

/** @internal Checks options that only TypeScript reads. `path` is empty unless they are nested in an argument. */
export function checkOptionNames<Options extends object>(
  options: Options | undefined,
  names: readonly (keyof NoInfer<Options> & string)[],
  path = "",
): void {
  checkOptions(options, path || undefined);
  const unknownOption = options && findUnknownOption(options, names, path === "");
  if (unknownOption) throw createUnknownOptionError(unknownOption, path);
}
