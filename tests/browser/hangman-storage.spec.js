// Hangman games and results survive a second tab, a date change, a language change and an accidental tap.

import { expect, expectAccessible, getButton, openTab, test } from "./support/fixtures.js";
import {
  answerGuesses,
  getLetterKey,
  getLivesCaption,
  getStatusMessage,
  pickAbsentLetters,
  readDailyWords,
  readSecretWord,
  readStoredGame,
  waitUntilReady,
} from "./support/hangman.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
const getRecord = (page) => page.locator(".hangman-record");

/** @type {(page: Page, mode: string) => Promise<void>} */

/** @param {Page} page */
const switchToRussian = (page) => getButton(page, "Русский").click();

/**
 * Opens a second tab. With `isStale`, it receives no change messages or visibility events, like a frozen tab on a phone.
 * @param {Page} page
 */
async function openSecondTab(page, { isStale = false } = {}) {
  const otherTab = await page.context().newPage();
  if (isStale) {
    await otherTab.addInitScript(() => {
      BroadcastChannel.prototype.addEventListener = () => undefined;
      addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);
    });
  }
  await otherTab.goto(page.url());
  return otherTab;
}

test("two tabs share one game, a stale tab overwrites nothing, and an abandoned word is restored or counted as a loss", async ({
  page,
}) => {
  await page.goto("#/hangman?host=easy&lives=4");
  await waitUntilReady(page);
  expect(await readStoredGame(page)).toBeUndefined();
  const word = await readSecretWord(page);
  const liveTab = await openSecondTab(page);
  const staleTab = await openSecondTab(page, { isStale: true });
  await expect(getStatusMessage(staleTab)).toContainText("A hint");
  await getLetterKey(liveTab, pickAbsentLetters(word, 1)).click();
  await expect(getLivesCaption(page)).toHaveText("3 lives left");
  await page.keyboard.type(word);
  await expect(getStatusMessage(liveTab)).toHaveText("You won, with 1 miss!");

  await expect(getLivesCaption(staleTab)).toHaveText("4 lives left");
  await staleTab.getByLabel("The whole word").fill(word);
  await staleTab.keyboard.press("Enter");
  await expect(getStatusMessage(staleTab)).toHaveText("You won, with 1 miss!");
  await expect(getRecord(staleTab)).toHaveText("Streak 1 · Best 1 · Won 1 of 1");
  await staleTab.close();
  await liveTab.close();

  await getButton(page, "Play again").click();
  const nextWord = await readSecretWord(page);
  await getButton(page, "Another word").click();
  await waitUntilReady(page);
  await getButton(page, "Bring it back").click();
  await expect(getStatusMessage(page)).toContainText("A hint");
  await getLetterKey(page, pickAbsentLetters(nextWord, 1)).click();
  await expect(getLivesCaption(page)).toHaveText("3 lives left");
  await openTab(page, "Solver");
  await openTab(page, "Play");
  await expect(getLivesCaption(page)).toHaveText("3 lives left");
  await getButton(page, "Another word").click();
  await expectAccessible(page);
  await getButton(page, "Give up").click();
  await expect(getButton(page, "Play again")).toBeFocused();
  await page.reload();
  await expect(getRecord(page)).toHaveText("Streak 0 · Best 1 · Won 1 of 2");
  await switchToRussian(page);
  await expect(getStatusMessage(page)).toHaveText(`Вы проиграли. Ответ: «${nextWord}».`);
});

