// Trunk's post_build hook: assembles the site from Trunk's index.html and wasm module. Entry points keep their names;
// every other file name includes a content hash.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { lookup } from "mrmime";
import { isOnDemandPack } from "../../static/js/on-demand.js";
import { readDataFiles, readDictionaryManifest, readSiteLists } from "./data.js";
import { addMetadata, parseSiteUrl, readPages, renderSitemap } from "./pages.js";
import { prerenderHomePages } from "./prerender.js";
import { readSplitModule, SPLIT_DIRECTORY, splitModule } from "./splits.js";
import { computeHash, REPOSITORY_ROOT } from "./wasm.js";

// Tests run this script without Trunk, to build a site from other sources and the wasm of an earlier `--profile` build.
const { values: options } = parseArgs({
  options: { from: { type: "string" }, to: { type: "string" }, profile: { type: "string" } },
});
const isRelease = (options.profile ?? process.env.TRUNK_PROFILE) === "release";
const stagingDirectory = process.env.TRUNK_STAGING_DIR;
const staticDirectory = options.from ?? join(REPOSITORY_ROOT, "static");
const outputDirectory = options.to ?? stagingDirectory ?? "";
if (!outputDirectory) throw new Error("Neither --to nor TRUNK_STAGING_DIR is set. Build the site with `make site`.");

/** `trunk serve` injects an auto-reload script into index.html. */
const isLive = Boolean(
  stagingDirectory && readFileSync(join(stagingDirectory, "index.html"), "utf8").includes("__TRUNK_ADDRESS__"),
);
/** A service worker would cache every rebuild of `trunk serve`. */
const HAS_SERVICE_WORKER = !isLive;

/** A copy of Trunk's output, in a separate directory for each kind of build. The type checker reads it. */
const trunkOutputDirectory = join(
  REPOSITORY_ROOT,
  "target",
  isLive ? "site-live" : isRelease ? "site-release" : "site",
);
if (stagingDirectory) {
  rmSync(trunkOutputDirectory, { recursive: true, force: true });
  cpSync(stagingDirectory, trunkOutputDirectory, { recursive: true });
  for (const file of readdirSync(stagingDirectory)) rmSync(join(stagingDirectory, file), { recursive: true });
}

if (stagingDirectory && isRelease) await splitModule();
/** Contains `app.js` and `app_bg.wasm`. */
const moduleDirectory = isRelease ? SPLIT_DIRECTORY : trunkOutputDirectory;

/** The scripts that the wasm calls in a worker. */
const WORKER_MODULES = ["backup", "database", "download", "instance", "pause"];

/** @type {Record<string, string>} Maps each asset's name to its hashed path. */
const hashedPaths = {};

/**
 * @param {string} path
 * @param {string | Uint8Array} content
 */
function writeOutputFile(path, content) {
  mkdirSync(dirname(join(outputDirectory, path)), { recursive: true });
  writeFileSync(join(outputDirectory, path), content);
}

/**
 * Writes an asset under a name with its content hash, which static/js/verify.js checks after download. The hash is of
 * the uncompressed content, since a host may decompress the file.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function writeHashedAsset(name, content, { isPacked = false } = {}) {
  const hash = computeHash(isPacked ? gunzipSync(content) : content);
  const path = `assets/${basename(name).replace(".", `.${hash}.`)}${isPacked ? ".gz" : ""}`;
  hashedPaths[name] = path;
  writeOutputFile(path, content);
  return path;
}

/**
 * @param {string} entry relative to `static`
 * @param {Record<string, unknown>} [constants] see static/js/globals.d.ts
 */
