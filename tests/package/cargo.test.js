// Tests bukva-core as a dependency of another crate.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REPOSITORY_ROOT } from "../../tools/build/wasm.js";
import { createTemporaryDirectory, readDocumentedPrograms, repositoryUrl, runCommand } from "./support.js";

test("bukva-core as a git dependency runs the documented examples, and without workbooks depends on no wasm crate", () => {
  const crateDirectory = createTemporaryDirectory();
  const manifest = `package = { name = "consumer", edition = "2024" }
dependencies.bukva-core = { git = "${repositoryUrl}" }`;
  writeFileSync(join(crateDirectory, "Cargo.toml"), manifest);
  mkdirSync(join(crateDirectory, "src/bin"), { recursive: true });
  const programs = readDocumentedPrograms("rust");
  assert.ok(programs.length > 0);
  for (const [index, { code }] of programs.entries())
    writeFileSync(join(crateDirectory, `src/bin/example${index}.rs`), code);
  for (const index of programs.keys()) runCommand(crateDirectory, "cargo", "run", "--bin", `example${index}`);

  writeFileSync(join(crateDirectory, "Cargo.toml"), manifest.replace(/ }$/, ", default-features = false }"));
  const dependencies = runCommand(crateDirectory, "cargo", "tree", "--target", "all", "--prefix", "none");
  assert.match(dependencies, /^bukva-core /m);
  assert.doesNotMatch(dependencies, /wasm|js-sys|web-sys|getrandom/);
});

test("cargo package succeeds without workbooks, and includes the licence files", () => {
  const packageArguments = ["package", "--package", "bukva-core", "--allow-dirty", "--locked"];
  assert.match(
    runCommand(REPOSITORY_ROOT, "cargo", ...packageArguments, "--list"),
    /LICENSE-APACHE\nLICENSE-MIT\nREADME.md\n/,
  );
  runCommand(REPOSITORY_ROOT, "cargo", ...packageArguments, "--no-default-features");
});
