// Renders the home page at build time, by running the app's wasm on happy-dom in a worker thread. The Rust views are
// therefore the only source of its markup, texts and routes.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { CHUNK_FILE_PATTERN } from "./splits.js";
import { REPOSITORY_ROOT } from "./wasm.js";

/**
 * @typedef {object} AppBuild
 * @property {string} moduleDirectory contains app.js, app_bg.wasm and, for a release, the chunks
 * @property {string} outputDirectory the site being built
 * @property {Record<string, string>} hashedPaths maps each asset's name to its path in `outputDirectory`
 *
 * @typedef {{ language: string, html: string }} HomePage
 * @typedef {{ default: (options: object) => Promise<WebAssembly.Exports>, start: (root: unknown) => unknown }} AppBindings
 */

const RENDER_TIMEOUT_MS = 60_000;

/**
 * Returns the home page in each language that has a complete catalogue.
 * @param {AppBuild} build
 * @returns {Promise<HomePage[]>}
 */
export async function prerenderHomePages(build) {
  const worker = new Worker(new URL(import.meta.url), { workerData: build });
  const [pages] = await once(worker, "message");
  await worker.terminate();
  return pages;
}

/**
 * Exposes the classes and properties of a happy-dom window as globals, which is where web-sys looks for them.
 * @param {import("happy-dom").Window} window
 */
function installDomGlobals(window) {
  const descriptors = Object.getOwnPropertyDescriptors(window);
  for (const name of Object.keys(descriptors).filter((name) => !(name in globalThis))) {
    Object.defineProperty(globalThis, name, { get: () => Reflect.get(window, name), configurable: true });
  }
  Object.defineProperty(globalThis, "Window", { value: window.constructor });
  for (const name of ["self", "window"]) Object.defineProperty(globalThis, name, { value: window });
}

/**
 * Returns a replacement for any module of static/js. Assets are read from the build. Every other function returns a
 * promise that never settles, as if the browser had not replied yet.
 * @param {AppBuild} build
 * @param {(callbackIndex: number, callbackData: number) => void} confirmSplitLoaded
 */
function createHostModule({ outputDirectory, hashedPaths }, confirmSplitLoaded) {
  const implementations = {
    isSplitLoaded: () => true,
    loadSplit: async () => undefined,
    watchLocalStorage: async () => undefined,
    readRecords: async () => [],
    getAssetNames: () => Object.keys(hashedPaths),
    /** @param {string} name */
    async downloadAsset(name) {
      const content = readFileSync(join(outputDirectory, hashedPaths[name]));
      return hashedPaths[name].endsWith(".gz") ? gunzipSync(content) : content;
    },
  };
  return new Proxy(implementations, {
    get(target, name) {
      if (String(name).startsWith("__wasm_split_load_")) return confirmSplitLoaded;
      return Reflect.get(target, name) ?? (() => new Promise(() => undefined));
    },
  });
}

/**
 * Instantiates the app and all its chunks, with its JavaScript imports replaced by `createHostModule`.
 * @param {AppBuild} build
 * @returns {Promise<AppBindings>}
 */
async function instantiateApp(build) {
  const { outputFiles } = buildSync({
    stdin: { contents: readFileSync(join(build.moduleDirectory, "app.js")) },
    format: "cjs",
    logLevel: "error",
    write: false,
  });
  /** @type {(callbackIndex: number, callbackData: number) => void} */
  const confirmSplitLoaded = (callbackIndex, callbackData) =>
    /** @type {WebAssembly.Table} */ (wasmExports.__indirect_function_table).get(callbackIndex)(callbackData, true);
  // esbuild's interop copies a module's own properties, but keeps its prototype, so the proxy is the prototype.
  const requireModule = () => Object.create(createHostModule(build, confirmSplitLoaded));
  const module = { exports: /** @type {AppBindings} */ ({}) };
  new Function("module", "require", outputFiles[0].text)(module, requireModule);
  const readModule = (/** @type {string} */ file) => readFileSync(join(build.moduleDirectory, file));
  const wasmExports = await module.exports.default({ module_or_path: readModule("app_bg.wasm") });
  for (const file of readdirSync(build.moduleDirectory).filter((file) => CHUNK_FILE_PATTERN.test(file))) {
    await WebAssembly.instantiate(readModule(file), { __wasm_split: wasmExports });
  }
  return module.exports;
}

/**
 * Removes what depends on the date or the user's storage, and disables the controls that need the app.
 * @param {import("happy-dom").Element} root
 */
function removeDynamicContent(root) {
  for (const list of root.querySelectorAll(".agenda ul")) list.replaceChildren();
  for (const button of root.querySelectorAll(".switches button")) button.setAttribute("disabled", "");
  for (const element of root.querySelectorAll("[id]")) element.removeAttribute("id");
  root.querySelector("[aria-live]")?.remove();
}

/**
 * @param {AppBuild} build
 * @returns {Promise<HomePage[]>}
 */
async function renderHomePages(build) {
  const { Window } = await import("happy-dom");
  const window = new Window({ url: "http://localhost/" });
  const { document } = window;
  installDomGlobals(window);
  const { start } = await instantiateApp(build);
  const pages = [];
  const localesDirectory = join(REPOSITORY_ROOT, "web/locales");
  for (const language of readdirSync(localesDirectory)) {
    if (!existsSync(join(localesDirectory, language, "bukva.ftl"))) continue;
    const root = document.createElement("div");
    document.body.append(root);
    root.setAttribute("data-language", language);
    await start(root);
    const deadline = performance.now() + RENDER_TIMEOUT_MS;
    while (!root.querySelector(".game-card")) {
      if (performance.now() > deadline)
        throw new Error(`The app rendered no .game-card in "${language}": ${root.innerHTML}`);
      await sleep(1);
    }
    const snapshot = root.cloneNode(true);
    removeDynamicContent(snapshot);
    pages.push({ language, html: snapshot.innerHTML });
  }
  return pages;
}

if (!isMainThread) parentPort?.postMessage(await renderHomePages(workerData));
