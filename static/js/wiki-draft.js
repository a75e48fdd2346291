// Persists unfinished imports batch by batch in IndexedDB, so that they survive a reload or a closed tab.
// An import's cursor is stored under `place:<id>`, and its batches under `[id, count]`.

import { runTransaction } from "./database.js";

const DRAFTS_SCHEMA = { name: "bukva-import", version: 1, stores: ["draft"] };
/** Key of the cursor of the first release's single import. Also the prefix of every cursor key. */
const LEGACY_CURSOR_KEY = "place";

/**
 * @typedef {[title: string, length: number][]} Articles
 *
 * @typedef {object} ImportCursor the traversal state of an import
 * @property {number} id the first component of its batch keys
 * @property {string} api
 * @property {number} depth
 * @property {{ title: string, depth: number, next: Record<string, string> }[]} queue breadth-first, so depths are minimal
 * @property {Set<string>} queued the visited set, since categories can form cycles
 * @property {number} pagesSeen
 * @property {number} pagesExpected
 *
 * @typedef {{ cursor: ImportCursor, articles: Map<string, number> }} Draft
 * @typedef {{ place: ImportCursor, count: number }} StoredCursor `place` is the stored name of the cursor
 * @typedef {import("./database.js").Store<"draft", "readwrite">} WritableDrafts
 */

/**
 * @template {IDBTransactionMode} Mode
 * @template T
 * @param {Mode} mode
 * @param {(drafts: import("./database.js").Store<"draft", Mode>) => Promise<T>} callback
 */
const runDraftTransaction = (mode, callback) =>
  runTransaction(DRAFTS_SCHEMA, mode, (transaction) => callback(transaction.objectStore("draft")));

/** @param {number} id */
const getCursorKey = (id) => `place:${id}`;

/**
 * @param {number} id
 * @param {number} count
 */
const getBatchKeyRange = (id, count) => IDBKeyRange.bound([id, 0], [id, count]);

/**
 * @param {WritableDrafts} drafts
 * @param {number} id
 */
async function deleteDraftRecords(drafts, id) {
  if ((await drafts.get(LEGACY_CURSOR_KEY))?.place?.id === id) await drafts.delete(LEGACY_CURSOR_KEY);
  await drafts.delete(getCursorKey(id));
  await drafts.delete(getBatchKeyRange(id, Number.POSITIVE_INFINITY));
}

/**
 * Stores the current state of an import.
 * @param {Draft} draft
 * @param {Articles} batch the articles added since the last write
 * @returns {Promise<boolean>} whether the write succeeded
 */
export async function storeDraft({ cursor, articles }, batch) {
  const count = articles.size;
  try {
    await runDraftTransaction("readwrite", async (drafts) => {
      const storedCount = (await drafts.get(getCursorKey(cursor.id)))?.count ?? 0;
      // Another tab has stored more articles for the same import.
      if (storedCount > count) return;
      // After a failed write, or a change by another tab, the batch alone would leave a gap.
      const isContiguous = storedCount > 0 && storedCount + batch.length === count;
      if (!isContiguous) await deleteDraftRecords(drafts, cursor.id);
      const articlesToWrite = isContiguous ? batch : [...articles];
      if (articlesToWrite.length > 0) await drafts.put(articlesToWrite, [cursor.id, count]);
      await drafts.put({ place: cursor, count }, getCursorKey(cursor.id));
    });
    return true;
  } catch {
    return false;
  }
}

/** @returns {Promise<Draft[]>} the imports with no missing batch; empty if storage is blocked */
export async function loadDrafts() {
  try {
    // Check first: opening the database would create it, and use quota, for users who never import.
    const databases = await indexedDB.databases?.();
    if (databases?.every(({ name }) => name !== DRAFTS_SCHEMA.name)) return [];
    return await runDraftTransaction("readonly", async (drafts) => {
      /** @type {StoredCursor[]} */
      const storedCursors = await drafts.getAll(IDBKeyRange.bound(LEGACY_CURSOR_KEY, `${LEGACY_CURSOR_KEY}\uffff`));
      const completeDrafts = [];
      for (const { place: cursor, count } of storedCursors) {
        /** @type {Articles[]} */
        const batches = await drafts.getAll(getBatchKeyRange(cursor.id, count));
        const articles = new Map(batches.flat());
        if (count > 0 && articles.size === count) completeDrafts.push({ cursor, articles });
      }
      return completeDrafts;
    });
  } catch {
    return [];
  }
}

/** @param {number} id */
export function deleteDraft(id) {
  // Errors are ignored: blocked storage has nothing to delete.
  return runDraftTransaction("readwrite", (drafts) => deleteDraftRecords(drafts, id)).catch(() => undefined);
}
