// Benchmarks first visits over slow 4G. `node tools/bench/loading.js [directory] [pattern]` measures the site in
// `directory`, only the visits whose name matches `pattern`, and lists the files that each downloads.

import { fileURLToPath } from "node:url";
import { RELEASE_SITE_DIRECTORY } from "../serve.js";
import { formatFileList, formatVisitName, measureFirstVisit, VISITS } from "./first-visit.js";
import { compressSite } from "./throttled-server.js";

/** @param {number} byteCount */
const formatKilobytes = (byteCount) => `${Math.round(byteCount / 1000).toLocaleString("en")} KB`;

/**
 * @param {string} label
 * @param {import("./first-visit.js").Visit} visit
 * @param {import("./first-visit.js").Measurement} measurement
 * @returns {import("./harness.js").Row}
 */
export function createVisitRow(label, { byteBudget }, { byteCount, elapsedMs }) {
  return {
    label,
    measurement: `${formatKilobytes(byteCount)}, ${(elapsedMs / 1000).toFixed(1)} s`,
    target: formatKilobytes(byteBudget),
    isMet: byteCount <= byteBudget,
  };
}

/**
 * @param {string} siteDirectory
 * @param {RegExp} namePattern
 * @returns {AsyncGenerator<import("./harness.js").Row & { fileList: string }>}
 */
export default async function* runBenchmarks(siteDirectory = RELEASE_SITE_DIRECTORY, namePattern = /./) {
  const site = compressSite(siteDirectory);
  for (const visit of VISITS.filter((visit) => namePattern.test(formatVisitName(visit)))) {
    const measurement = await measureFirstVisit(site, visit);
    yield { ...createVisitRow(formatVisitName(visit), visit, measurement), fileList: formatFileList(measurement) };
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [siteDirectory, pattern = "."] = process.argv.slice(2);
  for await (const row of runBenchmarks(siteDirectory, new RegExp(pattern, "i"))) {
    console.log(`${row.label}: ${row.measurement} (budget ${row.target}${row.isMet ? "" : ", missed"})`);
    console.log(`${row.fileList}\n`);
  }
}
