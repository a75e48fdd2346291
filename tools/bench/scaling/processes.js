// Times the command line, from process start to exit, and the Rust crate, through the example `time_call`.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY_ROOT } from "../../build/wasm.js";
import { CALLS, describeList } from "./calls.js";
import { LIBRARY_DIRECTORY, PROCESS_TIMEOUT_MS } from "./settings.js";

/** @typedef {import("../scaling.js").Benchmark} Benchmark */

/** The calls that `time_call` supports, with those of their options that are slowest in JavaScript. */
const RUST_LABELS =
  /^(Dictionary\.fromWords|\w+\.constructor|WordChain\.(longest|shortest|suggest|memorise)|NameModel\.train|NameModel\.generate count=100|WordChain\.iterate iterator=lookahead|Hangman\.(suggest|newGame) \w+=(planner|equilibrium))$/;

/** Makes Node print its CPU time in milliseconds, to standard error when it exits. */
const CPU_TIME_HOOK = `data:text/javascript,import { writeSync } from "node:fs"; process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  writeSync(2, " " + (user + system) / 1000);
})`;

/**
 * Runs a program that prints a duration in milliseconds as the last word of its standard error.
 * @param {string[]} command
 * @returns {import("../scaling.js").Timing}
 */
function measureProcess(command) {
  const script = `ulimit -c 0; ulimit -t ${Math.ceil(PROCESS_TIMEOUT_MS / 1000)}; exec "$@"`;
  const { status, signal, stderr } = spawnSync("sh", ["-c", script, "sh", ...command], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (signal === "SIGXCPU" || signal === "SIGKILL") return { ms: PROCESS_TIMEOUT_MS, isTimedOut: true };
  return status === 0 ? { ms: Number(stderr.trim().split(/\s/).at(-1)) } : { errorCode: `exit ${signal ?? status}` };
}

/** @param {string} file */
const describeFile = (file) => describeList(readFileSync(file, "utf8"));

/** @type {Benchmark[]} */
export const COMMAND_LINE_BENCHMARKS = ["chain", "hangman", "names", "check"].map((command) => ({
  label: `Command line: ${command}`,
  measure(file) {
    const options = command === "hangman" ? ["--pattern", describeFile(file).pattern] : [];
    const main = join(LIBRARY_DIRECTORY, "cli/main.js");
    return measureProcess([process.execPath, "--import", CPU_TIME_HOOK, main, command, file, ...options]);
  },
}));

/** @type {string | undefined} */
let examplePath;

function buildExample() {
  const target = "--profile bench -p bukva-core --no-default-features --example time_call".split(" ");
  execFileSync("cargo", ["build", "--quiet", ...target], { cwd: REPOSITORY_ROOT, stdio: "inherit" });
  return join(REPOSITORY_ROOT, "target/release/examples/time_call");
}

/** @type {Benchmark[]} */
export const RUST_BENCHMARKS = CALLS.filter(({ label }) => RUST_LABELS.test(label)).map((call) => ({
  label: `Rust: ${call.label}`,
  measure(file) {
    examplePath ??= buildExample();
    const takesOptions = !["fromWords", "constructor", "train"].includes(call.member);
    // The options depend only on the description of the list, and not on the library's objects.
    const fixture = /** @type {import("./calls.js").Fixture} */ (describeFile(file));
    const options = JSON.stringify(takesOptions ? call.getArguments(fixture).at(-1) : {});
    return measureProcess([examplePath, file, `${call.owner}.${call.member}`, options]);
  },
}));
