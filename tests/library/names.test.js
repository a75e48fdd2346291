import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dictionary, loadTowns, NameModel, setLanguage, townSources } from "bukva";
import { loadReferenceDictionary } from "./support.js";

const latinTowns = loadReferenceDictionary("towns-de-latin.txt");
const [germanTowns, irishTowns] = ["towns-de.txt", "towns-ie.txt"].map(loadReferenceDictionary);
const model = NameModel.train(latinTowns);

test("seeded names match the native build", async () => {
  const nativeOutput = readFileSync(new URL("../reference/names-seed-2024.txt", import.meta.url), "utf8");
  const options = { count: 20, seed: 2024, temperature: 0.9, contains: "ен" };
  assert.deepEqual(NameModel.train(germanTowns).generate(options), { names: nativeOutput.trimEnd().split("\n") });
  assert.deepEqual(
    await NameModel.train(germanTowns).generateAsync(options),
    NameModel.train(germanTowns).generate(options),
  );
});

test("generate defaults to ten names and a random seed", () => {
  assert.equal(model.generate().names.length, 10);
  assert.notDeepEqual(model.generate(), model.generate());
  assert.deepEqual(model.generate({ count: 0 }), { names: [] });
});

test("generate applies every constraint option", () => {
  const options = { startsWith: "ro", endsWith: "BURG", minLength: 9, maxLength: 12, excludes: ["tt", "s"] };
  const { names } = model.generate({ count: 20, seed: 1, ...options });
  assert.equal(names.filter((name) => /^Ro[^s]{3,6}burg$/.test(name) && !name.includes("tt")).length, 20);
  for (const name of model.generate({ seed: 1, pattern: "B@#*n", contains: ["e", "r"] }).names) {
    assert.match(name, /^(?=.*e)(?=.*r)B[aeiouyäöü][^aeiouyäöü].*n$/i);
  }
  const [firstName] = model.generate({ seed: 1 }).names;
  assert(!model.generate({ seed: 1, avoid: [firstName] }).names.includes(firstName));
});

test("startsWith matches any listed prefix, and excludes rejects every listed substring", () => {
  const { names } = model.generate({ count: 30, seed: 1, startsWith: "Ro, Ba", excludes: "z ch" });
  assert.equal(names.filter((name) => /^(?!.*(z|ch))(Ro|Ba)/i.test(name)).length, 30);
  assert.equal(names.filter((name) => name.startsWith("Ro")).length, 15);
});

test("the regex option filters names regardless of its flags", () => {
  for (const regex of [/au$/g, "AU$"]) {
    assert.equal(model.generate({ seed: 1, regex }).names.filter((name) => name.endsWith("au")).length, 10);
  }
  assert.deepEqual(model.generate({ regex: /^$/, budget: 1000 }).shortfall.constraints, ["regex"]);
});

test("shortfall lists the conflicting constraints, with a localised message", (context) => {
  const { names, shortfall } = model.generate({ endsWith: "hausen", maxLength: 4 });
  assert.deepEqual([names, shortfall.code, shortfall.constraints], [[], "impossible", ["endsWith", "length"]]);
  assert.match(shortfall.message, /“ends with”, the length/);
  context.after(() => setLanguage("en"));
  setLanguage("ru");
  const highOrderShortfall = NameModel.train(irishTowns, { kind: "classic", order: 5 }).generate({
    count: 500,
  }).shortfall;
  assert.deepEqual([highOrderShortfall.code, highOrderShortfall.advice], ["exhausted", "lower-order"]);
  assert.match(highOrderShortfall.message, /понизьте порядок/);
});

test("the unfiltered classic model copies source names, and flaw reports the copy", () => {
  const classicModel = NameModel.train(latinTowns, { kind: "classic", order: 5 });
  const { names } = classicModel.generate({ count: 100, seed: 1, filters: false });
  assert(names.filter((name) => latinTowns.has(name)).length > 60);
  assert.deepEqual(classicModel.flaw("Berlin"), { code: "copy", message: "a copy of a real name" });
  assert.equal(model.flaw(model.generate({ count: 1 }).names[0]), undefined);
  assert.deepEqual(model.nearest("Bärlinn"), { name: "Berlin", edits: 2 });
});

test("nextLetters returns the relative frequencies of a classic model", () => {
  const smallModel = NameModel.train(Dictionary.fromWords(["Аб", "Аё", "Аб-в", "Ба"]), { kind: "classic", order: 1 });
  const letters = smallModel.nextLetters("А").map(({ letter, probability }) => [letter, probability]);
  assert.deepEqual(letters, [
    ["б", 0.5],
    ["", 0.25],
    ["ё", 0.25],
  ]);
  assert.deepEqual(smallModel.usualLengths, { min: 2, max: 4 });
});

