// Compiles the message catalogues of the core into modules of the npm package.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** The sections that go into a module of their own, which `bukva/names` does not import. */
const GAME_SECTION = /^# (Word chain|Hangman)/;
const APP_SECTION = /^# App/;

/**
 * Returns the templates of the sections that satisfy `isIncluded`, by language and key.
 * @param {string} directory The directory of the `<tag>.txt` files.
 * @param {(section: string) => boolean} isIncluded
 * @returns {Record<string, Record<string, string>>}
 */
function readCatalogues(directory, isIncluded) {
  const readTemplates = (/** @type {string} */ file) => {
    const sections = readFileSync(join(directory, file), "utf8").split(/^(?=# )/m);
    const lines = sections
      .filter(isIncluded)
      .join("")
      .matchAll(/^([^#\n]+?) = (.*)$/gm);
    return Array.from(lines).flatMap(([, keys, template]) => keys.split(", ").map((key) => [key, template]));
  };
  const files = readdirSync(directory).filter((file) => file.endsWith(".txt"));
  return Object.fromEntries(
    files.sort().map((file) => [basename(file, ".txt"), Object.fromEntries(readTemplates(file))]),
  );
}

/**
 * Returns the modules and their declarations, by file name. The declarations list each key's placeholders, so that tsc
 * rejects an unknown key or a missing argument.
 * @param {string} directory The directory of the `<tag>.txt` files.
 */
export function compileCatalogues(directory) {
  const catalogues = readCatalogues(directory, (section) => !GAME_SECTION.test(section) && !APP_SECTION.test(section));
  const gameCatalogues = readCatalogues(directory, (section) => GAME_SECTION.test(section));
  const members = Object.entries(catalogues.en).map(([key, template]) => {
    const names = Array.from(template.matchAll(/\{(\w+)/g), ([, name]) => `"${name}"`);
    return `  "${key}": ${names.join(" | ") || "never"};\n`;
  });
  const tags = Object.keys(catalogues).map((tag) => `"${tag}"`);
  const type = `Record<${tags.join(" | ")}, Record<string, string>>`;
  return {
    "catalogues.js": `export const CATALOGUES = ${JSON.stringify(catalogues, null, 2)};\n`,
    "catalogues.d.ts": `export interface Placeholders {\n${members.join("")}}\nexport declare const CATALOGUES: ${type};\n`,
    "game-catalogues.js": `export const GAME_CATALOGUES = ${JSON.stringify(gameCatalogues, null, 2)};\n`,
    "game-catalogues.d.ts": `export declare const GAME_CATALOGUES: ${type};\n`,
  };
}
