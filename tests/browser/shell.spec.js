import { expect, expectAccessible, test, waitUntilIdle } from "./support/fixtures.js";

test("the home page shows the three games", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".game-card h2")).toHaveText(["Word chain", "Hangman", "Place names"]);
  await expectAccessible(page);
});

test("the chosen language and theme survive a reload", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.getByRole("button", { name: "Русский" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Игры в слова и их решения");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page.locator("#app")).toHaveCSS("color-scheme", "dark");
});

test("an unknown route links to the home page", async ({ page }) => {
  await page.goto("#/chess");
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Word games, played and solved");
});

test("a game's link with a stray # at its end shows the game", async ({ page }) => {
  await page.goto("#/chain#");
  await expect(page.locator(".chain-prompt")).toBeVisible();
  await waitUntilIdle(page);
});

test("navigating home and back preserves the workers and their loaded list", async ({ page, context }) => {
  await page.goto("#/hangman/solver?dictionary=en-words&pattern=j_zz");
  await expect(page.getByText("jazz", { exact: true })).toBeVisible();
  await waitUntilIdle(page);
  const workers = page.workers();
  expect(workers.length).toBeGreaterThan(0);
  // A worker that had dropped the list would have to download it again.
  await page.evaluate(() => caches.delete("bukva-data"));
  const downloads = [];
  context.on("request", (request) => /en-words|\.wasm/.test(request.url()) && downloads.push(request.url()));

  // A setting that changes before `hashchange` is dispatched must not cancel the navigation.
  await page.getByLabel("Pattern").evaluate((input) => {
    location.hash = "#/";
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
  });
  await expect(page.getByRole("link", { name: "Play hangman" })).toBeVisible();
  await page.goBack();
  await expect(page.getByText("jazz", { exact: true })).toBeVisible();
  expect(page.workers().map((worker) => workers.includes(worker))).toEqual(workers.map(() => true));
  expect(downloads).toEqual([]);
});

test("a failed download of the app offers a retry", async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to (load resource|fetch)/);
  await page.route("**/app.*.wasm*", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("The games could not be loaded.")).toBeVisible();
  await page.getByRole("link", { name: "Play hangman" }).click();
  await expect(page).toHaveURL(/hangman/);
  await expect(page.getByText("The games could not be loaded.")).toBeInViewport();
  await page.goBack();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("link", { name: "Daily word" })).toBeVisible();
});
