import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, init, inLanguage, loadDictionary, WordChain } from "bukva";

await init();

const RUSSIAN_PATTERN = /^[^a-z]*[а-я]/i;
const ENGLISH_PATTERN = /^[^а-я]+$/i;
const createGame = () => new WordChain(Dictionary.fromWords(["12-a", "ab", "bc"])).newGame();

test("inLanguage applies to its own call only", () => {
  const game = createGame();
  assert.match(inLanguage("ru", () => game.move("")).reason.message, RUSSIAN_PATTERN);
  assert.match(game.move("").reason.message, ENGLISH_PATTERN);
  assert.throws(() => inLanguage("ru", () => game.move(1)), { code: "bad-argument", message: /[а-я]/ });
  assert.throws(() => game.move(1), { code: "bad-argument", message: ENGLISH_PATTERN });
});

test("concurrent async calls each keep their language", async () => {
  const getRejectionMessage = (language, call) => inLanguage(language, call).catch((error) => error.message);
  for (const call of [() => Dictionary.parseAsync("cat", { column: "none" }), () => loadDictionary("none")]) {
    const [russianMessage, englishMessage] = await Promise.all([
      getRejectionMessage("ru", call),
      getRejectionMessage("en", call),
    ]);
    assert.match(russianMessage, /[а-я]/);
    assert.match(englishMessage, ENGLISH_PATTERN);
  }
});

test("a warning is formatted in the language that is current when report is read", () => {
  const list = Dictionary.parse("function add(a, b) {\n  return a + b;\n}\nconst x = add(1, 2);\n");
  assert.match(inLanguage("ru", () => list.report).warnings[0].message, /[а-я]/);
  assert.match(list.report.warnings[0].message, ENGLISH_PATTERN);
});

test("inLanguage rejects an unsupported language or a missing call, and keeps the current language", () => {
  assert.throws(() => inLanguage("de", () => assert.fail("the callback must not run")), {
    code: "bad-argument",
    message: ENGLISH_PATTERN,
  });
  assert.throws(() => inLanguage("ru"), { code: "bad-argument", message: ENGLISH_PATTERN });
});
