// Cuts the release build's wasm into a main module and the splits that `lazy!` declares.
//
// wasm-split emits a chunk for each set of splits that share code, which is hundreds of chunks. They are downloaded in
// packs: a line of JSON with the length of each chunk, then the chunks. static/js/modules.js reads them.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { computeHash, REPOSITORY_ROOT, TOOL_ENVIRONMENT, WASM_OPT_FLAGS } from "./wasm.js";

/** @typedef {{ id: string, splits: string[] }} Chunk */

/** The splits that the screens with a download budget load. */
const BUDGETED_SPLIT_PATTERN = /^(site|locale_\w+|chain|hangman|hangman_play|hangman_pupil|names)$/;

/** A chunk of at least this size is a pack by itself. */
const SEPARATE_CHUNK_BYTES = 24_000;
/** A smaller group of chunks is not worth a request. */
const MIN_PACK_BYTES = 3000;

/** Higher levels make the gzipped modules no smaller. */
const OPTIMISATION_FLAGS = ["-O2", "--strip-producers", "--strip-target-features"];

const LINKED_MODULE_PATH = join(REPOSITORY_ROOT, "target/wasm32-unknown-unknown/release/app.wasm");

/** Contains the bindings `app.js`, the main module `app_bg.wasm`, the chunks and their packs. */
export const SPLIT_DIRECTORY = join(REPOSITORY_ROOT, "target/site-splits");

/** Captures the id, and the split of a chunk that is not shared. */
export const CHUNK_FILE_PATTERN = /^(chunk_\d+|split_(\w+))\.wasm$/;

/** The file that the main module imports its loaders from. */
const LINK_SCRIPT_PATH = join(SPLIT_DIRECTORY, "__wasm_split.js");
const PACK_INDEX_PATH = join(SPLIT_DIRECTORY, "packs.json");

/** @type {(program: string, args: string[]) => Promise<unknown>} */
const runTool = (program, args) => promisify(execFile)(program, args, { cwd: SPLIT_DIRECTORY, env: TOOL_ENVIRONMENT });

/**
 * Lists the chunks that wasm-split wrote. Its script names the splits of each shared chunk in a comment.
 * @returns {Chunk[]}
 */
function listChunks() {
  const sharedChunks = readFileSync(LINK_SCRIPT_PATH, "utf8").matchAll(/^\/\* (.+) \*\/\nconst __(chunk_\d+)/gm);
  const splitsById = new Map(Array.from(sharedChunks, ([, splits, id]) => [id, splits.split(", ")]));
  return readdirSync(SPLIT_DIRECTORY).flatMap((file) => {
    const [, id, split] = CHUNK_FILE_PATTERN.exec(file) ?? [];
    const splits = split ? [split] : splitsById.get(id);
    if (id && !splits) throw new Error(`${LINK_SCRIPT_PATH} names no split for ${file}`);
    return splits ? [{ id, splits }] : [];
  });
}

/** @param {string[]} files in `SPLIT_DIRECTORY` */
async function optimiseModules(files) {
  const pendingFiles = files.values();
  async function optimisePendingFiles() {
    for (const file of pendingFiles)
      await runTool("wasm-opt", [...OPTIMISATION_FLAGS, ...WASM_OPT_FLAGS, file, "--output", file]);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, optimisePendingFiles));
}

/**
 * Replaces the hash that ends each of wasm-bindgen's import names with a zero-padded counter, in the bindings and in the
 * main module. The hashes do not compress, and are downloaded three times. Lengths are unchanged, so the wasm stays valid.
 */
function renumberImports() {
  /** @type {Map<string, string[]>} */
  const hashesByPrefix = new Map();
  /** @type {(name: string, prefix: string, hash: string) => string} */
  function renumberImport(_, prefix, hash) {
    const hashes = [...new Set([...(hashesByPrefix.get(prefix) ?? []), hash])];
    hashesByPrefix.set(prefix, hashes);
    return prefix + String(hashes.indexOf(hash)).padStart(hash.length, "0");
  }
  for (const path of ["app.js", "app_bg.wasm"].map((file) => join(SPLIT_DIRECTORY, file))) {
    writeFileSync(path, readFileSync(path, "latin1").replace(/(__wbg_\w+_)([0-9a-f]{16})/g, renumberImport), "latin1");
  }
}

/**
 * Groups `chunks` into packs. Small chunks share a pack if the same budgeted splits need them, so that those splits
 * download almost nothing else.
 * @param {Chunk[]} chunks
 */
