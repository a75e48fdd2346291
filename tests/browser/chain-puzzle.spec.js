import { expect, expectAccessible, getButton, test } from "./support/fixtures.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
const getTiles = (page) => page.locator(".chain-puzzle-words button");
/** @param {Page} page */
const getStatusBanner = (page) => page.locator(".chain-puzzle > .banner").first();

/**
 * Enumerates every maximal extension of `chain`, shortest first.
 * @param {string[]} words
 * @param {string[]} chain
 * @returns {string[][]}
 */
function findMaximalChains(words, chain = []) {
  const normalizeWord = (/** @type {string} */ word) =>
    word
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^a-z]/g, "");
  const lastWord = chain.at(-1);
  const nextWords = words.filter(
    (word) => !chain.includes(word) && (!lastWord || normalizeWord(lastWord).endsWith(normalizeWord(word)[0])),
  );
  if (nextWords.length === 0) return [chain];
  return nextWords.flatMap((word) => findMaximalChains(words, [...chain, word])).sort((a, b) => a.length - b.length);
}

/**
 * @param {Page} page
 * @param {string[]} chain
 */
async function playChain(page, chain) {
  for (const word of chain) await getButton(page, word).press("Enter");
}

/** @param {Page} page */
async function findExtremeChains(page) {
  await expect(getTiles(page)).toHaveCount(12);
  const chains = findMaximalChains(await getTiles(page).allTextContents());
  return { shortest: chains[0], longest: chains[chains.length - 1] };
}

test("the daily puzzle is solved on a phone, shared without spoilers, and builds a streak that excludes a missed day", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 390, height: 720 });
  await page.clock.setFixedTime(new Date(2026, 0, 1, 12));
  await page.goto("#/chain/puzzle");
  await expect(page.locator(".answer")).toHaveText("Puzzle No. 1, January 1");
  const { shortest, longest } = await findExtremeChains(page);
  const maxLength = longest.length;
  await expect(page.getByText(`The best possible is ${maxLength} of 12.`)).toBeVisible();
  await playChain(page, shortest);
  await expect(getStatusBanner(page)).toContainText(`A dead end at ${shortest.length} of ${maxLength}`);
  await expect(getButton(page, "Give up")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await getButton(page, "Start over").click();
  await playChain(page, longest.slice(0, 3));
  await page.reload();
  await expect(page.locator(".chain-line li")).toHaveText(longest.slice(0, 3));
  await playChain(page, longest.slice(3));
  await expect(getStatusBanner(page)).toContainText("Solved on try 2!");
  await getButton(page, "Share the result").click();
  await expect(getButton(page, "Copied")).toBeVisible();
  const shareText = await page.evaluate(() => navigator.clipboard.readText());
  expect(shareText).toContain(`No. 1: ${maxLength} of ${maxLength}, on try 2`);
  expect(shareText).toContain("🟩".repeat(maxLength));
  expect(longest.filter((city) => shareText.includes(city))).toEqual([]);

  await page.clock.setFixedTime(new Date(2026, 0, 2, 23, 59));
  await expect(page.locator(".answer")).toHaveText("Puzzle No. 2, January 2");
  const [firstCity, ...otherCities] = (await findExtremeChains(page)).longest;
  await playChain(page, [firstCity]);
  await page.clock.setFixedTime(new Date(2026, 0, 3, 0, 1));
  await expect(page.getByText("This is yesterday’s game.")).toBeVisible();
  await playChain(page, otherCities);
  await page.reload();
  await expect(page.locator(".answer")).toHaveText("Puzzle No. 2, January 2");
  await expect(page.getByText("Streak 2 · Best 2")).toBeVisible();

  // The missed day follows the streak, and does not extend it.
  await page.clock.setFixedTime(new Date(2026, 0, 4, 12));
  await expect(page.locator(".answer")).toHaveText("Puzzle No. 4, January 4");
  await getButton(page.locator(".calendar"), "3").click();
  await expect(page.getByText("outside your streak")).toBeInViewport();
  await playChain(page, (await findExtremeChains(page)).longest);
  await expect(page.getByText("Streak 0 · Best 2")).toBeVisible();
  await expectAccessible(page);
});

test("giving up requires confirmation and persists in a second tab, and another dictionary has its own puzzle", async ({
  page,
  context,
}) => {
  await page.goto("#/chain/puzzle");
  const { longest } = await findExtremeChains(page);
  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await getButton(page, "Give up").click();
  await expect(getTiles(page)).toHaveCount(12);
  await getButton(page, "Show the answer").click();
  await expect(getStatusBanner(otherTab)).toHaveText(`You reached 0. Here is a chain of ${longest.length}.`);
  await expect(otherTab.locator(".chain-line li")).toHaveCount(longest.length);
  await otherTab.getByLabel("Dictionary").selectOption("ru-cities");
  await expect(getTiles(otherTab)).toHaveText(Array(12).fill(/^[А-ЯЁ]/));
});

test("a widget builds a puzzle from custom words and dispatches the result", async ({ page, blog }) => {
  await blog('<bukva-chain mode="puzzle" words="ant, tiger, toucan, newt" seed="1"></bukva-chain>');
  const finishEventPromise = page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("bukva-finish", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
      }),
  );
  await playChain(page, ["ant", "toucan", "newt", "tiger"]);
  expect(await finishEventPromise).toEqual({ won: true, length: 4, best: 4, tries: 1 });
});
