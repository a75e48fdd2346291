// The user's lists in IndexedDB, on the page and in workers.
// The store `cards` has a list's metadata, and `contents` its bytes in the list format. Both are keyed by a checksum
// of the content, so `dictionary=my:<id>` works in any browser that has the same list.
// A failure is an `Error` whose `name` is the error code; web/protocol/src/browser_errors.rs maps it to a message.

import { openDB } from "idb";
import { isDownloadCacheEnabled } from "./download.js";

const VERSION = 1;
const LISTS_SCHEMA = { name: "bukva", version: VERSION, stores: ["cards", "contents"] };
const CHANGE_CHANNEL_NAME = "bukva-lists";

/** @typedef {{ version: number, name: string, size: number, saved: number }} ListMetadata */
/** @typedef {{ id: string, name: string, size: number, saved: number, isCorrupt: boolean }} ListSummary */
/**
 * @template {string} Name
 * @template {IDBTransactionMode} Mode
 * @typedef {import("idb").IDBPObjectStore<unknown, string[], Name, Mode>} Store
 */

/**
 * @param {string} name
 * @param {string} [detail]
 */
export function createError(name, detail = "") {
  return Object.assign(new Error(detail), { name });
}

/**
 * Runs one transaction on all of a database's stores.
 * @template {IDBTransactionMode} Mode
 * @template T
 * @param {{ name: string, version: number, stores: string[] }} schema
 * @param {Mode} mode
 * @param {(transaction: import("idb").IDBPTransaction<unknown, string[], Mode>) => Promise<T>} callback
 */
export async function runTransaction({ name, version, stores }, mode, callback) {
  const database = await openDB(name, version, {
    upgrade(newDatabase) {
      for (const store of stores) newDatabase.createObjectStore(store);
    },
  });
  const transaction = database.transaction(stores, mode);
  // The connection closes when the transaction ends, so an open tab never blocks another tab's upgrade.
  database.close();
  // A quota error is reported only when the transaction commits.
  const [result] = await Promise.all([callback(transaction), transaction.done]);
  return result;
}

/**
 * Gives `record` the field types that the wasm expects, which then validates it.
 * @param {Record<string, unknown> | null} record
 */
export function normalizeRecord(record) {
  const { path, version, revision, created, updated, data } = record ?? {};
  const toText = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  const toNumber = (/** @type {unknown} */ value) => (Number.isFinite(value) ? Number(value) : 0);
  return {
    path: toText(path),
    version: toNumber(version) >>> 0,
    revision: toNumber(revision) >>> 0,
    created: toNumber(created),
    updated: toNumber(updated),
    data: toText(data),
  };
}

/**
 * Returns `undefined` if the browser blocks `BroadcastChannel` along with site data.
 * @param {string} name
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/**
 * Runs a transaction on the list stores, and notifies other tabs if `mode` is "readwrite".
 * @template {IDBTransactionMode} Mode
 * @template T
 * @param {Mode} mode
 * @param {(metadataStore: Store<"cards", Mode>, contentStore: Store<"contents", Mode>) => Promise<T>} callback
 */
async function runListTransaction(mode, callback) {
  const result = await runTransaction(LISTS_SCHEMA, mode, (transaction) =>
    callback(transaction.objectStore("cards"), transaction.objectStore("contents")),
  );
  if (mode === "readwrite") {
    const channel = openChannel(CHANGE_CHANNEL_NAME);
    channel?.postMessage(null);
    channel?.close();
  }
  return result;
}

/**
 * @param {Partial<ListMetadata> | undefined} metadata
 * @returns {metadata is ListMetadata}
 */
function isValidMetadata(metadata) {
  const isCount = (/** @type {unknown} */ value) => Number.isSafeInteger(value) && Number(value) >= 0;
  return (
    metadata?.version === VERSION &&
    typeof metadata.name === "string" &&
    isCount(metadata.size) &&
    isCount(metadata.saved)
  );
}

/**
 * Computes a list's id: a checksum of `content` that detects corruption and is the same in every browser.
 * These are two 32-bit FNV-1a hashes, the second with another multiplier.
 * @param {Uint8Array} content
 */
export function computeListId(content) {
  let firstHash = 0x811c9dc5;
  let secondHash = 0x811c9dc5;
  for (let index = 0; index < content.length; index++) {
    const byte = Number(content[index]);
    firstHash = Math.imul(firstHash ^ byte, 0x01000193);
    secondHash = Math.imul(secondHash ^ byte, 0x9e3779b1);
  }
  return [firstHash, secondHash].map((hash) => (hash >>> 0).toString(16).padStart(8, "0")).join("");
}

/**
 * Returns `name`, with a numeric suffix if it is in `usedNames`.
 * @param {string} name
 * @param {Set<string>} usedNames
 */
