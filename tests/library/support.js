import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Dictionary, init } from "bukva";

await init();

const readReferenceFile = (file) => readFileSync(new URL(`../reference/${file}`, import.meta.url), "utf8");

export const expectedResults = JSON.parse(readReferenceFile("expected.json"));

/** Loads `file`, one of the fixed word lists in tests/reference that `expectedResults` describes. */
export function loadReferenceDictionary(file) {
  return Dictionary.fromWords(readReferenceFile(file).trimEnd().split("\n"));
}

export const CLI_PATH = fileURLToPath(new URL("../../core/js/dist/cli/main.js", import.meta.url));

/** Runs `bukva` with the space-separated arguments `commandLine`, and `input` on its standard input. */
export function runCli(commandLine, input = "") {
  return spawnSync(process.execPath, [CLI_PATH, ...commandLine.split(" ").filter(Boolean)], {
    input,
    encoding: "utf8",
  });
}
