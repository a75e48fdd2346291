// Runs the benchmark groups named in the arguments, or all, and prints Markdown tables. A mismatch with a peer throws.

import { cpus } from "node:os";
import { init } from "bukva";

/** Each group is a module in this directory whose default export is an async generator of rows. */
const DEFAULT_GROUPS = [
  "hangman",
  "optimum",
  "chain",
  "chain-openings",
  "names",
  "lists",
  "yielding",
  "scaling",
  "loading",
  "library-loading",
  "browser",
  "storage",
];
/** These groups run only when named in the arguments. */
const OPT_IN_GROUPS = ["optimum-long"];

const allGroups = [...DEFAULT_GROUPS, ...OPT_IN_GROUPS];
const requestedGroups = process.argv.slice(2);
const unknownGroup = requestedGroups.find((group) => !allGroups.includes(group));
if (unknownGroup)
  throw new Error(`Unknown benchmark group “${unknownGroup}”. Expected one of: ${allGroups.join(", ")}.`);

await init();
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const group of requestedGroups.length > 0 ? requestedGroups : DEFAULT_GROUPS) {
  /** @type {{ default: () => AsyncIterable<import("./harness.js").Row> }} */
  const { default: runBenchmarks } = await import(`./${group}.js`);
  console.log(`\n## ${group}\n\n| Work | Bukva | Peer | Ratio | Target |\n|---|---|---|---|---|`);
  for await (const { label, measurement, peer = "", ratio = "", target = "", isMet } of runBenchmarks()) {
    console.log(`| ${label} | ${measurement} | ${peer} | ${ratio} | ${target}${isMet === false ? ", missed" : ""} |`);
  }
}
