// With storage blocked or full, every game works for the session, and a warning names what is not saved.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "../../tools/browser-paths.js";
import { expect, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { getPreview, uploadFile } from "./support/lists.js";

const CHAIN_ROUTE = "#/chain/play?dictionary=en-cities&level=friendly";

async function playEachGame(page, site) {
  const notice = page.locator(".page-warning [role=alert]");
  const chainMoves = page.locator(".chain-history b");

  await page.goto(site + CHAIN_ROUTE);
  await waitUntilIdle(page);
  await page.getByRole("textbox", { name: "Your city" }).fill("Paris");
  await page.keyboard.press("Enter");
  await expect(chainMoves).toHaveText([/^[SŠŞ]/, "Paris"]);
  await expect(notice).toContainText(/Not saved: .*games/);

  await page.goto(`${site}#/hangman/play?dictionary=en-words`);
  await page.locator(".hangman-keys").getByRole("button", { name: "E", exact: true }).click();
  await expect(page.locator(".hangman-keys :is(.hit, .miss)")).toHaveText("E", { ignoreCase: true });

  await page.goto(`${site}#/names?source=de&seed=1`);
  await page.getByRole("button", { name: "Favourite: " }).first().click();
  await expect(page.getByRole("region", { name: "Favourites" })).toBeVisible();
  await expect(notice).toContainText(/Not saved: .*games.*favourites/);
  await notice.getByRole("button").click();

  await page.goto(site + CHAIN_ROUTE);
  await expect(chainMoves).toHaveCount(2);
  await expect(notice).toHaveCount(0);
}

async function expectListSaveFails(page, site, reason) {
  await page.goto(`${site}#/lists`);
  await uploadFile(page, "pets.txt", "cat\ndog");
  await getButton(page, "Save the list").click();
  await expect(getPreview(page).getByRole("alert")).toContainText(reason);
}

test("every game plays when Chromium does not allow sites to save data", async ({ site }) => {
  const profileDirectory = test.info().outputPath("profile");
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(join(profileDirectory, "Default"), { recursive: true });
  writeFileSync(join(profileDirectory, "Default/Preferences"), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profileDirectory, {
    ...getChromiumLaunchOptions({ needsFullBrowser: true }),
    serviceWorkers: "allow",
  });
  try {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    const page = await context.newPage();
    await playEachGame(page, site);
    await expect(page.evaluate(() => localStorage.length)).rejects.toThrow("SecurityError");
    await expectListSaveFails(page, site, "does not let this site store lists");
    expect(errors).toEqual([]);
  } finally {
    await context.close();
  }
});

test("every game works when accessing a storage API throws", async ({ page, site }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    for (const name of ["caches", "indexedDB", "localStorage", "BroadcastChannel"]) {
      Object.defineProperty(window, name, { get });
    }
    // Init scripts do not run in workers, so force the main-thread fallback.
    window.Worker = undefined;
  });
  await playEachGame(page, site);
});

test("every game works when the storage quota is exhausted", async ({ page, context, site }) => {
  await page.goto(`${site}embed.html`);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize: 1 });
  await page.evaluate(() => {
    // Fill localStorage with chunks of halving size, until not even one character fits.
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await playEachGame(page, site);
  await expectListSaveFails(page, site, "storage is full");
});