function bundleEntryPoint(entry, constants = {}) {
  const scriptAliases = readdirSync(join(staticDirectory, "js")).map((file) => {
    const name = basename(file, ".js");
    const isExcluded = entry === "js/worker.js" && !WORKER_MODULES.includes(name);
    return [`bukva:${name}`, join(staticDirectory, "js", isExcluded ? "page-only.cjs" : file)];
  });
  const { outputFiles } = buildSync({
    absWorkingDir: REPOSITORY_ROOT,
    entryPoints: [join(staticDirectory, entry)],
    alias: { ...Object.fromEntries(scriptAliases), "bukva:app-wasm": join(moduleDirectory, "app.js") },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    format: "esm",
    charset: "utf8",
    minify: isRelease,
    // The wasm-bindgen output has a duplicate key for a module that it imports from twice.
    logOverride: { "duplicate-object-key": "silent" },
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * Replaces each `%name%` with that file's hashed path.
 * @param {string} text
 * @param {string} [rootPrefix] the relative path from the file's directory to the site root
 */
function substituteAssetPaths(text, rootPrefix = "") {
  return text.replace(/%([\w./-]+\.\w+)%/g, (placeholder, name) => {
    if (!hashedPaths[name]) throw new Error(`${placeholder} names a file that is not built`);
    return rootPrefix + hashedPaths[name];
  });
}

/** @param {string} file relative to `static` */
const readSourceFile = (file) => readFileSync(join(staticDirectory, file), "utf8");

for (const { name, content } of [...readSiteLists(staticDirectory), ...readDataFiles(staticDirectory, "maps")]) {
  writeHashedAsset(name, content, { isPacked: true });
}
writeHashedAsset("cues.js", bundleEntryPoint("js/cues.js"));

/** @param {boolean} isPeople whether to index the lists of personal names, or all other assets */
function buildAssetIndex(isPeople) {
  const assets = Object.entries(hashedPaths).filter(([name]) => name.startsWith("lists/people-") === isPeople);
  return Object.fromEntries(assets.map(([name, path]) => [name, basename(path)]));
}
// Every screen downloads `ASSETS`, and only worlds need the many lists of personal names.
writeHashedAsset("lists/people.json", gzipSync(JSON.stringify(buildAssetIndex(true))), { isPacked: true });
const ASSETS = buildAssetIndex(false);

const { main, packs } = isRelease
  ? readSplitModule()
  : { main: readFileSync(join(moduleDirectory, "app_bg.wasm")), packs: [] };
const MAIN_MODULE = basename(writeHashedAsset("app.wasm", main, { isPacked: isRelease }));
const PACKS = packs.map(({ name, splits, content }) => ({
  file: basename(writeHashedAsset(name, content, { isPacked: true })),
  splits,
}));

const STYLES = bundleEntryPoint("styles/index.css");
writeHashedAsset("styles.css", STYLES);
for (const icon of readdirSync(join(staticDirectory, "icons"))) {
  writeHashedAsset(`icons/${icon}`, readFileSync(join(staticDirectory, "icons", icon)));
}

const DEFAULT_DICTIONARIES = readDictionaryManifest(staticDirectory).flatMap(({ name, language, defaultFor }) =>
  defaultFor?.length ? [{ name, language, defaultFor }] : [],
);
const WORKER_SCRIPT = basename(writeHashedAsset("worker.js", bundleEntryPoint("js/worker.js", { ASSETS })));
const pageConstants = { ASSETS, MAIN_MODULE, PACKS, WORKER_SCRIPT };
writeHashedAsset(
  "app.js",
  bundleEntryPoint("js/app.js", { ...pageConstants, DEFAULT_DICTIONARIES, HAS_SERVICE_WORKER }),
);
const WIDGETS_SCRIPT = writeHashedAsset("widgets.js", bundleEntryPoint("js/widgets.js", { ...pageConstants, STYLES }));

// Classic scripts, so that they block rendering. The function keeps their names out of the global scope.
for (const name of ["shell.js", "article.js"]) {
  writeHashedAsset(name, `(()=>{"use strict";${bundleEntryPoint(`js/${name}`, { HAS_SERVICE_WORKER })}})()`);
}
writeHashedAsset("frame.js", bundleEntryPoint("js/frame.js"));
writeHashedAsset("post.css", bundleEntryPoint("examples/post.css"));

const siteUrl = parseSiteUrl(process.env.SITE_URL);
const homePages = await prerenderHomePages({ moduleDirectory, outputDirectory, hashedPaths });
const pages = readPages(staticDirectory, readFileSync(join(trunkOutputDirectory, "index.html"), "utf8"), homePages);
if (siteUrl) writeOutputFile("sitemap.xml", renderSitemap(pages, siteUrl));

/** @param {import("./pages.js").Page} page */
function renderPage(page) {
  const picture = `previews/${page.picture}`;
  const picturePath = writeHashedAsset(picture, readFileSync(join(staticDirectory, picture)));
  return substituteAssetPaths(
    addMetadata(page, { pages, address: siteUrl, picturePath }),
    page.path.includes("/") ? "../" : "",
  );
}

const entryPoints = Object.entries({
  ...Object.fromEntries(pages.map((page) => [page.path, renderPage(page)])),
  "embed.html": substituteAssetPaths(readSourceFile("embed.html")),
  "embed.js": bundleEntryPoint("js/embed.js", { WIDGETS_SCRIPT }),
  "manifest.webmanifest": substituteAssetPaths(readSourceFile("manifest.webmanifest")),
});
for (const [path, text] of entryPoints) writeOutputFile(path, text);

for (const creditsPath of ["CREDITS.md", "licences"]) {
  cpSync(join(staticDirectory, "lists", creditsPath), join(outputDirectory, creditsPath), { recursive: true });
}

if (HAS_SERVICE_WORKER) {
  // Preview images are fetched only by other sites, so they are not cached.
  const files = Object.entries(hashedPaths).filter(([name]) => !name.startsWith("previews/"));
  const isData = (/** @type {string} */ name) => name.startsWith("lists/") || isOnDemandPack(name);
  const RELEASE = {
    id: computeHash(JSON.stringify([hashedPaths, entryPoints])),
    shell: files.filter(([name]) => !isData(name)).map(([, path]) => path),
    data: files.filter(([name]) => isData(name)).map(([, path]) => path),
    entryPoints: Object.fromEntries(entryPoints.map(([path, text]) => [path, { type: lookup(path), text }])),
  };
  writeOutputFile("sw.js", bundleEntryPoint("offline/sw.js", { RELEASE }));
}