test("a daily game survives midnight, its result is final, an open tab advances to the next day, and a missed day is outside the streak", async ({
  page,
}) => {
  const dailyWordList = readDailyWords();
  await page.clock.setFixedTime(new Date(2026, 0, 3, 23, 59));
  await page.goto("#/hangman?game=daily");
  await readSecretWord(page);
  await page.clock.setFixedTime(new Date(2026, 0, 4, 0, 1));
  await expect(getButton(page, "Today’s game")).toBeVisible();
  await page.reload();
  await expect(getStatusMessage(page)).toContainText("A hint");
  await page.keyboard.type(dailyWordList[2]);
  await expect(getStatusMessage(page)).toContainText("You won");
  await page.reload();
  await expect(page.getByText("The word for January 3")).toBeVisible();
  await expect(getButton(page, "Share the result")).toBeVisible();
  await getButton(page, "Today’s game").click();
  await waitUntilReady(page);
  await page.keyboard.type(dailyWordList[3]);
  await expect(getRecord(page)).toHaveText("Streak 2 · Best 2 · Won 2 of 2");
  await page.goto("#/hangman?game=daily&seed=1");
  await expect(getButton(page, "Share the result")).toBeVisible();

  await page.clock.setFixedTime(new Date(2026, 0, 5, 8, 0));
  await expect(page.getByText("The word for January 5")).toBeVisible();

  // A missed day that adjoins the streak does not extend it.
  await getButton(page.locator(".calendar"), "2").click();
  await expect(page.getByText("outside your streak")).toBeInViewport();
  await page.reload();
  await waitUntilReady(page);
  await page.keyboard.type(dailyWordList[1]);
  await expect(getRecord(page)).toHaveText("Streak 2 · Best 2 · Won 3 of 3");
  await expect(page.locator(".calendar .won.late")).toHaveText("2");
  await expectAccessible(page);
  await getButton(page, "Today’s game").click();
  await waitUntilReady(page);
  await switchToRussian(page);
  await expect(page.getByText("Слово дня: 5 января")).toBeVisible();
  await expect(getLetterKey(page, "q")).toBeVisible();
});

test("a challenge persists its progress and scores", async ({ page }) => {
  await page.goto("#/hangman?game=challenge");
  await page.getByLabel("Your word").fill("cat");
  await page.goto(await page.getByLabel("The link, with 1 word").inputValue());
  await waitUntilReady(page);
  await page.keyboard.type("cat");
  await getButton(page, "See the score").click();
  const score = page.getByRole("heading", { name: "Score: 1 of 1" });
  await openTab(page, "Solver");
  await openTab(page, "Play");
  await expect(score).toBeVisible();

  await getButton(page, "Challenge a friend").click();
  await expect(page.getByLabel("Your word")).toHaveValue("cat");
  await getButton(page, "Bring it back").click();
  await getButton(page, "Play again").click();
  await expect(page.getByText("Earlier scores: 1/1")).toBeVisible();
  await getButton(page, "Bring it back").click();
  await expect(score).toBeVisible();
});

test("the computer's game persists its rules, and the Solver persists its board", async ({ page }) => {
  await page.goto("#/hangman?game=computer&lives=2");
  await getButton(page, "4").click();
  await expect(await answerGuesses(page, "fuzz")).toHaveText("I am out of lives. You won!");
  await page.getByLabel("Lives").selectOption("9");
  await expect(page.getByText("These are for the next one.")).toBeVisible();

  await openTab(page, "Solver");
  await page.getByLabel("Pattern").fill("j_zz");
  await getButton(page, "Clear").click();
  await getButton(page, "Bring it back").click();
  await page.getByLabel("Length").selectOption("7");
  await getButton(page, "Bring it back").click();
  await openTab(page, "Play");
  const computerMessage = page.locator(".hangman-heading .answer");
  await expect(computerMessage).toHaveText("I am out of lives. You won!");
  await openTab(page, "Solver");
  await expect(page.getByLabel("Pattern")).toHaveValue("j_zz");

  await openTab(page, "Play");
  await getButton(page, "Play again").click();
  await getButton(page, "8").click();
  await expect(computerMessage).toHaveText("Does it have E?");
  await getButton(page, "No such letter").click();
  await getButton(page, "Another word").click();
  await getButton(page, "Bring it back").click();
  await page.goto("#/hangman?game=computer&dictionary=ru-nouns");
  await expect(getLivesCaption(page)).toHaveText("8 lives left");
  await switchToRussian(page);
  await expect(computerMessage).toHaveText(/[A-Z]/);
});