function groupIntoPacks(chunks) {
  /** @type {Map<string, (Chunk & { bytes: Buffer })[]>} */
  const chunksByPack = new Map();
  /** @type {(name: string, ...packChunks: (Chunk & { bytes: Buffer })[]) => unknown} */
  const addToPack = (name, ...packChunks) => chunksByPack.set(name, [...(chunksByPack.get(name) ?? []), ...packChunks]);
  for (const chunk of chunks) {
    const bytes = readFileSync(join(SPLIT_DIRECTORY, `${chunk.id}.wasm`));
    const isSeparate = bytes.length >= SEPARATE_CHUNK_BYTES || chunk.splits.length === 1;
    const budgetedSplits = chunk.splits.filter((split) => BUDGETED_SPLIT_PATTERN.test(split));
    addToPack(isSeparate ? chunk.id : ["shared", ...budgetedSplits].join("-"), { ...chunk, bytes });
  }
  for (const [name, packChunks] of [...chunksByPack].filter(([name]) => name.startsWith("shared-"))) {
    if (packChunks.reduce((sum, { bytes }) => sum + bytes.length, 0) >= MIN_PACK_BYTES) continue;
    chunksByPack.delete(name);
    addToPack("small", ...packChunks);
  }
  return Array.from(chunksByPack, ([name, packChunks]) => {
    const modules = packChunks.map(({ bytes }) => bytes);
    const header = Buffer.from(`${JSON.stringify(modules.map(({ length }) => length))}\n`);
    const splits = [...new Set(packChunks.flatMap((chunk) => chunk.splits))];
    return { name: `${name}.pack`, splits, content: Buffer.concat([header, ...modules]) };
  });
}

/**
 * Writes `<name>.gz`. Zopfli's output is about 6% smaller than zlib's, and further iterations gain little.
 * @param {string} name
 * @param {Buffer} content
 */
async function writeGzipped(name, content) {
  // Imported on demand, since the package installs a handler of uncaught exceptions.
  const { gzipAsync } = await import("@gfx/zopfli");
  writeFileSync(join(SPLIT_DIRECTORY, `${name}.gz`), await gzipAsync(content, { numiterations: 1 }));
}

/** Splits the module that cargo linked into `SPLIT_DIRECTORY`, unless that is up to date. */
export async function splitModule() {
  const inputs = [LINKED_MODULE_PATH, new URL(import.meta.url), new URL("wasm.js", import.meta.url)];
  const stampPath = join(
    SPLIT_DIRECTORY,
    `${computeHash(Buffer.concat(inputs.map((path) => readFileSync(path))))}.stamp`,
  );
  if (existsSync(stampPath)) return;
  rmSync(SPLIT_DIRECTORY, { recursive: true, force: true });
  mkdirSync(SPLIT_DIRECTORY);
  await runTool("wasm-split-cli", [LINKED_MODULE_PATH, "."]);
  const bindgenFlags = ["--target", "web", "--keep-lld-exports", "--no-demangle", "--omit-default-module-path"];
  await runTool("wasm-bindgen", [...bindgenFlags, "--out-dir", ".", "--out-name", "app", "main.wasm"]);
  renumberImports();
  const chunks = listChunks();
  await optimiseModules(["app_bg.wasm", ...chunks.map(({ id }) => `${id}.wasm`)]);
  await writeGzipped("app.wasm", readFileSync(join(SPLIT_DIRECTORY, "app_bg.wasm")));
  const packs = groupIntoPacks(chunks);
  for (const { name, content } of packs) await writeGzipped(name, content);
  writeFileSync(PACK_INDEX_PATH, JSON.stringify(packs.map(({ name, splits }) => ({ name, splits }))));
  // Replace wasm-split's loaders, which would fetch each chunk separately and unverified.
  const loaderNames = new Set(readFileSync(LINK_SCRIPT_PATH, "utf8").match(/__wasm_split_load_\w+/g));
  const aliases = Array.from(loaderNames, (name) => `confirmSplitLoaded as ${name}`);
  writeFileSync(LINK_SCRIPT_PATH, `export { ${aliases.join(", ")} } from "bukva:instance";\n`);
  writeFileSync(stampPath, "");
}

/** Returns the gzipped main module and packs that `splitModule` wrote. */
export function readSplitModule() {
  const readGzipped = (/** @type {string} */ name) => readFileSync(join(SPLIT_DIRECTORY, `${name}.gz`));
  /** @type {{ name: string, splits: string[] }[]} */
  const packs = JSON.parse(readFileSync(PACK_INDEX_PATH, "utf8"));
  return { main: readGzipped("app.wasm"), packs: packs.map((pack) => ({ ...pack, content: readGzipped(pack.name) })) };
}
