// Games saved by earlier releases are restored to the recorded states.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as bukva from "bukva";
import { RELEASES } from "../released/releases.js";

/**
 * Recursively drops the fields of `value` that `recordedValue` lacks, since a later release may add fields.
 * @param {unknown} value
 * @param {unknown} recordedValue
 * @returns {unknown}
 */
function pickRecordedFields(value, recordedValue) {
  if (!(value instanceof Object && recordedValue instanceof Object)) return value;
  if (Array.isArray(value))
    return value.map((item, index) => pickRecordedFields(item, Reflect.get(recordedValue, index)));
  const fields = Object.entries(recordedValue).map(([key, field]) => [
    key,
    pickRecordedFields(Reflect.get(value, key), field),
  ]);
  return Object.fromEntries(fields);
}

for (const { commit, saves } of RELEASES) {
  test(`the games saved by release ${commit} restore to the recorded states`, async () => {
    const chain = new bukva.WordChain(await bukva.loadDictionary("ru-cities"));
    // The game continues on the current list, so `wordsLeft` counts the unplayed entries of that list.
    const { letter, moves } = saves.chain.state;
    const isUnplayed = (word) => !moves.some((move) => move.word === word);
    const wordsLeft = chain.words({ startsOn: letter }).filter(isUnplayed).length;
    for (const [engine, { save, state }] of [
      [chain, { ...saves.chain, state: { ...saves.chain.state, wordsLeft } }],
      [new bukva.Hangman(await bukva.loadDictionary("en-words")), saves.hangman],
    ]) {
      assert.deepEqual(pickRecordedFields(engine.restoreGame(save).state, state), state);
      assert.deepEqual(pickRecordedFields(engine.restoreGame(JSON.stringify(save)).state, state), state);
    }
  });
}
