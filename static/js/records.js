// The records in IndexedDB, and what waits in localStorage to be merged into them.
// That is the journal of a tab that closed with uncommitted records, and the `bukva:<name>` slots of releases up to
// 069b0dd. web/src/platform/store describes the records.

import { normalizeRecord, openChannel, requestPersistence, runTransaction } from "./database.js";
import { accessLocalStorage } from "./local-storage.js";
import { HAS_GAMES_KEY } from "./preferences.js";

/** A database of its own, since an upgrade of the lists' database would lock out a tab of an earlier release. */
const SCHEMA = { name: "bukva-records", version: 1, stores: ["records"] };
const LEGACY_SLOT_PATTERN = /^bukva:(?!preferences$)(.+)/;
const JOURNAL_PREFIX = "bukva-journal ";

/**
 * @typedef {{ path: string, revision: number }} RawRecord
 * @typedef {{ path: string, expected: number[], record: RawRecord | null }} Write
 * @typedef {[key: string, text: string][]} LocalEntries
 */

/** @type {BroadcastChannel | undefined} */
let changeChannel;
let hasRequestedPersistence = false;

/** Resolves when the service worker finds no other tab. Without a service worker there is no way to tell. */
const onlyTabPromise = new Promise((resolve) => {
  if (globalThis.navigator?.serviceWorker?.controller) navigator.serviceWorker.addEventListener("message", resolve);
  else resolve(undefined);
});

/** @param {string[]} prefixes */
export function readRecords(prefixes) {
  return runTransaction(SCHEMA, "readonly", async (transaction) => {
    const store = transaction.objectStore("records");
    const ranges = prefixes.map((prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    return (await Promise.all(ranges.map((range) => store.getAll(range)))).flat().map(normalizeRecord);
  });
}

/**
 * Applies all of `writes`, or returns the stored record at each path whose revision is not expected.
 * @param {Write[]} writes
 */
export async function commitWrites(writes) {
  const conflicts = await runTransaction(SCHEMA, "readwrite", async (transaction) => {
    const store = transaction.objectStore("records");
    const storedRecords = await Promise.all(writes.map(({ path }) => store.get(path)));
    const mismatches = writes.flatMap(({ path, expected }, index) => {
      const stored = storedRecords[index] && { ...normalizeRecord(storedRecords[index]), path };
      return expected.includes(stored?.revision ?? 0) ? [] : [[path, stored]];
    });
    if (mismatches.length > 0) return mismatches;
    await Promise.all(writes.map(({ path, record }) => (record ? store.put(record, path) : store.delete(path))));
    return [];
  });
  if (conflicts.length === 0) changeChannel?.postMessage(writes.map(({ path }) => path));
  return conflicts;
}

/**
 * @param {(paths?: string[]) => void} onChange receives the paths that another tab wrote, if they are known
 * @param {() => Write[]} buildJournal returns the writes that are not committed
 */
export function watchRecords(onChange, buildJournal) {
  changeChannel = openChannel(SCHEMA.name);
  changeChannel?.addEventListener("message", ({ data }) => onChange(data));
  const journalKey = JOURNAL_PREFIX + Math.random();
  // A closing page's transactions are aborted, but localStorage is synchronous.
  function saveJournal() {
    const writes = buildJournal();
    if (writes.length > 0) accessLocalStorage((storage) => storage.setItem(journalKey, JSON.stringify(writes)));
    else removeJournal();
  }
  const removeJournal = () => accessLocalStorage((storage) => storage.removeItem(journalKey));
  addEventListener("pagehide", saveJournal);
  // A phone may discard a hidden page without `pagehide`.
  document.addEventListener("visibilitychange", () => (document.hidden ? saveJournal() : removeJournal()));
  addEventListener("pageshow", ({ persisted }) => persisted && onChange());
}

/** @param {boolean} isGame */
export function noteUserData(isGame) {
  if (!hasRequestedPersistence) requestPersistence();
  hasRequestedPersistence = true;
  if (isGame) accessLocalStorage((storage) => storage.setItem(HAS_GAMES_KEY, ""));
}

/** @returns {LocalEntries} the slots of earlier releases, and the journals of closed tabs */
function readPendingEntries() {
  const entries = accessLocalStorage((storage) => Object.entries(storage)) ?? [];
  return entries.filter(([key]) => LEGACY_SLOT_PATTERN.test(key) || key.startsWith(JOURNAL_PREFIX));
}

/** @param {LocalEntries} entries each is removed unless it has changed */
function removeEntries(entries) {
  for (const [key, text] of entries) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/**
 * Imports what is pending in localStorage, at once and whenever another tab adds to it. Resolves after the first time.
 * @param {(slots: LocalEntries, journals: string[]) => Promise<boolean>} importEntries resolves to whether it committed
 * @param {(slots: LocalEntries) => void} onSlotsRemoved
 */
export function watchLocalStorage(importEntries, onSlotsRemoved) {
  async function importPendingEntries() {
    const entries = readPendingEntries();
    const journals = entries.filter(([key]) => key.startsWith(JOURNAL_PREFIX));
    const slots = entries.filter(([key]) => !key.startsWith(JOURNAL_PREFIX));
    /** @type {LocalEntries} */
    const namedSlots = slots.map(([key, text]) => [key.replace(LEGACY_SLOT_PATTERN, "$1"), text]);
    const journalTexts = journals.map(([, text]) => text);
    if (entries.length === 0 || !(await importEntries(namedSlots, journalTexts))) return;
    removeEntries(journals);
    // A tab of an earlier release renders from the slots, so they stay while one may be open.
    onlyTabPromise.then(() => {
      removeEntries(slots);
      onSlotsRemoved(namedSlots.filter(([name]) => !(`bukva:${name}` in localStorage)));
    });
  }
  let importPromise = importPendingEntries();
  function scheduleImport() {
    // After a failure the entries stay pending.
    if (!document.hidden) importPromise = importPromise.then(importPendingEntries).catch(() => undefined);
  }
  addEventListener("storage", scheduleImport);
  document.addEventListener("visibilitychange", scheduleImport);
  return importPromise;
}
