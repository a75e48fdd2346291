import { createError, type Language, setLanguage } from "../errors.js";
import { createLoadError, readAsset } from "../files.js";
import { checkOptionNames } from "../option-names.js";
import { getWasmUrl, instantiate } from "./bindings.js";

export interface InitOptions {
  /** This entry's wasm module, its bytes or its URL. By default it is resolved relative to the library. */
  wasm?: string | URL | BufferSource | WebAssembly.Module | undefined;
  /** The parent directory of the package's `lists` directory. By default it is resolved relative to the library. */
  assets?: string | URL | undefined;
  /** The URL of `bukva/workbook.wasm`, which the first workbook loads. By default it is resolved relative to the library. */
  workbookWasm?: string | URL | undefined;
  /** The language of messages, as with `setLanguage`. */
  language?: Language | undefined;
}

let initPromise: Promise<void> | undefined;
let isInitialised = false;
let assetsUrl: string | undefined;
let workbookWasmLocation: string | URL | undefined;

/** Loads this entry's wasm. Await it before anything else; further calls ignore their `wasm`. */
export async function init(options?: InitOptions): Promise<void> {
  checkOptionNames(options, ["wasm", "assets", "workbookWasm", "language"]);
  if (options?.language != null) setLanguage(options.language);
  if (options?.assets != null) assetsUrl = String(options.assets).replace(/\/?$/, "/");
  workbookWasmLocation = options?.workbookWasm ?? workbookWasmLocation;
  initPromise ??= instantiateWasm(options?.wasm ?? getWasmUrl()).catch((error: unknown) => {
    initPromise = undefined;
    throw error;
  });
  await initPromise;
}

async function instantiateWasm(wasm: NonNullable<InitOptions["wasm"]>): Promise<void> {
  const module = typeof wasm === "string" || wasm instanceof URL ? await readAsset(wasm) : wasm;
  try {
    await instantiate({ module_or_path: module });
  } catch (cause) {
    throw createLoadError("wasm", cause);
  }
  isInitialised = true;
}

/** @internal */
export function requireInit(): void {
  if (!isInitialised) throw createError("not-initialised", {});
}

/** @internal */
export function getAssetsUrl(): string | undefined {
  return assetsUrl;
}

/** @internal */
export function getWorkbookWasmLocation(): string | URL | undefined {
  return workbookWasmLocation;
}
