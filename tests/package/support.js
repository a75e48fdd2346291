import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { REPOSITORY_ROOT } from "../../tools/build/wasm.js";

/** Installing from this URL uses the last commit, not the working tree. */
export const repositoryUrl = pathToFileURL(REPOSITORY_ROOT).href;

/** Creates a temporary directory outside the checkout, which is removed after the tests. */
export function createTemporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "bukva-"));
  after(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export function runCommand(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
}

/** Returns every code block of the user docs whose info string is exactly `language`. Each must be a whole program. */
export function readDocumentedPrograms(language) {
  const pages = [
    "README.md",
    "core/README.md",
    ...readdirSync(join(REPOSITORY_ROOT, "docs")).map((file) => `docs/${file}`),
  ];
  const codeBlockPattern = new RegExp(`^ *\`\`\`${language}\\n(.*?)^ *\`\`\``, "gms");
  return pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) => {
      const markdown = readFileSync(join(REPOSITORY_ROOT, page), "utf8");
      return Array.from(markdown.matchAll(codeBlockPattern), ([, code]) => ({ page, code }));
    });
}
