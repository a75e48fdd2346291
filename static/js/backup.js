// Creates and restores a backup file of all lists, records and preferences. docs/formats.md describes the format.

import {
  computeListId,
  createError,
  getStoredLists,
  normalizeRecord,
  putList,
  readVerifiedContent,
} from "./database.js";

const FORMAT = "bukva-backup";
const VERSION = 2;
/** Below the maximum length of a string. */
const MAX_BACKUP_BYTES = 500 * 1024 * 1024;
const MAX_LIST_NAME_LENGTH = 1000;

/**
 * @param {unknown[]} records
 * @param {unknown} preferences
 * @returns {Promise<{ file: Blob, lists: number, corrupt: string[] }>}
 */
export async function createBackup(records, preferences) {
  const header = { format: FORMAT, version: VERSION, preferences, records };
  // Serialize each list separately: together they may exceed the maximum string length.
  const parts = [`${JSON.stringify(header).slice(0, -1)},"lists":[`];
  const corruptListNames = [];
  for (const { id, name, size, saved, isCorrupt } of await getStoredLists()) {
    const bytes = isCorrupt ? undefined : await readVerifiedContent(id).catch(() => undefined);
    if (!bytes) {
      corruptListNames.push(name);
      continue;
    }
    const list = { id, name, size, saved, content: new TextDecoder().decode(bytes) };
    parts.push(`${parts.length > 1 ? "," : ""}\n${JSON.stringify(list)}`);
  }
  return { file: new Blob([...parts, "]}\n"]), lists: parts.length - 1, corrupt: corruptListNames };
}

/** @param {Blob} file */
export async function isBackup(file) {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, 100).text());
}

/** @param {Blob} file */
async function readBackup(file) {
  if (!(await isBackup(file))) throw createError("not-a-backup");
  if (file.size > MAX_BACKUP_BYTES) throw createError("oversized-backup");
  const backup = await new Response(file).json().catch(() => undefined);
  if (Number(backup?.version) > VERSION) throw createError("later-backup");
  const { lists, records } = backup?.version === 1 ? { ...backup, records: [] } : (backup ?? {});
  if (!(backup?.version >= 1 && Array.isArray(lists) && Array.isArray(records))) throw createError("damaged-backup");
  // Version 1 has the text of each localStorage slot in `values`.
  const { preferences: preferencesText, ...slots } = backup.values ?? {};
  const slotPreferences = await new Response(preferencesText).json().catch(() => undefined);
  return { lists, records, slots, preferences: backup.preferences ?? slotPreferences?.data ?? null };
}

/**
 * Merges the lists of the backup `file` into IndexedDB. Returns the rest of its contents, which the page merges.
 * @param {Blob} file
 */
export async function restoreBackup(file) {
  const { lists, records, slots, preferences } = await readBackup(file);
  /** @type {{ added: number, known: number, corrupt: string[], unsaved: string[] }} */
  const result = { added: 0, known: 0, corrupt: [], unsaved: [] };
  for (const list of lists) {
    const name = typeof list?.name === "string" ? list.name : "?";
    try {
      const content = new TextEncoder().encode(typeof list?.content === "string" ? list.content : "");
      if (computeListId(content) !== list?.id || name.length > MAX_LIST_NAME_LENGTH) throw createError("damaged-list");
      const { isNew } = await putList(content, list.name, list.size, list.saved);
      result[isNew ? "added" : "known"] += 1;
    } catch (error) {
      const isCorrupt = error instanceof Error && error.name === "damaged-list";
      result[isCorrupt ? "corrupt" : "unsaved"].push(name.slice(0, MAX_LIST_NAME_LENGTH));
    }
  }
  const slotTexts = Object.entries(slots).map(([name, text]) => [name, typeof text === "string" ? text : ""]);
  return { ...result, records: records.map(normalizeRecord), slots: slotTexts, preferences };
}
