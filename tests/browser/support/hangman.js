// Locators and actions for Hangman tests.

import { readFileSync } from "node:fs";
import { expect, getButton } from "./fixtures.js";
import { readRawRecords } from "./storage.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, letter: string) => import("@playwright/test").Locator} */
export const getLetterKey = (page, letter) => getButton(page.locator(".hangman-keys"), letter.toUpperCase());
/** @param {Page} page */
export const getStatusMessage = (page) => page.locator(".hangman-news p");
/** @param {Page} page */
export const getLivesCaption = (page) => page.locator(".hangman-picture figcaption");
/** @param {Page} page */
export const waitUntilReady = (page) => expect(getStatusMessage(page)).toContainText(/Tap a letter|Нажмите букву/);

/** The English daily words, from 1 January 2026. */
export const readDailyWords = () =>
  readFileSync(new URL("../../../static/lists/daily-en.tsv", import.meta.url), "utf8")
    .split("\n")
    .slice(4);

/**
 * Reads the game of the series that was written last.
 * @param {Page} page
 * @returns {Promise<{ word: string, moves: unknown[] } | undefined>}
 */
export async function readStoredGame(page) {
  const records = (await readRawRecords(page)).filter(({ path }) => path.startsWith("hangman/series/"));
  const [latestRecord] = records.sort((left, right) => right.updated - left.updated);
  return latestRecord && JSON.parse(latestRecord.data).progress.game;
}

/**
 * Reads a new game's secret word from the store. Uses a hint first, since a game with no moves is not stored.
 * @param {Page} page
 */
export async function readSecretWord(page) {
  await waitUntilReady(page);
  await page.getByRole("button", { name: /^Hint/ }).click();
  await expect.poll(async () => (await readStoredGame(page))?.moves.length).toBe(1);
  return (await readStoredGame(page))?.word ?? "";
}

/** @type {(word: string, count: number) => string} */
export const pickAbsentLetters = (word, count) =>
  [..."qzxjvkwfybghmpducl"]
    .filter((letter) => !word.includes(letter))
    .slice(0, count)
    .join("");

/**
 * Answers the computer's questions truthfully until the game ends.
 * @param {Page} page
 * @param {string} word
 */
export async function answerGuesses(page, word) {
  const computerMessage = page.locator(".hangman-heading .answer");
  for (let guessedLetter = ""; ; ) {
    await expect(computerMessage).not.toHaveText(new RegExp(`Let me think|have ${guessedLetter}\\?`));
    guessedLetter = (await computerMessage.textContent()).match(/have (.)\?/)?.[1];
    if (!guessedLetter) return computerMessage;
    for (const [index, letter] of [...word.toUpperCase()].entries()) {
      if (letter === guessedLetter) await getButton(page, `Letter ${index + 1}`).click();
    }
    await getButton(page, word.toUpperCase().includes(guessedLetter) ? "Yes, right there" : "No such letter").click();
  }
}
