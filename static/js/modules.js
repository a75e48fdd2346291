// Downloads and compiles the wasm, once for the page and all its workers.

import { downloadFile } from "./download.js";

/** @typedef {{ file: string, chunks: WebAssembly.Module[] }} Pack */

/**
 * Returns a function that calls `load` once per key. A failure is not cached, so that it can be retried.
 * @template Value
 * @param {(key: string) => Promise<Value>} load
 */
function memoize(load) {
  /** @type {Map<string, Promise<Value>>} */
  const promises = new Map();
  return (/** @type {string} */ key) => {
    const promise = promises.get(key) ?? load(key);
    promises.set(key, promise);
    promise.catch(() => promises.get(key) === promise && promises.delete(key));
    return promise;
  };
}

const compileOnce = memoize(async (file) => WebAssembly.compile(await downloadFile(file)));

export const compileMainModule = () => compileOnce(MAIN_MODULE);

/** tools/build/splits.js describes the format. */
const compilePack = memoize(async (file) => {
  const bytes = await downloadFile(file);
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {number[]} */
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  const chunkPromises = lengths.map((length) => {
    offset += length;
    return WebAssembly.compile(bytes.subarray(offset - length, offset));
  });
  return { file, chunks: await Promise.all(chunkPromises) };
});

/**
 * @param {string} split
 * @returns {Promise<Pack[]>}
 */
export function compileSplit(split) {
  return Promise.all(PACKS.filter(({ splits }) => splits.includes(split)).map(({ file }) => compilePack(file)));
}

/**
 * Starts downloading `split`. Errors are ignored: the view that needs it retries and reports them.
 * @param {string} split
 */
export function prefetchSplit(split) {
  compileSplit(split).catch(() => undefined);
}

/**
 * Starts downloading the split with the rules of `game`, if `mode` plays it. A worker would request it only after the
 * view's split has arrived.
 * @param {string} game
 * @param {string} mode
 */
export function prefetchGame(game, mode) {
  if (["", "play", "pupil"].includes(mode)) prefetchSplit(game);
}
