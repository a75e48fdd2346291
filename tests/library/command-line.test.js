import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  bundledLists,
  Dictionary,
  Hangman,
  loadDictionary,
  loadPeople,
  loadTowns,
  makeWorld,
  NameModel,
  peopleSources,
  townSources,
  WordChain,
} from "bukva";
import { runCli } from "./support.js";

const toPlainJson = (value) => JSON.parse(JSON.stringify(value));

test("--json prints what the library returns", async () => {
  const words = ["cat", "tub", "bat", "jazz", "buzz", "fizz", "fuzz"];
  const runJsonCommand = (commandLine) => JSON.parse(runCli(`${commandLine} --json`, words.join("\n")).stdout);
  const dictionary = Dictionary.fromWords(words);
  const chain = new WordChain(dictionary);
  assert.deepEqual(
    runJsonCommand("chain -"),
    toPlainJson({ rank: chain.rank(), longest: chain.longest(), solve: chain.solve() }),
  );
  const hangman = new Hangman(dictionary);
  assert.deepEqual(
    runJsonCommand("hangman - --pattern __zz --misses a"),
    toPlainJson(hangman.suggest({ pattern: "__zz", misses: "a" })),
  );
  assert.deepEqual(
    runJsonCommand("hangman - --hardest --lives 1 --seed 3"),
    toPlainJson(hangman.hardestWords({ lives: 1, seed: 3 })),
  );
  assert.deepEqual(runJsonCommand("check -").health, toPlainJson(dictionary.health()));

  const model = NameModel.train(await loadDictionary("towns-de-latin"));
  const { names } = model.generate({ count: 20, endsWith: "burg", seed: 1 });
  assert.equal(runCli("names towns-de-latin --count 20 --ends-with burg --seed 1").stdout, `${names.join("\n")}\n`);
  assert.match(runCli("names towns-norse-latin --count 3 --feature lake --ends-with vatn").stdout, /^(.+vatn\n){3}$/);
  assert.match(runCli("names towns-de-latin --count 3 --feature lake --multi-word yes").stdout, /^(.+ .+\n){3}$/);
});

test("--after prints the library's replies, with equivalent ones in one row", () => {
  const words = ["cat", "tub", "tab", "bat", "tax"];
  const expected = new WordChain(Dictionary.fromWords(words)).suggest({ after: "cat", used: ["tax"] });
  const runAfter = (options) => runCli(`chain - --after ${options}`, words.join("\n")).stdout;
  assert.deepEqual(JSON.parse(runAfter("cat --used tax --json")), toPlainJson(expected));
  assert.match(runAfter("cat"), /^x +0 {2}wins +tax\nb +1 {2}\w+ +tub, tab$/m);
  assert.equal(runAfter("tax"), "No reply is left.\n");
});

test("lists names every bundled list and source", () => {
  const words = new Set(runCli("lists").stdout.split(/[\s,]+/));
  const wordLists = bundledLists.filter((name) => !/^(towns|people)-/.test(name));
  for (const name of [...wordLists, ...townSources, ...peopleSources]) assert.ok(words.has(name), name);
  assert.match(runCli("lists --lang ru").stdout, /^de +Германия +de-latin, de-ru$/m);
});

test("names and world take sources as the library does", async () => {
  const model = NameModel.train(await loadTowns("de"), { kind: "classic", order: 3 });
  const { names } = model.generate({ seed: 1 });
  assert.equal(runCli("names de --kind classic --order 3 --seed 1").stdout, `${names.join("\n")}\n`);

  const loadCulture = async (source) => ({
    model: NameModel.train(await loadTowns(source)),
    given: await loadPeople(source),
    family: await loadPeople(source, { part: "family" }),
  });
  const world = makeWorld({
    cultures: [await loadCulture("de-latin"), await loadCulture("ie-latin")],
    towns: 40,
    seed: 2,
  });
  assert.deepEqual(JSON.parse(runCli("world de ie --towns 40 --seed 2 --json").stdout), toPlainJson(world));
  const svg = runCli("world de ie --towns 40 --seed 2 --svg -").stdout;
  const labels = Array.from(svg.matchAll(/>([^<]+)<\/text>/g), ([, label]) => label);
  const mapPlaces = world.places.filter(({ feature }) => feature !== "person");
  assert.deepEqual(labels.sort(), mapPlaces.map(({ name }) => name).sort());
  for (const { path } of world.layers) assert.ok(svg.includes(` d="${path}"`));
});

