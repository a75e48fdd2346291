// The Embed page's code shows what the view showed, or the page says what is missing.

import { expect, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { uploadFile } from "./support/lists.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const getSnippet = (page) => page.locator(".snippet");
const getPreview = (page) => page.frameLocator("iframe[title=Preview]");
const openChartEmbed = (page) => page.getByRole("link", { name: "Embed this" }).first().click();
const openViewEmbed = (page) => page.getByRole("link", { name: "Embed in your site" }).click();

async function readText(page, selector) {
  await expect(page.locator(selector).first()).toBeVisible();
  await waitUntilIdle(page);
  return page.locator(selector).first().textContent();
}

test("a chart of a stored or pasted list has no code until the list is included", async ({ page }) => {
  const words = "cat\ndog\nhen\nhog";
  await page.goto("#/lists");
  await uploadFile(page, "pets.txt", words);
  await getButton(page, "Save the list").click();
  await expect(getButton(page, "Export")).toBeVisible();
  await page.goto("#/hangman/explore?chart=letters");
  await page.getByLabel("Dictionary").selectOption({ label: "pets" });
  await expect(page).toHaveURL(/dictionary=my/);
  await waitUntilIdle(page);
  const chartText = await readText(page, ".chart");
  await openChartEmbed(page);
  await expect(page.getByText("Your readers cannot load “pets”")).toBeVisible();
  await expect(page.locator(".snippet, iframe")).toHaveCount(0);
  await page.getByLabel("Words", { exact: true }).fill(words);
  await expect(getPreview(page).locator(".chart").first()).toHaveText(chartText);
  await expect(getSnippet(page)).not.toContainText("dictionary");

  await page.goto("#/names/explore?chart=steps&source=own:70,de:30");
  await openViewEmbed(page);
  await expect(page.getByText("cannot load the list that you pasted")).toBeVisible();
  await page.getByLabel("Words", { exact: true }).fill(words);
  await expect(getSnippet(page)).toContainText('source="own:70,de-latin:30"');
});

test("the code shows the position of Computer guesses or of a Solver, or a world", async ({ page }) => {
  await page.goto("#/hangman?game=computer&words=cat,cot,cup,dog,pig,hen");
  await getButton(page, "3").click();
  await expect(page.locator(".answer").first()).toContainText("Does it have");
  await getButton(page, "No such letter").click();
  const chartText = await readText(page, ".chart");
  await openChartEmbed(page);
  await expect(getSnippet(page)).toContainText(/mode="solver" pattern="___" misses="." strategy="planner"/);
  await expect(getPreview(page).locator(".chart")).toContainText(chartText);

  await page.goto("#/chain/solver?words=area,aura,aroma,arena&after=a&used=aura");
  await openViewEmbed(page);
  await expect(getPreview(page).getByText("Used words: 1")).toBeVisible();

  await page.goto("#/names/world?cultures=it&towns=5&seed=3");
  const gazetteerText = await readText(page, ".gazetteer");
  await openViewEmbed(page);
  await expect(getPreview(page).locator(".gazetteer").first()).toHaveText(gazetteerText);
  await page.getByLabel("Shape").selectOption("coast");
  await expect(page.getByText("This code makes a new world")).toBeVisible();
});

test("the code pins the dictionary, and a reload keeps src without fetching it", async ({ page, context, site }) => {
  await page.goto("#/embed?widget=hangman&mode=solver&form=iframe&pattern=___");
  await getButton(page, "Русский").click();
  await expect(getSnippet(page)).toContainText("dictionary=ru-nouns");
  await getButton(page, "English").click();

  let requestCount = 0;
  await context.route(`${site}pets.txt`, (route) => {
    requestCount++;
    return route.fulfill({ body: "yak\ngnu" });
  });
  await page.getByText("Use your own words").click();
  await page.getByLabel("Or the address of a list").fill(`${site}pets.txt`);
  await expect(getPreview(page).getByText("gnu")).toBeVisible();
  await page.reload();
  requestCount = 0;
  await expect(page.getByLabel("Or the address of a list")).toHaveValue(`${site}pets.txt`);
  await expect(getSnippet(page)).toContainText("pets.txt");
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(requestCount).toBe(0);
  await getButton(page, "Load the list from its address").click();
  await expect(getPreview(page).getByText("gnu")).toBeVisible();
});
