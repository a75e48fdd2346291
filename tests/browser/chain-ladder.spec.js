// The opponent ladder in a phone viewport: hints, the map, the result screen and the atlas.

import { getHeadline, getMoves, getWordInput, submitWord } from "./support/chain.js";
import { downloadCsvRows, expect, expectAccessible, getButton, test } from "./support/fixtures.js";

/** @typedef {import("@playwright/test").Page} Page */

test.use({ viewport: { width: 390, height: 720 }, permissions: ["clipboard-read", "clipboard-write"] });

/** @param {Page} page */
const getMapLabels = (page) => page.locator(".chain-board .map-labels text");

/** @param {Page} page */
const getLandPath = (page) => page.locator(".chain-board .land");

test("a new player starts at the first level and is offered the next after a win", async ({ page, context }) => {
  await page.goto("#/chain/play?countries=FR");
  await expect(page.locator(".chain-opponent")).toContainText(/Chick rung 1 of 8.*Knows about \d+ cities\./);
  await expect(page.locator(".chain-ladder li")).toHaveCount(8);
  await expect(page.locator(".view")).not.toContainText(/\bwords?\b/i);
  // No French city in the list starts with X.
  await submitWord(page, "Bordeaux");
  await expect(getHeadline(page)).toHaveText("You won!");
  await expect(page.locator(".chain-ladder li:has(.badge) b")).toHaveText(["Chick"]);
  await expect(page.locator(".chain-opponent .defeated .flag")).toBeVisible();
  await expectAccessible(page);

  await getButton(page, "Next opponent: Sparrow").click();
  await expect(page.locator(".chain-opponent")).toContainText("Sparrow rung 2 of 8");
  const otherTab = await context.newPage();
  await otherTab.goto("#/chain/play?dictionary=en-cities");
  await expect(otherTab.getByLabel("Opponent")).toHaveValue("beginner");
  await otherTab.getByRole("button", { name: /Hawk/ }).click();
  await expect(otherTab.locator(".chain-opponent")).toContainText("Hawk rung 7 of 8");
  await expect(otherTab.locator(".chain-opponent")).toBeInViewport({ ratio: 1 });
});

test("the bird worries when its own vocabulary runs short on a letter", async ({ page }) => {
  // The bird knows only the first three words, so it has one word on A after its move, although the list has three.
  await page.goto("#/chain/play?words=axb,ba,ayb,bxa,azb,awb,bya&level=casual&vocabulary=3");
  await submitWord(page, "ba");
  await expect(page.locator(".chain-opponent:has(.worried) .chain-mark")).toHaveText("Stork knows only 1 more on A!");
  await submitWord(page, "bxa");
  await expect(page.locator(".chain-opponent .chain-mark")).toHaveText("Stork knows nothing more on A!");
  await expectAccessible(page);
  await submitWord(page, "bya");
  await expect(getHeadline(page)).toHaveText("You won!");
  await expect(page.locator(".chain-confetti")).toBeAttached();
});

test("a game's input and map fit a phone viewport, and the game ends with a result summary", async ({ page }) => {
  await page.goto("#/chain/play?dictionary=en-cities&players=Ann,Bob");
  await submitWord(page, "Madrid");
  await submitWord(page, "Dublin");
  await submitWord(page, "Nice");
  await expect(getMapLabels(page)).toHaveText(["Nice", "Dublin", "Madrid"]);

  await getButton(page, "Hint").click();
  await expect(page.locator(".chain-hint")).toHaveText(/ (of|in) .*\.E[· ]+$/);
  await page.reload();
  await getButton(page, "Answer").click();
  await page.locator(".chain-hint button").click();
  await expect(getMoves(page)).toHaveText([/^E/, "Nice", "Dublin", "Madrid"]);
  await getButton(page, "Undo").click();
  await expect(getMoves(page)).toHaveCount(3);

  const map = page.getByRole("img", { name: "A map with 3 cities" });
  const initialTransform = await getLandPath(page).getAttribute("transform");
  await getButton(page, "Zoom in").click();
  await expect(getLandPath(page)).not.toHaveAttribute("transform", initialTransform);
  await getButton(page, "Put the map back").click();
  await expect(getLandPath(page)).toHaveAttribute("transform", initialTransform);
  const { x, y } = await map.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 330, y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(getMapLabels(page)).toHaveCount(0);

  await getButton(page, "Give up").click();
  // The legs are 1,446.7 and 1,454.3 km, by the spherical law of cosines.
  await expect(page.locator(".chain-figures li")).toHaveText(["3 cities", "3 countries", "2,901 km"]);
  await expect(page.locator(".chain-ending")).toContainText(/Rarest city: Nice.*could have said: E.*, E.*, E/);
  await getButton(page, "Share the result").click();
  await expect(getButton(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Ann won!\n3 cities · 3 countries · 2,901 km\nRarest city: Nice\nHints: 1, 1 with the answer\nhttp.*en-cities/,
  );

  await getButton(page, "Play again").click();
  await expect(getMoves(page)).toHaveCount(0);
  for (const city of ["Oslo", "Osaka", "Athens", "Seoul"]) await submitWord(page, city);
  await expect(getMoves(page)).toHaveCount(4);
  await getButton(page, "Give up").click();
  await expect(page.getByText("A new personal best! It was 3.")).toBeVisible();
  await page.getByText("Your atlas: 8 cities").click();
  await expect(page.locator(".chain-atlas dl")).toContainText("Norway 1Oslo");
  await expectAccessible(page);
  await getButton(page, "Clear the atlas").click();
  await getButton(page, "Bring it back").click();
  await page.getByText("Your atlas: 8 cities").click();
  expect(await downloadCsvRows(page, getButton(page, "Download CSV"))).toContainEqual(
    expect.stringMatching(/^Dublin\|Ireland\|\d/),
  );

  await page.goto("#/chain/play?dictionary=ru-cities&level=friendly");
  await page.locator(".menu-button").click();
  await getButton(page, "Русский").click();
  await page.reload();
  await submitWord(page, "Москва");
  await expect(getMoves(page)).toHaveCount(2);
  await getButton(page, "Подсказка").click();
  await expect(page.locator(".chain-hint")).toContainText("Страна — ");
  for (const selector of [".masthead", ".chain-board > .card", ".chain-map"]) {
    await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
  }
  await expect(getWordInput(page)).toHaveAccessibleName("Ваш город");
});
