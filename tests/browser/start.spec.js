// Before any view runs, the page predicts which list to prefetch.

import { expect, test, waitUntilIdle } from "./support/fixtures.js";

/** Returns an array that records each subsequent download of a large list's head. */
function recordListDownloads(context) {
  const lists = [];
  context.on("request", (request) => {
    lists.push(...(/\/(\w\w-(?:nouns|words|cities))\.\w+\.head\./.exec(request.url())?.slice(1) ?? []));
  });
  return lists;
}

test("the home page starts no worker, and following a game link downloads the list once", async ({ page, context }) => {
  const lists = recordListDownloads(context);
  await page.goto("./");
  await waitUntilIdle(page);
  expect([page.workers(), lists]).toEqual([[], []]);
  await page.getByRole("link", { name: "Play hangman" }).click();
  await expect(page.locator(".hangman-keys")).toBeVisible();
  await waitUntilIdle(page);
  expect(lists).toEqual(["en-words"]);
});

test("a link to a game downloads its list without waiting for the wasm", async ({ page }) => {
  await page.route("**/app.*.wasm*", () => {});
  await Promise.all([
    page.waitForRequest("**/app.*.wasm*"),
    page.waitForRequest("**/en-cities.*"),
    page.goto("#/chain", { waitUntil: "commit" }),
  ]);
});

for (const [locale, preferredLanguage, chainDictionary, hangmanDictionary] of [
  ["en-GB", undefined, "en-cities", "en-words"],
  ["ru-RU", undefined, "ru-cities", "ru-nouns"],
  ["en-GB", "Русский", "ru-cities", "ru-nouns"],
]) {
  test.describe(`in ${locale}${preferredLanguage ? ` with ${preferredLanguage} chosen` : ""}`, () => {
    test.use({ locale });

    test("a link to a game downloads the game's list once, and no other", async ({ page, context }) => {
      if (preferredLanguage) {
        await page.goto("./");
        await page.getByRole("button", { name: preferredLanguage }).click();
        await expect(page.locator("html")).toHaveAttribute("lang", "ru");
      }
      for (const [game, list, ready] of [
        ["chain", chainDictionary, ".chain-prompt"],
        ["hangman", hangmanDictionary, ".hangman-keys"],
      ]) {
        await page.goto("about:blank");
        const lists = recordListDownloads(context);
        await page.goto(`#/${game}`);
        await expect(page.locator(ready)).toBeVisible();
        await waitUntilIdle(page);
        expect(lists).toEqual([list]);
      }
    });
  });
}
