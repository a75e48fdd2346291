import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, init, loadDictionary } from "bukva";

await init();

const CITIES_CSV = `city,country,population,topic,about
London,United Kingdom,"8,961,989",Capitals,Big Ben
Leeds,GB,0.8 million,,
London,Canada,422 324,Namesakes,`;

test("entries returns metadata, and filters before merging duplicates", async () => {
  const cities = Dictionary.parse(CITIES_CSV, { clueColumn: "about" });
  const leeds = { word: "Leeds", country: "GB", population: 800_000 };
  const london = { word: "London", clue: "Big Ben", topic: "Capitals", country: "GB", population: 8_961_989 };
  assert.deepEqual(cities.entries(), [london, leeds]);
  assert.deepEqual(cities.entries({ minPopulation: 1e6 }), [london]);
  assert.deepEqual(cities.entries({ countries: ["ca"] }), cities.entries({ topic: "namesakes" }));
  assert.equal((await cities.entriesAsync({ countries: ["CA"] }))[0].population, 422_324);
  assert.deepEqual(cities.entries({ topic: "Ports" }), []);
  assert.deepEqual(cities.topics(), ["Capitals", "Namesakes"]);
  assert.deepEqual([cities.find(" LEEDS"), cities.find("York")], [leeds, undefined]);
  assert.equal(cities.report.clueColumn, 4);
  assert.equal(Dictionary.parse(CITIES_CSV, { topicColumn: false }).find("London").topic, undefined);
});

test("find resolves an alias to its city and coordinates", async () => {
  const { word, country, position } = (await loadDictionary("ru-cities")).find("питер");
  assert.deepEqual([word, country, position.map(Math.round)], ["Санкт-Петербург", "RU", [60, 30]]);
});

test("parse recognises the Intl.DisplayNames name of every bundled country", async () => {
  const codes = [...new Set((await loadDictionary("ru-cities")).entries().map((city) => city.country))].filter(Boolean);
  for (const language of ["en", "ru"]) {
    const countryNames = new Intl.DisplayNames(language, { type: "region" });
    const rows = codes.map((code) => `${code} town\t${countryNames.of(code)}`);
    const parsedEntries = Dictionary.parse(["town\tcountry", ...rows].join("\n")).entries();
    assert.deepEqual(
      parsedEntries.map((town) => town.country),
      codes,
    );
  }
});

test("the base option selects a name base by name or index", () => {
  const fileContent = "Moor|4|11|lt|0|Aldmoor,Carrow\nCoast|5|12|n|0.1|Ansa,Belmar";
  assert.deepEqual(
    Dictionary.parse(fileContent).report.bases.map((base) => base.name),
    ["Moor", "Coast"],
  );
  for (const base of ["Coast", 1])
    assert.deepEqual(Dictionary.parse(fileContent, { base }).words(), ["Ansa", "Belmar"]);
  assert.throws(() => Dictionary.parse(fileContent, { base: "Hills" }), {
    code: "no-such-base",
    message: /1 \(Coast\)/,
  });
});

test("an invalid filter or column throws a coded error", () => {
  const cities = Dictionary.parse(CITIES_CSV);
  assert.throws(() => cities.entries({ minPopulation: "many" }), { code: "bad-option", message: /minPopulation/ });
  assert.throws(() => cities.find(5), { code: "bad-argument" });
  assert.throws(() => Dictionary.parse(CITIES_CSV, { clueColumn: true }), {
    code: "bad-option",
    message: /clueColumn/,
  });
  assert.throws(() => Dictionary.parse(CITIES_CSV, { clueColumn: "hint" }), { code: "no-such-column" });
});
