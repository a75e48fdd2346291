import { getMoves, submitWord } from "./support/chain.js";
import { expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { getLetterKey, readDailyWords, waitUntilReady } from "./support/hangman.js";

const getAgendaLink = (page, name) => page.locator(".agenda").getByRole("link", { name });

test("the home page names the daily game that it opens, with its streak", async ({ page, context }) => {
  await context.clock.setFixedTime(new Date(2026, 0, 1, 12));
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Unfinished games" })).toBeHidden();
  const tapTargets = page.locator(".game-card, .home-today a");
  await expect(tapTargets).toHaveCount(5);
  for (const target of await tapTargets.all()) await expect(target).toBeInViewport({ ratio: 1 });
  for (const day of [0, 1]) {
    await context.clock.setFixedTime(new Date(2026, 0, day + 1, 12));
    await getAgendaLink(page, `Daily word No. ${day + 1} Not played yet`).click();
    await waitUntilReady(page);
    for (const letter of new Set(readDailyWords()[day])) await getLetterKey(page, letter).click();
    await expect(getButton(page, "Share the result")).toBeVisible();
    await page.getByRole("link", { name: "Bukva" }).click();
  }
  await expect(getAgendaLink(page, "Daily word")).toContainText("Solved · 2 days in a row");

  await context.clock.setFixedTime(new Date(2026, 0, 3, 23, 59));
  await getAgendaLink(page, "Daily word No. 3").click();
  await getLetterKey(page, "e").click();
  await expect(page.locator(".hangman-keys .hit")).toHaveText("E");
  await page.getByRole("link", { name: "Bukva" }).click();
  await context.clock.setFixedTime(new Date(2026, 0, 4, 0, 1));
  await getAgendaLink(page, "Daily word No. 3 Begun yesterday · 2 days in a row").click();
  await expect(page.getByText("The word for January 3, No. 3")).toBeVisible();
  await page.getByRole("link", { name: "Bukva" }).click();
  await context.clock.setFixedTime(new Date(2026, 0, 5, 12));
  await expect(getAgendaLink(page, "Daily word")).toHaveText("Daily word No. 5 Not played yet");

  await getAgendaLink(page, "City chain No. 5").click();
  await page.getByRole("group", { name: "Cities" }).getByRole("button").first().click();
  await page.getByRole("link", { name: "Bukva" }).click();
  await expect(getAgendaLink(page, "City chain")).toContainText("Under way");
  await context.clock.setFixedTime(new Date(2026, 0, 6, 0, 1));
  await getAgendaLink(page, "City chain No. 5 Begun yesterday").click();
  await expect(page.locator(".answer")).toHaveText("Puzzle No. 5, January 5");
});

test("the home page links to each unfinished game, and updates when another tab plays", async ({ page, context }) => {
  await page.goto("./");
  const otherTab = await context.newPage();
  await otherTab.goto("#/chain/play?level=friendly");
  await submitWord(otherTab, "London");
  await expect(getMoves(otherTab)).toHaveCount(2);
  await otherTab.goto("#/chain/play?level=child");
  await submitWord(otherTab, "Paris");
  await expect(getMoves(otherTab)).toHaveCount(2);
  await otherTab.goto("#/hangman/play?host=hard&lives=7");
  await getLetterKey(otherTab, "e").click();
  await waitUntilIdle(otherTab);
  await otherTab.goto("#/hangman/play?words=hedgehog,badger");
  await getLetterKey(otherTab, "e").click();
  await expect(page.locator(".home-unfinished a")).toHaveCount(4);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);

  await getAgendaLink(page, "Word chain · Swallow").click();
  await expect(getMoves(page).last()).toHaveText("London");
  await page.goBack();
  await getAgendaLink(page, "Hangman · English words Guesses made: 1").click();
  await expect(page.locator(".hangman-keys :is(.hit, .miss)")).toHaveText("E");
});
