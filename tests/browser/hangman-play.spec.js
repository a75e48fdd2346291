import { expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import {
  answerGuesses,
  getLetterKey,
  getLivesCaption,
  getStatusMessage,
  pickAbsentLetters,
  readDailyWords,
  readSecretWord,
  waitUntilReady,
} from "./support/hangman.js";

for (const host of ["easy", "normal", "hard", "equilibrium"]) {
  test(`a player beats the ${host} host, then loses to it`, async ({ page }) => {
    await page.goto(`#/hangman?host=${host}&lives=3&picture=gallows`);
    await page.keyboard.type(await readSecretWord(page));
    await expect(getStatusMessage(page)).toHaveText("You won, without a miss!");
    await expect(page.locator(".hangman-record")).toHaveText("Streak 1 · Best 1 · Won 1 of 1");

    await page.keyboard.press("Enter");
    const word = await readSecretWord(page);
    for (const letter of pickAbsentLetters(word, 3)) await getLetterKey(page, letter).click();
    await expect(getStatusMessage(page)).toHaveText(`You lost. The word was “${word}”.`);
    await expect(page.locator(".gallows .drawn")).toHaveCount(12);
    await page.getByText("Review", { exact: true }).click();
    // The hint, then the misses.
    await expect(page.locator(".hangman-review tbody tr")).toHaveCount(4);
    await page.reload();
    await expect(page.locator(".hangman-record")).toHaveText("Streak 0 · Best 1 · Won 1 of 2");
  });
}

test("the evil host is disclosed, avoids guesses, and can still be beaten", async ({ page }) => {
  await page.goto("#/hangman?host=evil&lives=3&words=bat,cat,hat");
  await expect(page.getByText("Evil host: the word may change")).toBeVisible();
  await page.keyboard.type("bcath");
  await expect(getStatusMessage(page)).toHaveText("You won, with 2 misses!");
  await page.getByLabel("Lives").selectOption("2");
  await waitUntilReady(page);
  await getLetterKey(page, "h").click();
  await getLetterKey(page, "b").click();
  await expect(getStatusMessage(page)).toHaveText("You lost. The word was “cat”.");
});

test("invalid guesses cost no lives, a hint reveals a letter, and the game survives a reload", async ({ page }) => {
  await page.goto("#/hangman?words=Бумеранг&lives=6");
  await getLetterKey(page, "я").click();
  await page.getByRole("button", { name: "Я, a miss" }).click();
  await expect(getStatusMessage(page)).toHaveText("You have already tried “я”.");
  await page.keyboard.type("7f");
  await expect(getStatusMessage(page)).toContainText("Switch the keyboard layout");
  await expect(getLivesCaption(page)).toHaveText("5 lives left");
  await getButton(page, "Guess А").click();
  await getButton(page, "Hint (2)").click();
  await expect(page.locator(".hangman-word")).toHaveText("БА");
  await expect(page.locator("[aria-live]")).toContainText("A hint: the word has Б.");
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator(".hangman-word")).toHaveText("БА");
  for (const word of ["кот", "бумажник", "БУМЕРАНГ"]) {
    await page.getByLabel("The whole word").fill(word);
    await page.keyboard.press("Enter");
  }
  await expect(getStatusMessage(page)).toHaveText("You won, with 2 misses!");
  await waitUntilIdle(page);
  await expectAccessible(page);
});

test("the daily word follows the date, and is played once", async ({ page }) => {
  const dailyWordList = readDailyWords();
  await page.clock.setFixedTime(new Date(2026, 0, 3, 23, 50));
  await page.goto("#/hangman?game=daily");
  await expect(page.getByText("The word for January 3")).toBeVisible();
  await page.keyboard.type(dailyWordList[2]);
  await expect(getStatusMessage(page)).toContainText("You won");
  await page.reload();
  await expect(getButton(page, "Share the result")).toBeVisible();
  await expect(page.locator(".hangman-record")).toHaveText("Streak 1 · Best 1 · Won 1 of 1");

  await page.clock.setFixedTime(new Date(2026, 0, 4, 0, 10));
  await page.reload();
  await waitUntilReady(page);
  await page.keyboard.type(pickAbsentLetters(dailyWordList[3], 10));
  await expect(getStatusMessage(page)).toHaveText(`You lost. The word was “${dailyWordList[3]}”.`);
});

