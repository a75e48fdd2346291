// Builds a version 1 backup of a heavy teacher's year, by repeating the records that release 069b0dd stored.

import { RELEASES } from "../../tests/released/releases.js";
import { readReferenceWords } from "./harness.js";

const RESULTS_PER_YEAR = 900;
const PUPILS_PER_SET = 30;
const WORDS_PER_SET = 50;
const WORLDS_PER_YEAR = 50;
/** Half are games of hangman, and half of word chain. */
const GAMES_PER_YEAR = 2000;

/**
 * @template T
 * @param {number} count
 * @param {(id: number) => T} createItem
 */
const repeatItem = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index + 1));

/**
 * Each result is stored twice, as on a classroom device: as the pupil's attempt, and in the teacher's table.
 * @param {number} yearCount
 */
export function buildTeacherBackup(yearCount) {
  const { values = {} } = RELEASES.find(({ commit }) => commit === "069b0dd")?.backup ?? {};
  const slots = Object.fromEntries(Object.entries(values).map(([name, text]) => [name, JSON.parse(text)]));
  const getSample = (/** @type {string} */ name) => slots[name].data[0];
  const words = readReferenceWords("en-words.txt").slice(1000, 1000 + WORDS_PER_SET);
  const marks = words.map((word) => ({ ...getSample("hangman-class-results").marks[0], word }));
  const getSetId = (/** @type {number} */ id) => Math.ceil(id / PUPILS_PER_SET);
  const [pupil, series, chain] = [getSample("hangman-pupils"), getSample("hangman-games"), slots["chain-games"].data];
  const [resultCount, gameCount] = [RESULTS_PER_YEAR * yearCount, (GAMES_PER_YEAR * yearCount) / 2];
  const slotData = {
    "hangman-sets": repeatItem(getSetId(resultCount), (id) => ({
      ...getSample("hangman-sets"),
      id,
      text: words.join("\n"),
    })),
    "hangman-class-results": repeatItem(resultCount, (id) => ({
      ...getSample("hangman-class-results"),
      ...{ id, set: getSetId(id), name: `Pupil ${id % PUPILS_PER_SET}`, marks },
    })),
    "hangman-pupils": repeatItem(resultCount, (id) => ({
      ...{ ...pupil, id, name: `Pupil ${id % PUPILS_PER_SET}` },
      assignment: { ...pupil.assignment, id: getSetId(id), words: words.map((word) => [word, ""]) },
      attempt: { ...pupil.attempt, words, marks, round: [...words.keys()], place: words.length },
    })),
    "names-worlds": repeatItem(WORLDS_PER_YEAR * yearCount, (id) => ({
      ...getSample("names-worlds"),
      ...{ id, title: `World ${id}` },
    })),
    "hangman-games": [
      { ...series, results: repeatItem(gameCount, (id) => ({ ...series.results[0], id: { seed: id, place: 0 } })) },
    ],
    "chain-games": { games: [], results: repeatItem(gameCount, (id) => ({ ...chain.results[0], game: id })) },
  };
  const entries = Object.entries(slotData).map(([name, data]) => [name, JSON.stringify({ ...slots[name], data })]);
  return JSON.stringify({ format: "bukva-backup", version: 1, values: Object.fromEntries(entries), lists: [] });
}
