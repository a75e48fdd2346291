// State persistence that the shell and the store provide to every view.

import { expect, expectAccessible, getButton, openTab, test, waitUntilIdle } from "./support/fixtures.js";

const getLink = (page, name) => page.getByRole("link", { name, exact: true });
const getFavourites = (page) => page.locator(".favourites li > span");

test("a position is restored after a shared link and a reset", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("#/hangman/solver?words=cat,cot,dog,emu&pattern=c__");
  await waitUntilIdle(page);
  await page.goto("#/hangman/solver?words=cat,cot,dog,emu&pattern=_o_");
  await waitUntilIdle(page);
  await expectAccessible(page);
  await getButton(page, "Bring it back").click();
  await expect(page).toHaveURL(/pattern=c__/);

  await getButton(page, "Reset the settings").click();
  await expect(page).not.toHaveURL(/pattern=c__/);
  await getButton(page, "Bring it back").click();
  await expect(page).toHaveURL(/pattern=c__/);
});

test("constraints and a quiz survive navigation and a reload", async ({ page }) => {
  await page.goto("#/names/generate?ends-with=burg");
  await openTab(page, "Explore");
  await getButton(page, "Real or invented?").click();
  for (const _ of [1, 2]) await getButton(page, "Real").click();
  await getLink(page, "My lists").click();
  await page.reload();
  await getLink(page, "Place names").click();
  await expect(page.getByLabel("Ends with")).toHaveValue("burg");
  await openTab(page, "Explore");
  await expect(page.getByText("Name 3 of 10")).toBeVisible();
});

test("concurrent favourites from two tabs are all stored, and a removal can be undone", async ({ context }) => {
  const pages = [await context.newPage(), await context.newPage()];
  for (const [index, page] of pages.entries()) {
    await page.goto(`#/names?source=${["de", "jp"][index]}&seed=1&count=20`);
    await expect(page.locator(".name-cards li")).toHaveCount(20);
  }
  const clickAllStars = async (stars) => {
    for (const star of stars) await new Promise((resolve) => setTimeout(resolve, 5, star.click()));
  };
  await Promise.all(pages.map((page) => page.locator(".name-cards [aria-pressed]").evaluateAll(clickAllStars)));
  for (const page of pages) await expect(getFavourites(page)).toHaveCount(40);

  await pages[0].locator(".favourites li button").first().click();
  await expect(getFavourites(pages[1])).toHaveCount(39);
  await getButton(pages[0], "Bring it back").click();
  await expect(getFavourites(pages[1])).toHaveCount(40);
});

test("persistent storage is requested after the first favourite", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
    };
  });
  await page.goto("#/names");
  await waitUntilIdle(page);
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await page.locator(".name-cards [aria-pressed]").first().click();
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
});
