// Hangman's sound and vibration, the spelling of its answers, and the layout at 320 px.

import { expect, expectAccessible, getButton, openTab, test, waitUntilIdle } from "./support/fixtures.js";
import { answerGuesses, getLetterKey, getStatusMessage, waitUntilReady } from "./support/hangman.js";

/** An init script. Records the length of each vibration pattern, and counts the notes. */
function recordCues() {
  Object.assign(window, { vibrationLengths: [], noteCount: 0 });
  navigator.vibrate = (pattern) => window.vibrationLengths.push(pattern.length);
  OscillatorNode.prototype.stop = () => window.noteCount++;
}

/** Returns the text of each element in `locator` that overflows horizontally, or is partly outside the viewport. */
const listClippedTexts = (locator) =>
  locator.evaluateAll((elements) =>
    elements
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > innerWidth)
      .map((box) => box.textContent),
  );

test("cues are off by default, are remembered, and play only for this tab's moves", async ({ page, context }) => {
  const [HIT, MISS, WIN] = [1, 3, 5];
  const readCues = (tab) => tab.evaluate(() => window.vibrationLengths);
  const getToggle = (tab) => getButton(tab, "Sound and vibration");
  const scriptUrls = [];
  page.on("request", (request) => request.url().includes("/cues.") && scriptUrls.push(request.url()));
  await context.addInitScript(recordCues);
  await page.goto("#/hangman?words=Oslo");
  await getLetterKey(page, "o").click();
  await expect(page.locator(".found")).toHaveCount(2);
  expect([await readCues(page), scriptUrls]).toEqual([[], []]);

  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await expect(getToggle(otherTab)).toHaveAttribute("aria-pressed", "false");
  await getToggle(page).click();
  await expect(getToggle(otherTab)).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  for (const [letter, expectedCues] of [
    ["z", [MISS]],
    ["s", [MISS, HIT]],
    ["l", [MISS, HIT, WIN]],
  ]) {
    await getLetterKey(page, letter).click();
    await expect.poll(() => readCues(page)).toEqual(expectedCues);
  }
  expect(await page.evaluate(() => window.noteCount)).toBeGreaterThan(3);
  await expect(otherTab.locator(".celebrating")).toBeVisible();
  expect(await readCues(otherTab)).toEqual([]);
  await expect(page.locator(".hangman-meaning b")).toHaveText("Oslo");
});

test("the computer spells the word that it has guessed as its list does", async ({ page }) => {
  await page.goto("#/hangman?game=computer&words=Орёл,Омск,Тула");
  await getButton(page, "4").click();
  await expect(await answerGuesses(page, "орел")).toHaveText("Got it: “Орёл”. I won!");
  await expect(page.locator(".hangman-word")).toHaveText("ОРЁЛ");
});

test.describe("at 320 px in Russian", () => {
  test.use({ locale: "ru", viewport: { width: 320, height: 640 }, hasTouch: true });

  test("a long word has one row, and a very long one has a continuation mark", async ({ page }) => {
    const countRows = () =>
      page.locator(".cell").evaluateAll((cells) => new Set(cells.map((cell) => cell.offsetTop)).size);
    const readMark = () =>
      page
        .locator(".hangman-word > span > span")
        .first()
        .evaluate((segment) => getComputedStyle(segment, "::after").content);
    await page.goto("#/hangman?words=ответственность");
    await waitUntilReady(page);
    expect([await countRows(), await readMark()]).toEqual([1, "none"]);
    await page.goto("#/hangman?words=достопримечательность");
    await expect(page.locator(".cell")).toHaveCount(21);
    expect([await countRows(), await readMark()]).toEqual([2, expect.stringContaining("↩")]);
  });

  test("every game's top bar fits, and leads to the daily word and to analysis", async ({ page }) => {
    for (const game of ["chain", "names", "hangman"]) {
      await page.goto(`#/${game}`);
      await expect(page.locator(`.tabs a[href^="#/${game}/explore"]`)).toBeAttached();
      await waitUntilIdle(page);
      expect(await listClippedTexts(page.locator(".game-head, .tabs, .tabs > a"))).toEqual([]);
    }
    const currentTab = page.locator(".tabs [aria-current]");
    await openTab(page, "Слово дня");
    await expect(page.locator(".calendar")).toBeAttached();
    await expect(currentTab).toHaveText("Слово дня");

    await getButton(page, "Анализ").press("Enter");
    await waitUntilIdle(page);
    await expectAccessible(page);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(currentTab).toHaveText("Подсказчик");
    await openTab(page, "Игра");
    await expect(getStatusMessage(page)).toBeVisible();
    await expect(page.locator(".calendar")).toHaveCount(0);
  });

  test("wide tables fit, and that of perfect play has space between its columns", async ({ page }) => {
    const words = "кот,рот,пот,бот,мама,рама,лама,дама,съешь-ещё-этих-мягких-французских-булок";
    for (const chart of ["letters", "strategies"]) {
      await page.goto(`#/hangman/explore?chart=${chart}&words=${words}`);
      await waitUntilIdle(page);
      for (const summary of await page.locator(".finding summary").all()) await summary.click();
      await expect(page.locator(".scroller > table").first()).toBeVisible();
      expect(await listClippedTexts(page.locator(".scroller:has(> table)"))).toEqual([]);
    }
    await page.goto("#/hangman/explore?chart=optimum&lives=1&words=кот,рот,пот,бот,мама,рама,лама,дама");
    const table = page.locator(".hangman-optimum .scroller");
    await expect(table.locator("tbody tr")).toHaveCount(2);
    expect(await listClippedTexts(table)).toEqual([]);
    const textBoxes = await table.locator("tbody tr:first-child td").evaluateAll((cells) =>
      cells.map((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getBoundingClientRect().toJSON();
      }),
    );
    const gaps = textBoxes.slice(1).map((box, index) => box.left - textBoxes[index].right);
    expect(Math.min(...gaps)).toBeGreaterThan(12);
  });
});
