// Tests inputs and results that are processed in several chunks. The benchmarks measure the duration of each chunk.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Dictionary, Hangman, WordChain } from "bukva";
import "./support.js";

const encodeAsLetters = (index) => index.toString(10).replace(/\d/g, (digit) => "bcdefghijk"[digit]);
const selfLoopWords = Array.from({ length: 45_000 }, (_, index) => `a${encodeAsLetters(index)}a`);

test("synchronous and async calls return large results in full", async () => {
  const dictionary = await Dictionary.parseAsync(selfLoopWords.join("\n"));
  assert.deepEqual(dictionary.words(), selfLoopWords);
  const sortedWords = selfLoopWords.toSorted();
  assert.deepEqual((await new WordChain(dictionary).iterateAsync()).words.toSorted(), sortedWords);
  assert.deepEqual(new WordChain(dictionary).longest().words.toSorted(), sortedWords);

  const hangman = new Hangman(dictionary.first(3000));
  const losses = await hangman.sweepByWordAsync();
  assert.deepEqual(losses.map(({ word }) => word).toSorted(), selfLoopWords.slice(0, 3000).toSorted());
  assert.deepEqual(losses, hangman.sweepByWord());
});

test("leaking Hangman instances throws out-of-memory, and free() reclaims the memory", () => {
  const program = `
    import { Hangman } from "bukva";
    import { loadReferenceDictionary } from ${JSON.stringify(new URL("./support.js", import.meta.url).href)};
    const dictionary = loadReferenceDictionary("ru-nouns.txt");
    const instances = [];
    try {
      for (;;) instances.push(new Hangman(dictionary));
    } catch (error) {
      for (const hangman of instances) hangman.free();
      console.log(JSON.stringify([error.code, new Hangman(dictionary).play("собака").won]));
    }`;
  const memoryLimitedArguments = ["--wasm-max-mem-pages=1600", "--input-type=module", "--eval", program];
  assert.deepEqual(JSON.parse(execFileSync(process.execPath, memoryLimitedArguments)), ["out-of-memory", true]);
});
