// An input keeps its DOM node and focus while results and errors render around it.

import { expect, test, waitUntilIdle } from "./support/fixtures.js";

const TEXT_FIELD_SELECTOR = "main :is(input[type=text], textarea):visible";
const ROUTES_WITH_TEXT_FIELDS = [
  "hangman/play",
  "hangman/solver",
  "chain/play",
  "chain/solver",
  "chain/explore",
  "names/generate",
  "embed",
  "lists",
];
const ROUTES_WITHOUT_TEXT_FIELDS = ["hangman/explore", "names/explore"];

for (const route of [...ROUTES_WITH_TEXT_FIELDS, ...ROUTES_WITHOUT_TEXT_FIELDS]) {
  test(`the fields of #/${route} stay mounted while lists load and results change`, async ({ page, context }) => {
    let releaseRequests;
    const releasePromise = new Promise((resolve) => {
      releaseRequests = resolve;
    });
    let delayedRequestCount = 0;
    await context.route(/\.tsv\.gz$/, async (listRoute) => {
      delayedRequestCount++;
      await releasePromise;
      await listRoute.continue();
    });
    await page.goto(`#/${route}`);
    await page.locator("main :is(input, select)").first().waitFor({ state: "attached" });
    const isGame = route.includes("/");
    if (isGame) await expect.poll(() => delayedRequestCount, "delayed list requests").toBeGreaterThan(0);
    const initialFields = await page.locator("main :is(input, select, textarea)").elementHandles();
    releaseRequests();
    await waitUntilIdle(page);
    for (const field of initialFields) {
      expect(await field.evaluate((element) => element.isConnected || element.outerHTML)).toBe(true);
    }

    for (const details of await page.locator("main details").all()) {
      await details.evaluate((element) => element.setAttribute("open", ""));
    }
    const fields = await page.locator(`${TEXT_FIELD_SELECTOR}:not([readonly])`).elementHandles();
    expect(fields.length > 0, "has text fields").toBe(ROUTES_WITH_TEXT_FIELDS.includes(route));
    for (const field of fields) {
      // A valid input, a probably invalid input, then the original value.
      for (const text of ["a", "a(7ж", await field.inputValue()]) {
        await field.fill(text);
        await waitUntilIdle(page);
        expect(await field.evaluate((element) => element.matches(":focus") || element.outerHTML), text).toBe(true);
      }
    }
  });
}