test("the default output has aligned tables and no control characters from the list", () => {
  const { stdout } = runCli("chain -", "cat\ntub\nbat");
  assert.match(stdout, /^The longest chain is proven: 3 of 3\.\ncat → tub → bat\n/);
  assert.match(stdout, /^c +1 +0 {2}wins +cat$/m);
  assert.match(
    runCli("check -", "1,cat\n2,dog\n3,hen\n").stdout,
    /^Cells +entries 3, unused 3$.*^ *1 +unused +1\n *2 +word +cat$/ms,
  );
  const workbook = readFileSync(new URL("../samples/workbooks/lesson.ods", import.meta.url));
  assert.match(runCli("check -", workbook).stderr, /several sheets/);
  assert.match(runCli("check - --sheet 4", workbook).stdout, /^Entries +2\n.*^Sheet +Birds$/ms);
  assert.equal(
    JSON.parse(runCli("check - --json --header yes --layout lines", "a, b\nc, d").stdout).report.cells.headers,
    1,
  );
  const checkOutput = runCli("check - --lang ru", "кот\nпёс\nкот\n12\x1b[2\nёж").stdout;
  assert.match(checkOutput, /^Записей +3\n.*^Повторов +1\n/ms);
  assert.ok(!checkOutput.includes("\x1b"));
});

test("every output escapes C1 controls, line separators and bidirectional controls", () => {
  const unsafeCharacter = /[\u009b\u202e\u2066\u2028\u061c]/;
  const list = "cat\ntub\n1\u009b2\n3\u202e4\n5\u20666\n7\u061c8\nbat";
  for (const commandLine of ["check - --json", "check -", "chain - --json", "check \u009b\u202e\u2028"]) {
    const { stdout, stderr } = runCli(commandLine, list);
    assert.doesNotMatch(stdout + stderr, unsafeCharacter, commandLine);
    if (commandLine.startsWith("check")) assert.match(stdout + stderr, /\\u009b/, commandLine);
  }
  const { report } = JSON.parse(runCli("check - --json", list).stdout);
  assert.ok(report.skipped.some(({ text }) => text === "1\u009b2"));
});

test("an error prints its cause to stderr and sets the exit code", () => {
  for (const [commandLine, status, messagePattern] of [
    ["", 2, /^Usage/],
    ["play en-words", 2, /no command “play”/],
    ["chain", 2, /Name one list/],
    ["chain missing.txt --json", 2, /no file .* “missing.txt”/],
    ["chain - --cont 3", 2, /no option “cont”. The nearest is --countries/],
    ["names - --count --json", 2, /--count needs a value/],
    ["names - --count many", 2, /--count needs a number/],
    ["names - --cuont 3", 2, /no option “cuont”. The nearest is --count\./],
    ["names - -count 3", 2, /no option “count”. The nearest is --count\./],
    ["chian -", 2, /no command “chian”. The nearest is chain/],
    ["chain ru-citys", 2, /The nearest is ru-cities/],
    ["chain - --level child", 2, /--level needs --play/],
    ["chain - --play --after cat", 2, /--after cannot be used with --play/],
    ["chain - --play", 2, /must be a file/],
    ["hangman ko-nouns --daily", 2, /English or Russian/],
    ["hangman en-words --play --topic brids", 1, /no topic “brids”. Its topics are: .*birds/],
    ["lists de", 2, /takes no list/],
    ["world", 2, /from 1 to 5 lists/],
    ["world de --svg missing/map.svg", 2, /Could not write/],
    ["hangman - --lang ru", 2, /один из параметров: --pattern/],
    ["hangman - --pattern ___ --strategy best", 1, /`strategy` must be one of \[greedy/],
    ["names - --starts-with qqq", 1, /\w/],
  ]) {
    const result = runCli(commandLine, "cat\ntub");
    assert.deepEqual([result.status, result.stdout], [status, ""], commandLine);
    assert.match(result.stderr, messagePattern);
  }
  assert.match(runCli("names --help").stdout, /--ends-with/);
});
