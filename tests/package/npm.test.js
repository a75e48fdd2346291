// Tests the npm package after installing it in a project outside the checkout.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "../../tools/browser-paths.js";
import { REPOSITORY_ROOT } from "../../tools/build/wasm.js";
import { createStaticHandler, startServer } from "../../tools/serve.js";
import { createTemporaryDirectory, readDocumentedPrograms, repositoryUrl, runCommand } from "./support.js";

function createProject(...packages) {
  const directory = createTemporaryDirectory();
  cpSync(new URL("consumer", import.meta.url), directory, { recursive: true });
  const workbook = readFileSync(join(REPOSITORY_ROOT, "tests/cases/workbook.xlsx"));
  writeFileSync(join(directory, "workbook.js"), `export default [${workbook.join()}];`);
  writeFileSync(join(directory, "package.json"), '{ "private": true, "type": "module" }');
  runCommand(directory, "npm", "install", "--no-audit", "--no-fund", ...packages);
  return directory;
}

function runInNode(directory) {
  const program = 'import { playAll } from "./games.js"; console.log(JSON.stringify(await playAll()));';
  return JSON.parse(runCommand(directory, process.execPath, "--input-type=module", "--eval", program));
}

async function runInChromium(url) {
  const browser = await chromium.launch(getChromiumLaunchOptions());
  try {
    const page = await browser.newPage();
    const pageError = new Promise((_, reject) => page.on("pageerror", reject));
    await page.goto(url);
    return JSON.parse(
      await Promise.race([page.locator("output:not(:empty)").textContent({ timeout: 90_000 }), pageError]),
    );
  } finally {
    await browser.close();
  }
}

async function serveAndRunPage(directory, page) {
  const server = await startServer(createStaticHandler(directory, "/sub/"));
  return runInChromium(`${server.origin}/sub/${page}`).finally(server.close);
}

const tarballDirectory = createTemporaryDirectory();
const [{ filename }] = JSON.parse(
  runCommand(REPOSITORY_ROOT, "npm", "pack", "--json", "--pack-destination", tarballDirectory),
);
const projectDirectory = createProject(join(tarballDirectory, filename), "vite@8");
const vite = await import(pathToFileURL(createRequire(join(projectDirectory, "package.json")).resolve("vite")));
const nodeResults = runInNode(projectDirectory);

test("the tarball runs all three games in Node", () => {
  assert.deepEqual(nodeResults.candidates, ["jazz"]);
  assert.deepEqual(nodeResults.chain, ["Омск", "Курск", "Казань", "Новгород"]);
  assert.deepEqual(nodeResults.workbookWords, ["kettle", "pillow", "frying pan"]);
  assert.deepEqual(nodeResults.sweep, { hasLosses: true, hasProgress: true });
  assert.ok(nodeResults.isRepeatRefused && nodeResults.reply);
  assert.equal(new Set(nodeResults.names.filter((name) => name.endsWith("burg"))).size, 5);
});

test("the single-game entries return the same results as `bukva`", () => {
  const { familyNames, isForeignDictionaryRejected, ...gameResults } = nodeResults.entries;
  const { candidates, chain, names } = nodeResults;
  assert.deepEqual(gameResults, { candidates, chain, names });
  assert.ok(familyNames.includes("Virtanen"));
  assert.ok(isForeignDictionaryRejected);
});

test("the tarball installs the CLI", () => {
  writeFileSync(join(projectDirectory, "cities.txt"), "Омск\nКурск\nКазань\nНовгород\n");
  const runCli = (...args) => runCommand(projectDirectory, "npx", "--no", "--", "bukva", ...args);
  assert.deepEqual(JSON.parse(runCli("chain", "cities.txt", "--json")).longest.words, nodeResults.chain);
  assert.match(runCli("names", "towns-de-latin", "--count", "2", "--ends-with", "burg"), /^.+burg\n.+burg\n$/);
  assert.match(runCli("--version"), /^\d+\.\d+\.\d+\n$/);
});

test("a page without a bundler returns the same results as Node", async () => {
  assert.deepEqual(await serveAndRunPage(projectDirectory, "plain.html"), nodeResults);
});

test("a Vite build inlines no list, and returns the same results as Node", async () => {
  await vite.build({ root: projectDirectory, base: "./", logLevel: "error" });
  const assetDirectory = join(projectDirectory, "dist/assets");
  const assets = readdirSync(assetDirectory);
  const lists = readdirSync(join(projectDirectory, "node_modules/bukva/core/js/dist/lists"));
  const countLists = (files) => files.filter((file) => file.endsWith(".gz")).length;
  assert.equal(countLists(assets), countLists(lists));
  for (const script of assets.filter((file) => file.endsWith(".js"))) {
    assert.ok(!readFileSync(join(assetDirectory, script), "utf8").includes(";base64,"), script);
  }
  assert.deepEqual(await serveAndRunPage(join(projectDirectory, "dist"), "index.html"), nodeResults);
});

test("Vite's development server returns the same results as Node", async (context) => {
  const server = await vite.createServer({
    root: projectDirectory,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  context.after(() => server.close());
  await server.listen();
  assert.deepEqual(await runInChromium(server.resolvedUrls.local[0]), nodeResults);
});

test("the declarations type-check in strict mode and contain no `any`", () => {
  const tscPath = join(REPOSITORY_ROOT, "node_modules/typescript/bin/tsc");
  for (const [module, resolution] of [
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ]) {
    const options = [
      "--noEmit",
      "--strict",
      "--target",
      "es2022",
      "--module",
      module,
      "--moduleResolution",
      resolution,
    ];
    runCommand(projectDirectory, process.execPath, tscPath, ...options, "types.ts", "entry-types.ts");
  }
  const packageDirectory = join(projectDirectory, "node_modules/bukva");
  const declarations = readdirSync(packageDirectory, { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  assert.ok(declarations.length > 5);
  for (const file of declarations) {
    const code = readFileSync(join(packageDirectory, file), "utf8").replace(/\/\*.*?\*\/|".*?"/gs, "");
    assert.doesNotMatch(code, /\bany\b/, file);
  }
});

test("every JavaScript example in the docs exits successfully", () => {
  const programs = readDocumentedPrograms("js");
  assert.ok(programs.length >= 4);
  for (const [index, { page, code }] of programs.entries()) {
    const file = `${page.replace(/\W/g, "-")}-${index}.js`;
    writeFileSync(join(projectDirectory, file), code);
    runCommand(projectDirectory, process.execPath, file);
  }
});

test("installing from a git URL builds a package that returns the same results", (context) => {
  // The tarball has the optimised build, which would take several minutes to repeat in npm's clone.
  process.env.BUKVA_DEVELOPMENT = "1";
  context.after(() => delete process.env.BUKVA_DEVELOPMENT);
  assert.deepEqual(runInNode(createProject(`git+${repositoryUrl}`)), nodeResults);
});
