// Loads the links, stored values and saved games of each release, from one JSON file per release commit.

import { readdirSync, readFileSync } from "node:fs";

/**
 * @typedef {{ link: string, shows: string }} Link
 * @typedef {{ id: string, name: string, size: number, saved: number, content: string }} List
 * @typedef {{ values: Record<string, string>, lists: List[] }} Backup
 * @typedef {{ save: object, state: object }} Save
 * @typedef {{ links: Link[], backup: Backup, stored: Link[], saves: { chain: Save, hangman: Save } }} Release
 */

/** @type {(Release & { commit: string })[]} */
export const RELEASES = readdirSync(new URL(".", import.meta.url))
  .filter((file) => /^[0-9a-f]{7}\.json$/.test(file))
  .map((file) => ({ commit: file.slice(0, 7), ...JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8")) }));

if (RELEASES.length === 0) throw new Error("tests/released contains no <commit>.json file.");