test("a teacher's link hides its words and ends with a score, on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("#/hangman");
  await getButton(page, "Challenge a friend").click();
  const wordsInput = page.getByLabel("Your word");
  await expect(page.locator(".hangman-invite :is(textarea, input, select, button, a):visible")).toHaveCount(2);
  await expect(getButton(page, "Send the link")).toBeDisabled();
  await wordsInput.fill("cat\n42");
  await expect(page.getByRole("alert")).toHaveText("Line 2 has no letters to guess.");
  await wordsInput.fill("To be, or antidisestablishmentarianism: a<img src=x>b\nねこ");
  await page.getByText("More words, clues and settings").click();
  await page.getByLabel("Lives").selectOption("2");
  await expectAccessible(page);
  const link = await page.getByLabel("The link, with 2 words").inputValue();
  expect(decodeURIComponent(link) + page.url()).not.toMatch(/antidis|img|ねこ/);

  await page.goto(link.replace(/.{5}&/, "&"));
  await expect(page.getByRole("alert")).toContainText("cut short or changed on its way");
  await page.goto(link);
  await expect(page.getByText("a<img src=x>b")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type("toberanidslhm");
  await getButton(page, "Next word").click();
  await getLetterKey(page, "ね").click();
  expect(await page.locator(".hangman-keys button").count()).toBeGreaterThan(64);
  await getLetterKey(page, "ん").click();
  await getLetterKey(page, "あ").click();
  await getButton(page, "See the score").click();
  await expect(page.getByRole("heading", { name: "Score: 1 of 2" })).toBeFocused();
  await expectAccessible(page);
});

test("the computer guesses a word, explains its guesses and supports undoing an answer", async ({ page }) => {
  await page.goto("#/hangman?game=computer");
  await getButton(page, "8").click();
  await expect(page.locator(".hangman-reasoning")).toContainText(/words fit, and E is in \d+%/);
  await expectAccessible(page);
  await getButton(page, "No such letter").click();
  await page.reload();
  await expect(getLivesCaption(page)).toHaveText("9 lives left");
  await getButton(page, "Undo").click();
  await expect(await answerGuesses(page, "elephant")).toHaveText("Got it: “elephant”. I won!");
});

test("the computer guesses an unknown phrase letter by letter, and can lose", async ({ page }) => {
  await page.goto("#/hangman?game=computer&lives=12");
  await page.getByText("Another length, or a phrase").click();
  await page.getByLabel("The length of each word").fill("11 8");
  await getButton(page, "Start").click();
  await expect(page.locator(".hangman-reasoning")).toContainText("By spelling alone");
  await expect(await answerGuesses(page, "interesting stations")).toContainText("I won!");

  await getButton(page, "Play again").click();
  await page.getByLabel("Lives").selectOption("2");
  await getButton(page, "4").click();
  await expect(await answerGuesses(page, "fuzz")).toHaveText("I am out of lives. You won!");
});

test("a widget plays custom words and dispatches results, without capturing the page's key events", async ({
  page,
  blog,
}) => {
  await blog('<bukva-hangman words="ёж" lives="2" lang="ru"></bukva-hangman>');
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["bukva-finish", "bukva-score"])
      document.addEventListener(name, (event) => window.heard.push(event.detail));
  });
  await expect(getLivesCaption(page)).toHaveText("Осталось 2 жизни");
  await page.keyboard.type("f");
  await expect(getStatusMessage(page)).toContainText("Нажмите букву");
  for (const letter of "яеж") await getLetterKey(page, letter).click();
  await expect(getStatusMessage(page)).toHaveText("Вы выиграли с 1 промахом!");
  const expectedResult = { won: true, word: "ёж", misses: 1, hints: 0 };
  expect(await page.evaluate(() => window.heard)).toEqual([
    expectedResult,
    { wins: 1, played: 1, misses: 1, hints: 0, games: [expectedResult] },
  ]);

  await page.locator("bukva-hangman").evaluate((widget) => widget.setAttribute("words", "123"));
  await expect(page.getByRole("alert")).toContainText("Словарь пуст");
});

test("the computer concedes when it runs out of letters, and the widget dispatches the result", async ({
  page,
  blog,
}) => {
  await blog('<bukva-hangman game="computer" words="ねこ" lives="12"></bukva-hangman>');
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("bukva-finish", (event) => window.heard.push(event.detail));
  });
  await getButton(page, "3").click();
  await expect(await answerGuesses(page, "xyz")).toHaveText("I know no more letters. You won!");
  await expect(getButton(page, "Play again")).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual([{ won: true, word: "___", misses: 2, hints: 0 }]);
});