function makeUniqueName(name, usedNames) {
  let uniqueName = name;
  for (let suffix = 2; usedNames.has(uniqueName); suffix++) uniqueName = `${name} (${suffix})`;
  return uniqueName;
}

/**
 * @param {Store<"cards", "readwrite">} metadataStore
 * @param {string} id the list to exclude
 * @returns {Promise<Set<string>>}
 */
async function getOtherListNames(metadataStore, id) {
  const [ids, records] = await Promise.all([metadataStore.getAllKeys(), metadataStore.getAll()]);
  return new Set(records.filter((_, index) => ids[index] !== id).map((metadata) => metadata?.name));
}

/** @returns {Promise<ListSummary[]>} every list with a record in either store, newest first */
export function getStoredLists() {
  return runListTransaction("readonly", async (metadataStore, contentStore) => {
    const [metadataIds, contentIds] = await Promise.all([metadataStore.getAllKeys(), contentStore.getAllKeys()]);
    const ids = [...new Set([...metadataIds, ...contentIds])].filter((id) => typeof id === "string");
    const summarizeList = async (/** @type {string} */ id) => {
      const metadata = await metadataStore.get(id);
      if (!isValidMetadata(metadata))
        return { id, name: String(metadata?.name ?? id), size: 0, saved: 0, isCorrupt: true };
      return {
        id,
        name: metadata.name,
        size: metadata.size,
        saved: metadata.saved,
        isCorrupt: !contentIds.includes(id),
      };
    };
    const lists = (await Promise.all(ids.map(summarizeList))).sort((a, b) => b.saved - a.saved);
    // The first release allowed duplicate names. The oldest list keeps the name, and the others get a suffix.
    const usedNames = new Set(lists.map((list) => list.name));
    const seenNames = new Set();
    for (const list of [...lists].reverse()) {
      if (seenNames.has(list.name)) list.name = makeUniqueName(list.name, usedNames);
      seenNames.add(list.name);
      usedNames.add(list.name);
    }
    return lists;
  });
}

/**
 * Stores a list under a unique name. An existing list keeps its name, and its corrupt records are overwritten.
 * @param {Uint8Array} content
 * @param {string} name
 * @param {number} size
 */
export async function putList(content, name, size, saved = Date.now()) {
  const id = computeListId(content);
  const metadata = { version: VERSION, name, size, saved };
  if (!isValidMetadata(metadata)) throw createError("damaged-list");
  return runListTransaction("readwrite", async (metadataStore, contentStore) => {
    const existingMetadata = await metadataStore.get(id);
    // Write the content first, so that a failure never leaves metadata without content.
    await contentStore.put(content, id);
    if (isValidMetadata(existingMetadata)) return { id, name: existingMetadata.name, isNew: false };
    metadata.name = makeUniqueName(name, await getOtherListNames(metadataStore, id));
    await metadataStore.put(metadata, id);
    return { id, name: metadata.name, isNew: true };
  });
}

/**
 * Reads the content stored under `id`, without verifying its checksum.
 * @param {string} id
 */
export async function readRawContent(id) {
  // A widget must not access the host page's storage.
  const content = isDownloadCacheEnabled()
    ? await runListTransaction("readonly", (_, contentStore) => contentStore.get(id))
    : undefined;
  if (content === undefined) throw createError("list-missing");
  return content instanceof Uint8Array ? content : new TextEncoder().encode(String(content));
}

/** @param {string} id */
export async function readVerifiedContent(id) {
  const content = await readRawContent(id);
  if (computeListId(content) !== id) throw createError("damaged-list");
  return content;
}

/**
 * @param {string} id
 * @param {string} name
 */
export function renameList(id, name) {
  return runListTransaction("readwrite", async (metadataStore) => {
    const metadata = await metadataStore.get(id);
    if (!isValidMetadata(metadata)) throw createError("list-missing");
    await metadataStore.put(
      { ...metadata, name: makeUniqueName(name, await getOtherListNames(metadataStore, id)) },
      id,
    );
  });
}

/** @param {string} id */
export function deleteList(id) {
  return runListTransaction("readwrite", async (metadataStore, contentStore) => {
    await metadataStore.delete(id);
    await contentStore.delete(id);
  });
}

/**
 * Calls `onChange` after any tab changes the lists.
 * @param {() => void} onChange
 * @returns {() => void} a function that unsubscribes
 */
export function watchLists(onChange) {
  const channel = openChannel(CHANGE_CHANNEL_NAME);
  channel?.addEventListener("message", () => onChange());
  return () => channel?.close();
}

/** Requests persistent storage, which exempts the site's data from eviction. The browser may deny it. */
export function requestPersistence() {
  navigator.storage?.persist?.().catch(() => undefined);
}
