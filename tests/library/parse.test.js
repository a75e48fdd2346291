import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Dictionary, init, setLanguage } from "bukva";

await init();

const readSample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const decodeHex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");

test("every sample parses to the expected words with default options and no warnings", () => {
  const expected = Object.entries(JSON.parse(readSample("expected.json")));
  assert.equal(expected.length, 18);
  for (const [name, words] of expected) {
    const dictionary = Dictionary.parse(readSample(name));
    assert.deepEqual(dictionary.words(), words, name);
    assert.deepEqual(dictionary.report.warnings, [], name);
  }
});

test("parse detects legacy encodings", () => {
  for (const [encoding, bytes, words, language] of [
    ["koi8-u", "edcfd3cbd7c1 0a ebc1dac1ced8 0a f4d7c5d2d8", ["Москва", "Казань", "Тверь"]],
    ["ibm866", "8caee1aaa2a0 0d0a 8aa0a7a0adec 0d0a 92a2a5e0ec 0d0a 1a", ["Москва", "Казань", "Тверь"]],
    ["shift_jis", "82cb82b1 0a 82a282ca 0a 82b382e9", ["ねこ", "いぬ", "さる"], "ja"],
    ["windows-1252", "639c7572 0a 6c92e974e9 0a 676172e76f6e", ["cœur", "l'été", "garçon"]],
  ]) {
    const dictionary = Dictionary.parse(decodeHex(bytes), { language });
    assert.deepEqual([dictionary.report.encoding, dictionary.words()], [encoding, words]);
    assert.deepEqual(dictionary.report.skipped, []);
  }
});

test("an ambiguous table produces a warning, and explicit options override detection", (context) => {
  const table = "name_en,name_ru\nOslo,Осло\nLima,Лима";
  const detectedDictionary = Dictionary.parse(table);
  assert.deepEqual(detectedDictionary.words(), ["Oslo", "Lima"]);
  assert.equal(detectedDictionary.report.warnings[0].code, "ambiguous-column");
  assert.match(detectedDictionary.report.warnings[0].message, /choose the column if you meant “Осло”/);
  context.after(() => setLanguage("en"));
  setLanguage("ru");
  assert.match(detectedDictionary.report.warnings[0].message, /укажите столбец/);

  for (const column of ["name_ru", 1]) {
    const explicitDictionary = Dictionary.parse(table, { column, encoding: undefined });
    assert.deepEqual(
      [explicitDictionary.words(), explicitDictionary.report.warnings, explicitDictionary.report.column],
      [["Осло", "Лима"], [], 1],
    );
  }
  assert.deepEqual(Dictionary.parse(decodeHex("eaeef2"), { encoding: "KOI8-R" }).words(), ["ЙНР"]);
  assert.equal(Dictionary.parse("schon\nschön", { marks: "keep" }).size, 2);
});

test("parse and parseAsync read a sheet of each workbook format", async () => {
  for (const extension of ["xlsx", "xls", "ods"]) {
    const bytes = readSample(`workbooks/lesson.${extension}`);
    const dictionary = Dictionary.parse(bytes);
    assert.deepEqual(dictionary.words(), ["kettle", "frying pan", "ladle", "bread", "salt"]);
    assert.deepEqual([dictionary.report.sheet, dictionary.report.warnings[0].code], [1, "several-sheets"]);
    assert.deepEqual(dictionary.report.cells, { entries: 5, details: 7, headers: 4, unused: 5, skipped: 1 });
    assert.deepEqual((await Dictionary.parseAsync(bytes, { sheet: "Birds" })).words(), ["owl", "hen"]);
    assert.throws(() => Dictionary.parse(bytes, { sheet: 9 }), { code: "no-such-sheet", message: /3 \(Birds\)/ });
    await assert.rejects(Dictionary.parseAsync(bytes.subarray(0, 3000)), { code: "bad-workbook" });
  }
});

test("parse accepts a subarray, an ArrayBuffer and a Uint8Array from another realm", () => {
  const bytes = new TextEncoder().encode("cat\ndog\nowl");
  assert.deepEqual(Dictionary.parse(bytes.subarray(4)).words(), ["dog", "owl"]);
  assert.equal(Dictionary.parse(bytes.buffer).size, 3);
  assert.deepEqual(Dictionary.parse(runInNewContext("new Uint8Array([111, 120])")).words(), ["ox"]);
});

test("unparsable input throws a specific code and message", () => {
  for (const [data, options, code, message] of [
    [["cat"], {}, "bad-argument", /Uint8Array/],
    [Buffer.from("%PDF-1.7"), {}, "not-text", /Save it as plain text/],
    [new Uint8Array(60 << 20), {}, "too-large", /50 MB/],
    ["id,word\n1,cat", { column: "city" }, "no-such-column", /0 \(id\), 1 \(word\)/],
    ["id,word\n1,cat", { column: -1 }, "bad-option", /column/],
    [Buffer.from("cat"), { encoding: "ebcdic" }, "unknown-encoding", /windows-1251/],
    ["cat", { layout: "xml" }, "bad-option", /layout/],
  ]) {
    assert.throws(() => Dictionary.parse(data, options), { code, message });
  }
});

test("parseAsync returns the same words, reports progress and can be aborted", async () => {
  const bytes = readFileSync(new URL("../reference/ru-nouns.txt", import.meta.url));
  const progressTotals = new Set();
  const dictionary = await Dictionary.parseAsync(bytes, { onProgress: ({ total }) => progressTotals.add(total) });
  assert.deepEqual(dictionary.words(), bytes.toString().trimEnd().split("\n"));
  assert.deepEqual([...progressTotals], [bytes.length]);

  const controller = new AbortController();
  const abortedParse = Dictionary.parseAsync(bytes, {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await assert.rejects(abortedParse, { code: "cancelled" });
  await assert.rejects(Dictionary.parseAsync(5), { code: "bad-argument" });
});

test("health reports dead-end letters, mixed scripts and recognised cities", () => {
  const health = Dictionary.fromWords(["Москва", "Аддис-Абеба", "Пермь", "Oslo", "Твeрь"]).health();
  assert.deepEqual([health.size, health.script, health.deadEnds], [5, "cyrillic", ["ь"]]);
  assert.deepEqual([health.otherScript.examples, health.mixedScript.examples], [["Oslo"], ["Твeрь"]]);
  assert.deepEqual([health.cities.addisAbaba, health.cities.found], [true, ["Аддис-Абеба", "Москва"]]);
});
