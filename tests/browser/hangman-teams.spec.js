import { createWordSet, test } from "./support/class.js";
import { expect, expectAccessible, getButton } from "./support/fixtures.js";

/** The words have the same pattern of letters, so the scores do not depend on their order. */
const WORDS_BY_CLUE = { "It swims": "otter", "It is red": "apple" };

test("three teams play a class set to the end on the projector, with a reload midway", async ({ page, context }) => {
  const headline = page.locator(".teams-turn h2");
  const expectScores = (scores, scope = page) =>
    expect(scope.locator(".teams-scores b")).toHaveText(scores.map(String));
  const readWord = async () => WORDS_BY_CLUE[await page.locator(".hangman-clue").textContent()];
  const nameWord = async (word) => {
    await page.keyboard.press("Enter");
    await page.keyboard.type(`${word}\n`);
  };

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./#/hangman/class");
  await createWordSet(page, "Week 1", "Word\tClue\notter\tIt swims\napple\tIt is red");
  await page.locator("a[href*='/teams?']", { hasText: "Play on a projector" }).click();
  await getButton(page, "Add a player").click();
  for (const [index, name] of ["Red", "Blue", "Green"].entries()) {
    await page.getByLabel(`Name of player ${index + 1}`).fill(name);
  }
  await page.getByLabel("Wheel").uncheck();
  await expectAccessible(page);
  await getButton(page, "Start").click();

  await expect(headline).toHaveText("Red to play");
  const firstWord = await readWord();
  await page.keyboard.type(`${firstWord[1]}z`);
  await expect(headline).toHaveText("Blue to play");
  await nameWord("wrong");
  await expect(headline).toHaveText("Green to play");
  await expectAccessible(page);

  await page.reload();
  await expect(headline).toHaveText("Green to play");
  await expectScores([2, 0, 0]);
  await page.keyboard.press("2");
  await expect(headline).toHaveText("Red to play");
  await page.keyboard.press("4");
  await expect(headline).toHaveText("Green to play");
  await nameWord(firstWord);
  await expect(headline).toHaveText("Green got it!");
  await page.keyboard.press("Space");

  await expect(headline).toHaveText("Blue to play");
  const secondTab = await context.newPage();
  await secondTab.goto(page.url());
  await page.bringToFront();
  await page.keyboard.press("0");
  await expect(page.locator(".projector")).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.type(await readWord());
  await expectScores([2, 5, 3]);
  await expectScores([2, 5, 3], secondTab);
  await getButton(page, "See the result").click();
  await expect(page.getByRole("heading", { name: "Blue wins!" })).toBeFocused();
});

test("a host's word is played with the wheel against the computer", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./#/hangman/teams?players=Ann,Bot&seats=human,solver&typed=1&count=1&seed=1");
  await getButton(page, "Start").click();
  await page.getByLabel("The secret word or phrase").fill("otter");
  await page.keyboard.press("Enter");
  await expect(page.locator(".teams-cell")).toHaveCount(5);
  await page.keyboard.press("t");
  await expect(page.locator(".teams-news")).toHaveText("Spin the wheel first.");
  await expectAccessible(page);
  await page.keyboard.press("2");
  await expect(page.locator(".teams-wheel .landed")).toBeAttached();
  await page.keyboard.press("4");
  await expect(page.locator(".teams-news")).toHaveText("Spin the wheel, or name the word.");
  await page.keyboard.press("3");
  await expect(page.locator(".teams-word")).toHaveText("OTTER");
});
