// The wasm module that reads workbooks. It is loaded for the first workbook.

import { createLoadError, readAsset, readAssetSync } from "../files.js";
import { initSync, readSheet } from "../wasm/workbook.js";
import { getWorkbookWasmLocation } from "./init.js";

let isLoaded = false;

function getLocation(): string | URL {
  return getWorkbookWasmLocation() ?? new URL("../wasm/workbook_bg.wasm", import.meta.url);
}

/** @internal */
export async function loadSheetReader(): Promise<typeof readSheet> {
  if (!isLoaded) {
    const module = await readAsset(getLocation());
    // A synchronous call can load the module meanwhile, so only the compilation is asynchronous.
    const compiledModule = await WebAssembly.compile(module).catch((cause: unknown) => {
      throw createLoadError("workbookWasm", cause);
    });
    instantiateModule(compiledModule);
  }
  return readSheet;
}

/** @internal */
export function loadSheetReaderSync(): typeof readSheet {
  if (!isLoaded) instantiateModule(readAssetSync(getLocation()));
  return readSheet;
}

function instantiateModule(module: BufferSource | WebAssembly.Module): void {
  try {
    initSync({ module });
  } catch (cause) {
    throw createLoadError("workbookWasm", cause);
  }
  isLoaded = true;
}