test("blend leaves its input models usable, and works after they are freed", () => {
  const [germanModel, irishModel] = [germanTowns, irishTowns].map((towns) => NameModel.train(towns));
  const blend = NameModel.blend([
    { model: germanModel, weight: 70 },
    { model: irishModel, weight: 30 },
  ]);
  assert.equal(germanModel.generate().names.length, 10);
  germanModel.free();
  assert.equal(blend.generate().names.length, 10);
  assert.throws(() => germanModel.generate(), { code: "disposed" });
  assert.throws(() => NameModel.blend([{ model: germanModel }]), { code: "disposed" });
  assert.throws(() => NameModel.blend([{ model: irishModel }, { model }]), { code: "mixed-scripts" });
});

test("bitsPerLetter and recognisability match their async versions", async () => {
  assert(Math.abs(NameModel.bitsPerLetter(germanTowns) - 2.942) < 0.001);
  assert.equal(
    await NameModel.bitsPerLetterAsync(germanTowns, { order: 2 }),
    NameModel.bitsPerLetter(germanTowns, { order: 2 }),
  );
  const recognisability = NameModel.recognisability([germanTowns, irishTowns], { seed: 1 });
  assert(
    recognisability.invented > 0.85 && recognisability.sources[1].takenFor[1] === recognisability.sources[1].invented,
  );
  assert.deepEqual(await NameModel.recognisabilityAsync([germanTowns, irishTowns], { seed: 1 }), recognisability);
});

test("generateAsync reports progress and rejects when aborted", async () => {
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 0 && controller.abort();
  await assert.rejects(model.generateAsync({ count: 100_000, signal: controller.signal, onProgress }), {
    code: "cancelled",
  });
  assert.equal(model.generate().names.length, 10);
});

test("invalid input throws a coded error", () => {
  const invalidCalls = [
    [() => NameModel.train(Dictionary.fromWords([])), "empty-dictionary"],
    [() => NameModel.train(["Berlin"]), "bad-argument"],
    [() => NameModel.train(latinTowns, { order: 0 }), "bad-option"],
    [() => NameModel.train(latinTowns, { kind: "neural" }), "bad-option"],
    [() => NameModel.blend([]), "bad-weights"],
    [() => NameModel.blend([null]), "bad-argument"],
    [() => NameModel.blend([{ model, weight: Number.NaN }]), "bad-weights"],
    [() => NameModel.recognisability([latinTowns]), "source-count"],
    [() => NameModel.bitsPerLetter(latinTowns.first(3)), "too-few-names"],
    [() => model.generate({ count: -1 }), "bad-option"],
    [() => model.generate({ count: 1e6 }), "bad-option"],
    [() => model.generate({ contains: 5 }), "bad-option"],
    [() => model.generate({ temperature: 0 }), "bad-option"],
    [() => model.generate({ pattern: "[ab]" }), "bad-pattern"],
    [() => model.generate({ regex: "(" }), "bad-regex"],
    [() => model.nextLetters(5), "bad-argument"],
  ];
  for (const [call, code] of invalidCalls) assert.throws(call, { code }, String(call));
});

test("loadTowns with only a country code selects the script by the current language", async (context) => {
  assert(townSources.length > 85 && townSources.includes("ie-ru"));
  assert((await loadTowns("de")).has("Berlin"));
  assert((await loadTowns("de-ru")).has("Берлин"));
  assert((await loadTowns("norse")).has("Jórvík"));
  await assert.rejects(loadTowns("xx"), { code: "unknown-dictionary" });
  context.after(() => setLanguage("en"));
  setLanguage("ru");
  assert((await loadTowns("de")).has("Берлин"));
  assert((await loadTowns("fr")).has("Paris"));
  assert((await loadTowns("fr-ru")).has("Париж"));
  assert((await loadTowns("greek")).has("Афины"));
});

test("feature selects the templates of the source, and an unknown one is refused", async () => {
  const model = NameModel.train(await loadTowns("ie-latin"));
  const { names } = model.generate({ feature: "lake", regex: /^Lough /, seed: 1 });
  assert.equal(names.filter((name) => name.startsWith("Lough ")).length, 10);
  assert.throws(() => model.generate({ feature: "swamp" }), { code: "bad-option", message: /feature/ });
});
