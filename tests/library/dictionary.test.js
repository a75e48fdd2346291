import assert from "node:assert/strict";
import { test } from "node:test";
import { bundledLists, Dictionary, init, loadDictionary, setLanguage } from "bukva";

await init();

test("fromWords preserves order and spelling, and reports duplicates and skipped entries", () => {
  const dictionary = Dictionary.fromWords(["Орёл", "орел", "123", "Улан-Удэ"]);
  assert.deepEqual(dictionary.words(), ["Орёл", "Улан-Удэ"]);
  assert.equal(dictionary.size, 2);
  assert.ok(dictionary.has("УЛАН УДЭ"));
  assert.equal(dictionary.report.duplicates, 1);
  assert.deepEqual(dictionary.report.skipped, [{ line: 3, text: "123", reason: "no-letters" }]);
});

test("bundledLists contains only the six dictionaries and the clue, town and people lists", () => {
  const otherListNames = bundledLists.filter((name) => !/^(towns|people)-/.test(name));
  assert.deepEqual(otherListNames, [
    "clues-en",
    "clues-ru",
    "en-cities",
    "en-words",
    "ja-nouns",
    "ko-nouns",
    "ru-cities",
    "ru-nouns",
  ]);
});

test("every bundled dictionary loads", async () => {
  const sampleWords = {
    "ru-nouns": "кошка",
    "ru-cities": "Тверь",
    "en-words": "cat",
    "en-cities": "Paris",
    "ja-nouns": "ねこ",
    "ko-nouns": "고양이",
  };
  for (const [name, word] of Object.entries(sampleWords)) assert.ok((await loadDictionary(name)).has(word), name);
  await assert.rejects(loadDictionary("fr-nouns"), { code: "unknown-dictionary", message: /fr-nouns/ });
});

test("an invalid argument throws a message in the current language", (context) => {
  assert.throws(() => Dictionary.fromWords(["a", 1]), { code: "bad-argument", message: /words\[1\]/ });
  context.after(() => setLanguage("en"));
  setLanguage("ru");
  assert.throws(() => Dictionary.fromWords("кот"), { code: "bad-argument", message: /массив строк/ });
});

test("free is idempotent, and use after free throws", async () => {
  await init();
  const dictionary = Dictionary.fromWords(["cat"]);
  dictionary.free();
  dictionary.free();
  assert.throws(() => dictionary.size, { code: "disposed" });
});
