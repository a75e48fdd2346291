// The download budget of a page that imports only the name generator from npm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formatFileList, measureFirstVisit } from "../../tools/bench/first-visit.js";
import { buildNamesPage, NAMES_PAGE_VISIT } from "../../tools/bench/library-loading.js";

test("a Vite page that imports only bukva/names shows its first names within 400,000 gzipped bytes", async (context) => {
  const measurement = await measureFirstVisit(buildNamesPage(), NAMES_PAGE_VISIT);
  const summary = `${measurement.byteCount} bytes:\n${formatFileList(measurement)}`;
  context.diagnostic(summary);
  // Vite appends a hash of 8 characters to each name.
  assert.deepEqual(measurement.files.map(({ path }) => path.replace(/-[\w-]{8}(\.\w+)$/, "$1")).sort(), [
    "/assets/index.js",
    "/assets/names_bg.wasm",
    "/assets/towns-de-latin.tsv.gz",
    "/index.html",
  ]);
  assert.ok(measurement.byteCount <= 400_000, summary);
});
