import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPeople, loadTowns, makeWorld, makeWorldAsync, NameModel, nameBase, peopleSources } from "bukva";

const germanCulture = {
  model: NameModel.train(await loadTowns("de")),
  given: await loadPeople("de", { part: "given" }),
  family: await loadPeople("de", { part: "family" }),
};
const cultures = [germanCulture, { model: NameModel.train(await loadTowns("ru-ru")) }];

test("makeWorld generates the requested towns and people, and preserves the names in keep", async () => {
  const world = makeWorld({ seed: 7, towns: 12, people: 3, cultures });
  assert.deepEqual(await makeWorldAsync({ seed: 7, towns: 12, people: 3, cultures }), world);
  assert.equal(world.places.filter(({ feature }) => feature === "town" || feature === "capital").length, 12);
  assert.equal(new Set(world.places.map(({ name }) => name)).size, world.places.length);
  assert.match(world.layers.find(({ name }) => name === "realm-1").path, /^M[\d.,Mz ]+$/);
  const people = world.places.filter(({ feature, culture }) => feature === "person" && culture === 0);
  assert.deepEqual(
    people.map(({ name }) => germanCulture.given.has(name.split(" ")[0])),
    [true, true, true],
  );

  const preservedPlaces = world.places.with(1, { ...world.places[1], name: "" });
  const { places } = makeWorld({
    seed: 7,
    towns: 12,
    people: 3,
    cultures,
    keep: preservedPlaces,
    avoid: [world.places[1].name],
  });
  assert.deepEqual(places.toSpliced(1, 1), world.places.toSpliced(1, 1));
  assert.ok(![world.places[1].name, ""].includes(places[1].name));
});

test("each shape gives its own land, and the default is the island", () => {
  const getGround = (shape) => makeWorld({ seed: 7, towns: 5, cultures, shape }).layers[2].path;
  const grounds = [undefined, "island", "continent", "archipelago", "coast"].map(getGround);
  assert.equal(grounds[0], grounds[1]);
  assert.equal(new Set(grounds).size, 4);
  assert.throws(() => getGround("atoll"), { code: "bad-option", message: /shape.*archipelago/ });
});

test("invalid makeWorld and loadPeople arguments throw coded errors", async () => {
  assert.throws(() => makeWorld(), { code: "bad-argument", message: /cultures/ });
  assert.throws(() => makeWorld({ cultures: [{}] }), { code: "bad-argument", message: /cultures\[0\]\.model/ });
  assert.throws(() => makeWorld({ cultures: [] }), { code: "bad-option", message: /cultures.* 1 to 5/ });
  await assert.rejects(makeWorldAsync({ cultures, towns: 81 }), { code: "bad-option", message: /towns.* 5 to 80/ });
  await assert.rejects(loadPeople("xx"), { code: "unknown-dictionary", message: /“xx”.* de, / });
  await assert.rejects(loadPeople("de", { part: "middle" }), { code: "bad-option" });
});

test("every source of people has given and family names", async () => {
  assert.ok(peopleSources.length > 26);
  for (const source of peopleSources) {
    assert.ok((await loadPeople(source)).size >= 49, source);
    assert.ok((await loadPeople(source, { part: "family" })).size >= 20, source);
  }
});

test("loadPeople accepts a language or a source of towns", async () => {
  const cases = { "ie-latin": "Siobhán", ie: "Siobhán", "at-ru": "Вольфганг", norse: "Guðrún", "pt-BR": "Margarida" };
  for (const [source, name] of Object.entries(cases)) assert.ok((await loadPeople(source)).has(name), source);
  await assert.rejects(loadPeople("th-latin"), { code: "unknown-dictionary" });
});

test("nameBase serialises to Azgaar's format", () => {
  assert.equal(nameBase("Fens", ["Carrow", "Elsby"]), "Fens|5|6|r|0|Carrow,Elsby");
});
