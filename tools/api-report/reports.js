// Generates the public API reports of the crate and the npm package. Run as a script, it writes them to api/.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { REPOSITORY_ROOT } from "../build/wasm.js";

export const REPORT_DIRECTORY = join(REPOSITORY_ROOT, "api");

/** Separate from the main target directory, where `RUSTC_BOOTSTRAP` would invalidate build scripts. */
const BUILD_DIRECTORY = join(REPOSITORY_ROOT, "target/api-report");

/**
 * @param {string} subcommand
 * @param {string[]} args
 * @param {Record<string, string>} [extraEnvironment]
 * @returns {string} the standard output
 */
function runCargo(subcommand, args, extraEnvironment = {}) {
  return execFileSync("cargo", [subcommand, "--quiet", "--locked", "--target-dir", BUILD_DIRECTORY, ...args], {
    cwd: REPOSITORY_ROOT,
    env: { ...process.env, ...extraEnvironment },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
}

function generateRustReport() {
  const profileOverrides = ['package."*"', "build-override"].map((key) => `--config=profile.dev.${key}.opt-level=0`);
  const rustdocFlags = ["-Z", "unstable-options", "--output-format", "json", "--cap-lints", "allow"];
  // The JSON output format is unstable: `RUSTC_BOOTSTRAP` enables it on a stable toolchain.
  runCargo("rustdoc", ["--package", "bukva-core", "--lib", ...profileOverrides, "--", ...rustdocFlags], {
    RUSTC_BOOTSTRAP: "1",
  });
  const jsonPath = join(BUILD_DIRECTORY, "doc/bukva_core.json");
  return runCargo("run", ["--manifest-path", "tools/api-report/Cargo.toml", "--", jsonPath]);
}

/** Reads the declarations in core/js/dist, so the library must be built first. */
function generateNpmReport() {
  const entryPoint = join(REPOSITORY_ROOT, "core/js/dist/index.d.ts");
  const compilerOptions = { module: "NodeNext", lib: ["ES2023", "DOM", "ESNext.Disposable"], types: [], strict: true };
  mkdirSync(BUILD_DIRECTORY, { recursive: true });
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: REPOSITORY_ROOT,
      mainEntryPointFilePath: entryPoint,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entryPoint] } },
      apiReport: {
        enabled: true,
        reportFileName: "bukva",
        reportFolder: BUILD_DIRECTORY,
        reportTempFolder: BUILD_DIRECTORY,
        // Includes the generated types that exported signatures use but the entry point does not export.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(REPOSITORY_ROOT, "package.json"),
  });
  const { succeeded, errorCount } = Extractor.invoke(config, { localBuild: true });
  if (!succeeded) throw new Error(`API Extractor reported ${errorCount} errors in ${entryPoint}`);
  return readFileSync(join(BUILD_DIRECTORY, "bukva.api.md"), "utf8");
}

/** The generator of each file in `REPORT_DIRECTORY`. */
export const REPORT_GENERATORS = { "bukva-core.txt": generateRustReport, "bukva.api.md": generateNpmReport };

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [fileName, generateReport] of Object.entries(REPORT_GENERATORS)) {
    writeFileSync(join(REPORT_DIRECTORY, fileName), generateReport());
  }
}
