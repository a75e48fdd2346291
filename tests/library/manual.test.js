// Checks the links of every Markdown file, and the references to the manual in every other tracked file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { REPOSITORY_ROOT } from "../../tools/build/wasm.js";

/** @param {string[]} args */
const readGitLines = (...args) =>
  execFileSync("git", args, { cwd: REPOSITORY_ROOT, encoding: "utf8" }).split("\n").filter(Boolean);

/** @param {string} path */
const readProse = (path) => readFileSync(join(REPOSITORY_ROOT, path), "utf8").replace(/^```.*?^```/gms, "");

/**
 * Returns the anchors that GitHub generates for the headings of the page at `path`.
 * @param {string} path
 */
const listAnchors = (path) =>
  Array.from(readProse(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every relative link in Markdown leads to an existing file and heading", () => {
  const links = readGitLines("ls-files", "*.md", ":!tests/samples").flatMap((page) =>
    Array.from(readProse(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g), ([, file, anchor]) => ({
      page,
      path: file ? join(dirname(page), file) : page,
      anchor,
    })),
  );
  assert.ok(links.length > 0);
  const brokenLinks = links.filter(
    ({ path, anchor }) => !existsSync(join(REPOSITORY_ROOT, path)) || (anchor && !listAnchors(path).includes(anchor)),
  );
  assert.deepEqual(brokenLinks, []);
});

test("every page of the manual that a tracked file names exists", () => {
  const references = readGitLines("grep", "-I", "--only-matching", "--extended-regexp", "docs/[a-z-]+\\.md");
  const isBroken = (/** @type {string} */ reference) => !existsSync(join(REPOSITORY_ROOT, reference.split(":")[1]));
  assert.deepEqual(references.filter(isBroken), []);
});
