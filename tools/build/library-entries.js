// Writes the entries of the npm package. The modules in core/js/ts/bound import a wasm instance from `./bindings.js`
// and the list URLs from `./lists.js`. A single-game entry is a copy of its modules, with its own versions of those two.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { readDictionaryManifest } from "./data.js";
import { REPOSITORY_ROOT } from "./wasm.js";

/**
 * @typedef {object} Entry
 * @property {string} name the base name of its files in dist/wasm
 * @property {string} artifact the wasm file that cargo writes
 * @property {string} directory the directory of its modules in dist
 * @property {RegExp} [excludedLists] the bundled lists that only another game uses
 */

/** @type {Entry} */
export const FULL_ENTRY = { name: "bukva", artifact: "bukva_js.wasm", directory: "bound" };

/** @type {Entry[]} */
export const GAME_ENTRIES = [
  { name: "names", artifact: "bukva_names.wasm", directory: "names", excludedLists: /^(clues|daily)-/ },
  { name: "hangman", artifact: "bukva_hangman.wasm", directory: "hangman", excludedLists: /^people-/ },
  { name: "chain", artifact: "bukva_chain.wasm", directory: "chain", excludedLists: /^(clues|daily|people)-/ },
];

const SOURCE_DIRECTORY = join(REPOSITORY_ROOT, "core/js/ts", FULL_ENTRY.directory);
const GENERATED_MODULES = ["bindings", "lists"];

/**
 * Returns the generated modules of `entry` and their declarations, by file name. Each URL is a literal, so that
 * bundlers can resolve it statically. Without `?no-inline`, Vite copies every list under 4 KiB into the script.
 * @param {Entry} entry
 * @param {string[]} allListNames
 */
export function generateEntryModules({ name, excludedLists }, allListNames) {
  const includedNames = allListNames.filter((list) => !excludedLists?.test(list));
  /** A daily list has the answers of future days, so it is not among `bundledLists`, and only `dailyWord` loads it. */
  const dailyNames = includedNames.filter((list) => list.startsWith("daily-"));
  const listNames = includedNames.filter((list) => !dailyNames.includes(list));
  /** The towns have their own table, so that a page that loads only towns is bundled without the other URLs. */
  const townNames = listNames.filter((list) => list.startsWith("towns-"));
  const otherNames = listNames.filter((list) => !townNames.includes(list));
  const formatLocations = (/** @type {string[]} */ names) =>
    names.map((list) => `  "${list}": () => new URL("../lists/${list}.tsv.gz?no-inline", import.meta.url),\n`).join("");
  const manifest = JSON.parse(readFileSync(join(REPOSITORY_ROOT, "static/lists/cultures.json"), "utf8"));
  const countryPeople = listNames.some((list) => list.startsWith("people-")) ? manifest.people : [];
  const dictionaries = readDictionaryManifest(join(REPOSITORY_ROOT, "static"));
  const titles = Object.fromEntries(dictionaries.map((dictionary) => [dictionary.name, dictionary.title]));
  const reexports = `export * from "../wasm/${name}.js";\nexport { default as instantiate } from "../wasm/${name}.js";\n`;
  return {
    "bindings.js": `${reexports}export const getWasmUrl = () => new URL("../wasm/${name}_bg.wasm", import.meta.url);\n`,
    "bindings.d.ts": `${reexports}export declare function getWasmUrl(): URL;\n`,
    "lists.js": `export const townLocations = {\n${formatLocations(townNames)}};
export const locations = /* @__PURE__ */ Object.assign({\n${formatLocations(otherNames)}}, townLocations);
export const dailyLocations = {\n${formatLocations(dailyNames)}};
export const dictionaryTitles = ${JSON.stringify(titles)};
export const countryPeople = ${JSON.stringify(countryPeople)};
`,
    "lists.d.ts": `export type BundledList = ${listNames.map((list) => `"${list}"`).join(" | ")};
export declare const locations: Readonly<Record<BundledList, () => URL>>;
export declare const townLocations: Readonly<Record<Extract<BundledList, \`towns-\${string}\`>, () => URL>>;
export declare const dailyLocations: Readonly<Record<"daily-en" | "daily-ru", () => URL>>;
export declare const dictionaryTitles: Readonly<Record<string, { en: string; ru: string }>>;
export declare const countryPeople: readonly { countries: string; latin: string; ru?: string }[];
`,
  };
}

/**
 * Returns `rootModule` and the modules in `SOURCE_DIRECTORY` that it imports, directly or not.
 * @param {string} rootModule a file name without its extension
 */
function collectModules(rootModule) {
  const modules = new Set([rootModule]);
  for (const module of modules) {
    const { importedFiles } = ts.preProcessFile(readFileSync(join(SOURCE_DIRECTORY, `${module}.ts`), "utf8"));
    for (const { fileName } of importedFiles) {
      const importedModule = basename(fileName, ".js");
      if (fileName.startsWith("./") && !GENERATED_MODULES.includes(importedModule)) modules.add(importedModule);
    }
  }
  return modules;
}

/**
 * Copies the modules of the single-game `entry` from tsc's output, and writes its `index.js` and `node.js`.
 * @param {Entry} entry
 * @param {string} outputDirectory
 */
export function writeGameEntry({ name, directory }, outputDirectory) {
  const entryDirectory = join(outputDirectory, directory);
  mkdirSync(entryDirectory, { recursive: true });
  const rootModule = `${name}-entry`;
  for (const module of collectModules(rootModule)) {
    for (const extension of [".js", ".d.ts"]) {
      const copyName = module === rootModule ? "index" : module;
      copyFileSync(
        join(outputDirectory, FULL_ENTRY.directory, module + extension),
        join(entryDirectory, copyName + extension),
      );
    }
  }
  writeFileSync(join(entryDirectory, "node.js"), 'import "../node-files.js";\nexport * from "./index.js";\n');
}
