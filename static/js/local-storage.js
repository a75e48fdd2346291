/**
 * Returns the result of `callback`, or `undefined` if it throws, as when localStorage is blocked or full.
 * @template T
 * @param {(storage: Storage) => T} callback
 */
export function accessLocalStorage(callback) {
  try {
    return callback(localStorage);
  } catch {
    return undefined;
  }
}
