// Builds the npm library into core/js/dist.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { compileCatalogues } from "./catalogues.js";
import { readDataFiles } from "./data.js";
import { FULL_ENTRY, GAME_ENTRIES, generateEntryModules, writeGameEntry } from "./library-entries.js";
import { compileCrate, generateBindings, REPOSITORY_ROOT, runCommand } from "./wasm.js";

const WORKBOOK_MODULE = { name: "workbook", artifact: "bukva_workbook.wasm" };

const staticDirectory = join(REPOSITORY_ROOT, "static");
const generatedDirectory = join(REPOSITORY_ROOT, "target/library");
const outputDirectory = join(REPOSITORY_ROOT, "core/js/dist");

/** Writes the gzipped lists and their credits, and returns the names of the lists. */
function writeLists() {
  mkdirSync(join(outputDirectory, "lists"), { recursive: true });
  const names = readDataFiles(staticDirectory, "lists").map(({ name, content }) => {
    writeFileSync(join(outputDirectory, `${name}.gz`), content);
    return basename(name, ".tsv");
  });
  for (const creditPath of ["CREDITS.md", "licences"]) {
    cpSync(join(staticDirectory, "lists", creditPath), join(outputDirectory, "lists", creditPath), { recursive: true });
  }
  return names;
}

function writeCatalogues() {
  for (const [file, content] of Object.entries(compileCatalogues(join(REPOSITORY_ROOT, "core/src/messages")))) {
    writeFileSync(join(file.endsWith(".d.ts") ? generatedDirectory : outputDirectory, file), content);
  }
}

/**
 * Strips Rust examples, links and paths from the doc comments in `declarations`.
 * @param {string} declarations
 */
function stripRustNotation(declarations) {
  /** @param {string} name */
  const toCamelCase = (name) =>
    name[0].toLowerCase() + name.slice(1).replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return declarations
    .replace(/^ +\* (# Examples?\n +\*\n +\* )?```.*?```\n/gms, "")
    .replace(/\[([^\]\n]+)\]\([\w:]+\)/g, "$1")
    .replace(/\[(`[^`]+`)\]/g, "$1")
    .replace(/`(?:\w+::)+(\w+)`/g, (_, name) => `\`${toCamelCase(name)}\``)
    .replaceAll("`None`", "`undefined`");
}

/** Writes `generated.d.ts` with only the tsify types from wasm-bindgen's declarations. */
function writeTypes() {
  const wasmDeclarations = readFileSync(join(generatedDirectory, "wasm/bukva.d.ts"), "utf8");
  const types = ts
    .createSourceFile("bukva.d.ts", wasmDeclarations, ts.ScriptTarget.Latest, true)
    .statements.filter((statement) => ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement))
    .filter(({ name }) => !/^(Sync)?Init(Input|Output)$/.test(name.text))
    // wasm-bindgen emits them in link order, which differs between builds.
    .sort((left, right) => left.name.text.localeCompare(right.name.text, "en"))
    .map((statement) => statement.getFullText().replace(/^\/\* [te]slint.*\n/gm, ""));
  const text = `${stripRustNotation(types.join("")).trim()}\n`;
  for (const directory of [outputDirectory, generatedDirectory]) writeFileSync(join(directory, "generated.d.ts"), text);
}

/** @param {string} name */
function copyWasmModule(name) {
  for (const file of [`wasm/${name}.js`, `wasm/${name}_bg.wasm`]) {
    cpSync(join(generatedDirectory, file), join(outputDirectory, file));
  }
}

/**
 * Writes the wasm of `entry`, its bindings and its list index.
 * @param {import("./library-entries.js").Entry} entry
 * @param {string[]} listNames
 */
function writeEntryAssets(entry, listNames) {
  copyWasmModule(entry.name);
  for (const [file, content] of Object.entries(generateEntryModules(entry, listNames))) {
    // The declarations of the wasm's exports are private, so only tsc reads them.
    const parentDirectories = [
      ...(file === "bindings.d.ts" ? [] : [outputDirectory]),
      ...(entry === FULL_ENTRY && file.endsWith(".d.ts") ? [generatedDirectory] : []),
    ];
    for (const parentDirectory of parentDirectories) {
      mkdirSync(join(parentDirectory, entry.directory), { recursive: true });
      writeFileSync(join(parentDirectory, entry.directory, file), content);
    }
  }
}

const entries = [FULL_ENTRY, ...GAME_ENTRIES];
const artifactDirectory = await compileCrate("bukva-js");
await Promise.all(
  [...entries, WORKBOOK_MODULE].map(({ name, artifact }) =>
    generateBindings({
      input: join(artifactDirectory, artifact),
      outputDirectory: join(generatedDirectory, "wasm"),
      name,
      optimisation: "-O3",
    }),
  ),
);
rmSync(outputDirectory, { recursive: true, force: true });
const listNames = writeLists();
for (const entry of entries) writeEntryAssets(entry, listNames);
copyWasmModule(WORKBOOK_MODULE.name);
writeCatalogues();
writeTypes();
await runCommand(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "core/js"]);
for (const entry of GAME_ENTRIES) writeGameEntry(entry, outputDirectory);
