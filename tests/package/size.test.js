// Limits on the gzipped size of the release build, in bytes. tools/bench/first-visit.js has the visits and their budgets.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { formatFileList, formatVisitName, measureFirstVisit, VISITS } from "../../tools/bench/first-visit.js";
import { compressSite } from "../../tools/bench/throttled-server.js";
import { REPOSITORY_ROOT } from "../../tools/build/wasm.js";
import { RELEASE_SITE_DIRECTORY } from "../../tools/serve.js";

const LIBRARY_WASM_DIRECTORY = "core/js/dist/wasm";

const FILE_SIZE_LIMITS = [
  { file: `${LIBRARY_WASM_DIRECTORY}/bukva_bg.wasm`, limit: 1_010_000 },
  { file: "dist/embed.js", limit: 2999 },
];

for (const { file, limit } of FILE_SIZE_LIMITS) {
  test(`${file} is at most ${limit} bytes`, (context) => {
    const size = gzipSync(readFileSync(join(REPOSITORY_ROOT, file)), { level: 9 }).length;
    context.diagnostic(`${size} bytes`);
    assert.ok(size <= limit, `${size} bytes`);
  });
}

const site = compressSite(RELEASE_SITE_DIRECTORY);

for (const visit of VISITS) {
  test(`a first visit downloads at most ${visit.byteBudget} bytes: ${formatVisitName(visit)}`, async (context) => {
    const measurement = await measureFirstVisit(site, visit);
    context.diagnostic(`${measurement.byteCount} bytes`);
    const report = `${measurement.byteCount} bytes:\n${formatFileList(measurement)}`;
    const hasWasm = measurement.files.some(({ path }) => path.includes(".wasm"));
    assert.ok(hasWasm || visit.route === "", `the count for a game includes no wasm. ${report}`);
    assert.ok(measurement.byteCount <= visit.byteBudget, report);
  });
}

test("no wasm file contains an absolute path of the build machine", () => {
  const files = [join(REPOSITORY_ROOT, LIBRARY_WASM_DIRECTORY), join(RELEASE_SITE_DIRECTORY, "assets")]
    .flatMap((directory) => readdirSync(directory).map((name) => join(directory, name)))
    .filter((file) => /\.(wasm|pack)(\.gz)?$/.test(file));
  assert.ok(files.some((file) => file.endsWith(".wasm")) && files.some((file) => file.endsWith(".pack.gz")));
  for (const file of files) {
    const wasm = file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file);
    assert.ok(!wasm.includes(`${REPOSITORY_ROOT}/`) && !wasm.includes(`${homedir()}/`), file);
  }
});
