// Compiles the library's crate to wasm and generates its JavaScript bindings. Trunk does the same for the site.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY_ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");

/** A development build skips the release profile and wasm-opt. npm's `prepare` script can take only the variable. */
const isDevelopment = process.argv.includes("--dev") || process.env.BUKVA_DEVELOPMENT === "1";

const WASM_TARGET = "wasm32-unknown-unknown";
const PATH = [join(REPOSITORY_ROOT, ".tools/bin"), join(REPOSITORY_ROOT, ".tools/rust/bin"), process.env.PATH].join(
  delimiter,
);
/** Limiting inlining, and making similar functions adjacent, both make the gzipped wasm smaller. */
const SIZE_FLAGS = [
  "--one-caller-inline-max-function-size=20",
  "--zero-filled-memory",
  "--reorder-functions-by-name",
  "--strip-debug",
];
const WASM_FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
export const WASM_OPT_FLAGS = [...SIZE_FLAGS, ...WASM_FEATURES.map((feature) => `--enable-${feature}`)];
export const TOOL_ENVIRONMENT = { ...process.env, PATH };

/**
 * Runs `program` with its output redirected to stderr, since `npm pack --json` runs the build and prints JSON to
 * stdout.
 * @param {string} program
 * @param {string[]} args
 */
export async function runCommand(program, args) {
  const child = spawn(program, args, { cwd: REPOSITORY_ROOT, env: TOOL_ENVIRONMENT, stdio: ["ignore", 2, 2] });
  const [exitCode, signal] = await once(child, "close");
  if (exitCode !== 0) throw new Error(`Command failed (${signal ?? exitCode}): ${program} ${args.join(" ")}`);
}

/** @param {string | Uint8Array} content */
export function computeHash(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/**
 * @param {string} crate
 * @returns {Promise<string>} cargo's output directory
 */
export async function compileCrate(crate) {
  const profileFlags = isDevelopment ? [] : ["--release"];
  await runCommand("cargo", [
    "build",
    "--target",
    WASM_TARGET,
    "--target-dir",
    "target",
    "--package",
    crate,
    ...profileFlags,
  ]);
  return join(REPOSITORY_ROOT, "target", WASM_TARGET, isDevelopment ? "debug" : "release");
}

/**
 * Writes `<name>.js`, `<name>.d.ts` and `<name>_bg.wasm`, unless they are up to date.
 * @param {{ input: string, outputDirectory: string, name: string, optimisation: string }} module
 */
export async function generateBindings({ input, outputDirectory, name, optimisation }) {
  const stampPath = join(outputDirectory, `${name}.stamp`);
  const fingerprint =
    computeHash(readFileSync(input)) + computeHash(readFileSync(fileURLToPath(import.meta.url))) + optimisation;
  if (existsSync(stampPath) && readFileSync(stampPath, "utf8") === fingerprint) return;
  // Development and release builds share these outputs, so an interrupted build must not leave the previous stamp.
  rmSync(stampPath, { force: true });
  mkdirSync(outputDirectory, { recursive: true });
  const profileFlags = isDevelopment ? ["--no-demangle"] : ["--remove-producers-section"];
  const outputFlags = ["--out-dir", outputDirectory, "--out-name", name];
  await runCommand("wasm-bindgen", [
    "--target",
    "web",
    "--omit-default-module-path",
    ...profileFlags,
    ...outputFlags,
    input,
  ]);
  if (!isDevelopment) {
    const wasmPath = join(outputDirectory, `${name}_bg.wasm`);
    await runCommand("wasm-opt", [optimisation, ...WASM_OPT_FLAGS, wasmPath, "--output", wasmPath]);
  }
  writeFileSync(stampPath, fingerprint);
}
