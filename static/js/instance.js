// The wasm instance of this thread, and the splits that have been linked into it.

import instantiate from "bukva:app-wasm";
import { yieldToEventLoop } from "./pause.js";

/** @typedef {(split: string) => Promise<import("./modules.js").Pack[]>} PackSource */

/** @type {Promise<WebAssembly.ModuleImports> | undefined} */
let exportsPromise;
/** @type {WebAssembly.Table} */
let functionTable;
/** @type {PackSource} */
let getPacks;

/** @type {Map<string, Promise<unknown>>} Instantiating a pack again would reset its static variables. */
const packInstances = new Map();
/** @type {Set<string>} */
const loadedSplits = new Set();

/**
 * Instantiates the main module, unless this thread has done so.
 * @param {WebAssembly.Module} module
 * @param {PackSource} packSource
 */
export async function startInstance(module, packSource) {
  getPacks = packSource;
  exportsPromise ??= instantiate({ module_or_path: module }).then((exports) => ({ ...exports }));
  functionTable = /** @type {WebAssembly.Table} */ ((await exportsPromise).__indirect_function_table);
}

/**
 * Instantiates `chunks` in a task of their own, since all the packs of a split would block the thread for too long.
 * @param {WebAssembly.Module[]} chunks
 * @param {WebAssembly.Imports} imports
 */
async function instantiateChunks(chunks, imports) {
  await yieldToEventLoop();
  await Promise.all(chunks.map((chunk) => WebAssembly.instantiate(chunk, imports)));
}

/** @param {string} split */
export const isSplitLoaded = (split) => loadedSplits.has(split);

/**
 * Instantiates the chunks of `split`, which add their functions to the main module's table and their data to its memory.
 * @param {string} split
 */
export async function loadSplit(split) {
  if (isSplitLoaded(split)) return;
  const packs = await getPacks(split);
  const imports = { __wasm_split: (await exportsPromise) ?? {} };
  for (const { file, chunks } of packs.filter(({ file }) => !packInstances.has(file))) {
    packInstances.set(file, instantiateChunks(chunks, imports));
  }
  await Promise.all(packs.map(({ file }) => packInstances.get(file)));
  loadedSplits.add(split);
}

/**
 * The loader that wasm-split imports for each split. It reports success at once, since `loadSplit` has run before it.
 * @param {number} callbackIndex
 * @param {number} callbackData
 */
export function confirmSplitLoaded(callbackIndex, callbackData) {
  functionTable.get(callbackIndex)(callbackData, true);
}
