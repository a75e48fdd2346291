// Compares the prose of the article on names with its figures, as they are rendered.

import { expect, test, waitUntilIdle } from "./support/fixtures.js";

const normaliseText = (text) => text.replace(/\s/g, "").toLowerCase();

/** Starts the article's widget that matches `selector`, and waits until it has rendered `contentSelector`. */
async function loadFigure(page, selector, contentSelector) {
  const figure = page.locator(`bukva-names${selector}`);
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator(contentSelector).first()).toBeAttached();
  return figure;
}

async function readStepsFigure(page) {
  const figure = await loadFigure(page, "[chart=steps]", ".name-options button");
  const readTopOption = () => figure.locator(".name-options button").first().locator("span").allTextContents();
  const mumble = (await figure.locator(".name-tiles button").allTextContents()).slice(0, -1).join("");
  const [first, firstShare] = await readTopOption();
  await figure.locator(".name-options button").first().click();
  await expect(figure.locator(".name-tiles .remembered")).toHaveText(first, { ignoreCase: true });
  await waitUntilIdle(page);
  const [next, nextShare] = await readTopOption();
  return { mumble, first, "first-share": firstShare, next, "next-share": nextShare };
}

async function readOrdersFigure(page) {
  const figure = await loadFigure(page, "[chart=orders]", "rect > title");
  // Each order has a bar for the smoothed model, and then one for the classic model.
  const readBars = async (chartIndex) =>
    (await figure.locator(".chart").nth(chartIndex).locator("rect > title").allTextContents()).map(
      (title) => title.split(": ")[1],
    );
  const [bits, copies] = [await readBars(0), await readBars(1)];
  return {
    "bits-1": bits[1],
    "bits-5": bits[9],
    "bits-smoothed": bits[8],
    "copies-3": copies[5],
    "copies-5": copies[9],
  };
}

async function readBatchFigure(page, firstCardIndex) {
  const figure = await loadFigure(page, "[mode=generate]", ".name-cards .name");
  const names = (await figure.locator(".name-cards .name").allTextContents()).slice(firstCardIndex);
  const nearestName = await page.locator("data[value=nearest]").textContent();
  await expect.soft(figure.locator(".name-cards > li").nth(firstCardIndex)).toContainText(nearestName);
  return { "invented-1": names[0], "invented-2": names[1] };
}

async function readRecognisabilityFigure(page) {
  // A bare figure omits the sentence with the averages.
  await page.locator("[chart=recognisability]").evaluate((figure) => figure.removeAttribute("bare"));
  const figure = await loadFigure(page, "[chart=recognisability]", ".answer");
  const [invented, real] = (await figure.locator(".answer").textContent()).match(/\d+\s?%/g).slice(-2);
  return { "recognised-invented": invented, "recognised-real": real };
}

for (const [language, firstCardIndex] of [
  ["en", 0],
  ["ru", 1],
]) {
  test(`the ${language} article on names quotes what its figures show`, async ({ page }) => {
    await page.goto(`examples/names-${language}.html`);
    const figureValues = {
      ...(await readStepsFigure(page)),
      ...(await readOrdersFigure(page)),
      ...(await readBatchFigure(page, firstCardIndex)),
      ...(await readRecognisabilityFigure(page)),
    };
    for (const [name, figureText] of Object.entries(figureValues)) {
      const quotes = await page.locator(`data[value=${name}]`).allTextContents();
      expect.soft([...new Set(quotes.map(normaliseText))], name).toEqual([normaliseText(figureText)]);
    }
  });
}
