// Reads the bundled data files. They are distributed gzipped, since not every host compresses them.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { computeHash, REPOSITORY_ROOT } from "./wasm.js";

/** @param {Buffer} content */
function gzipWithCache(content) {
  const cacheDirectory = join(REPOSITORY_ROOT, "target/packed");
  const cachePath = join(cacheDirectory, computeHash(content));
  if (!existsSync(cachePath)) {
    mkdirSync(cacheDirectory, { recursive: true });
    writeFileSync(cachePath, gzipSync(content, { level: 9 }));
  }
  return readFileSync(cachePath);
}

/**
 * @param {string} staticDirectory the path of `static`
 * @param {"lists" | "maps"} subdirectory a directory in `static`
 * @returns {{ name: string, content: Buffer }[]} names such as `lists/ru-nouns.tsv`, with gzipped content
 */
export function readDataFiles(staticDirectory, subdirectory) {
  const files = readdirSync(join(staticDirectory, subdirectory)).filter((file) => /\.(tsv|txt)$/.test(file));
  return files.sort().map((file) => {
    const name = `${subdirectory}/${file}`;
    return { name, content: gzipWithCache(readFileSync(join(staticDirectory, name))) };
  });
}

/**
 * Splits the list `text` into a head and a tail, in the format of core/src/words/head.rs.
 * @param {string} text
 * @param {{ rowGaps: string, properties: Record<string, string> }} plan the content of a file in lists/heads
 */
function splitList(text, { rowGaps, properties }) {
  const lines = text.replace(/\n$/, "").split("\n");
  const headerIndex = lines.findIndex((line) => !line.startsWith("#"));
  const propertyLines = Object.entries(properties).map(([name, value]) => `#${name}\t${value}`);
  const head = [...lines.slice(0, headerIndex), ...propertyLines, lines[headerIndex]];
  const rows = lines.slice(headerIndex + 1);
  const headColumnCount = lines[headerIndex].replace(/\tspellings$/, "").split("\t").length;
  let rowIndex = -1;
  for (const gap of rowGaps.split(" ")) {
    rowIndex += Number(gap) + 1;
    const cells = rows[rowIndex].split("\t");
    const headRow = cells.slice(0, headColumnCount).join("\t").replace(/\t+$/, "");
    head.push(headRow);
    rows[rowIndex] = rows[rowIndex].slice(headRow.length);
  }
  return { head, tail: ["#bukva-tail 2", ...rows] };
}

/**
 * Returns the site's lists. One that has a plan in lists/heads is replaced by its head and its tail.
 * @param {string} staticDirectory the path of `static`
 * @returns {{ name: string, content: Buffer }[]} names such as `lists/ru-nouns.head.tsv`, with gzipped content
 */
export function readSiteLists(staticDirectory) {
  return readDataFiles(staticDirectory, "lists").flatMap((file) => {
    const listName = basename(file.name, ".tsv");
    const planPath = join(staticDirectory, "lists/heads", `${listName}.json`);
    if (!existsSync(planPath)) return [file];
    const plan = JSON.parse(readFileSync(planPath, "utf8"));
    const text = readFileSync(join(staticDirectory, file.name), "utf8");
    if (plan.listHash !== computeHash(text)) {
      console.warn(`${file.name} is not split, because ${planPath} is out of date. See tools/dictionaries/README.md.`);
      return [file];
    }
    return Object.entries(splitList(text, plan)).map(([part, lines]) => ({
      name: `lists/${listName}.${part}.tsv`,
      content: gzipWithCache(Buffer.from(`${lines.join("\n")}\n`)),
    }));
  });
}

/**
 * Returns the bundled dictionaries that lists/manifest.json declares.
 * @param {string} staticDirectory the path of `static`
 * @returns {{ name: string, title: Record<string, string>, language: string, defaultFor?: string[], daily?: string }[]}
 */
export function readDictionaryManifest(staticDirectory) {
  return JSON.parse(readFileSync(join(staticDirectory, "lists/manifest.json"), "utf8")).dictionaries;
}
