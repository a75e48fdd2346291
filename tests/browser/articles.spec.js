import { expect } from "./support/fixtures.js";
import { listCachedFiles, test, waitForServiceWorker } from "./support/host.js";

test("an article and its figures have the theme that was chosen on the site", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("bukva:preferences", JSON.stringify({ version: 1, data: { theme: "dark" } })),
  );
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto("examples/hangman-en.html");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(26, 24, 22)");
  await expect(page.locator(".bukva").first()).toHaveCSS("background-color", "rgb(26, 24, 22)");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("an article works offline after a first visit", async ({ page, host, expectedErrors }) => {
    expectedErrors.push(/Failed to load resource/);
    const figure = page.locator("bukva-hangman[chart=letters]").first();
    await page.goto(`${host.url}examples/hangman-en.html`);
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator(".chart")).toBeVisible({ timeout: 30_000 });
    await waitForServiceWorker(page);
    expect((await listCachedFiles(page)).join()).toContain("en-words");

    host.release = undefined;
    await page.reload();
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator(".chart")).toBeVisible({ timeout: 30_000 });
  });
});
