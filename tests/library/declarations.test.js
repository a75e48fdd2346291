import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

test("no type declaration exposes the wasm-bindgen classes", () => {
  const outputDirectory = new URL("../../core/js/dist/", import.meta.url);
  const declarations = readdirSync(outputDirectory, { recursive: true })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => readFileSync(new URL(file, outputDirectory), "utf8"));
  assert.doesNotMatch(declarations.join("\n"), /\bRaw[A-Z]|wasm\/|bindings\.js/);
});
