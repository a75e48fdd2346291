// Benchmarks the first visit to a page that imports only `bukva/names`, built by Vite from the packed package.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { REPOSITORY_ROOT } from "../build/wasm.js";
import { measureFirstVisit } from "./first-visit.js";
import { createVisitRow } from "./loading.js";
import { compressSite } from "./throttled-server.js";

/** @type {import("./first-visit.js").Visit} The budget is fixed: a change that exceeds it must load less. */
export const NAMES_PAGE_VISIT = {
  label: "A page that imports only bukva/names",
  locale: "en",
  byteBudget: 400_000,
  route: "",
  steps: [{ selector: "output:not(:empty)" }],
};

/**
 * Builds the page in names-page with Vite's default options, in a temporary project outside the checkout.
 * @returns {import("./throttled-server.js").CompressedSite}
 */
export function buildNamesPage() {
  const projectDirectory = mkdtempSync(join(tmpdir(), "bukva-"));
  /** @type {(cwd: string, ...args: string[]) => string} */
  const runNpm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });
  try {
    const [{ filename }] = JSON.parse(
      runNpm(REPOSITORY_ROOT, "pack", "--json", "--pack-destination", projectDirectory),
    );
    cpSync(new URL("names-page", import.meta.url), projectDirectory, { recursive: true });
    writeFileSync(join(projectDirectory, "package.json"), '{ "private": true, "type": "module" }');
    runNpm(projectDirectory, "install", "--no-audit", "--no-fund", `./${filename}`, "vite@8");
    runNpm(projectDirectory, "exec", "--no", "--", "vite", "build");
    return compressSite(join(projectDirectory, "dist"));
  } finally {
    rmSync(projectDirectory, { recursive: true, force: true });
  }
}

/** @returns {AsyncGenerator<import("./harness.js").Row>} */
export default async function* runBenchmarks() {
  const measurement = await measureFirstVisit(buildNamesPage(), NAMES_PAGE_VISIT);
  yield createVisitRow(NAMES_PAGE_VISIT.label, NAMES_PAGE_VISIT, measurement);
}
