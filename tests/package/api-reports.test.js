import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REPORT_DIRECTORY, REPORT_GENERATORS } from "../../tools/api-report/reports.js";

for (const [fileName, generateReport] of Object.entries(REPORT_GENERATORS)) {
  test(`api/${fileName} matches the public API (\`make api-report\` regenerates it)`, () => {
    const committedReport = readFileSync(join(REPORT_DIRECTORY, fileName), "utf8");
    assert.deepEqual(generateReport().split("\n"), committedReport.split("\n"));
  });
}
