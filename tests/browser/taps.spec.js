// The double-tap guard, static/js/taps.js.

import { expect, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { doubleTap } from "./support/taps.js";

for (const device of ["mouse", "touch"]) {
  test.describe(`by ${device}`, () => {
    test.use({ hasTouch: device === "touch", viewport: { width: 390, height: 1200 } });

    test("a double tap acts once, except on a key or a stepper", async ({ page }) => {
      await page.goto("#/chain/play?words=cat,tub,bat&players=Ann,Bob,Cy,Di");
      await page.getByRole("textbox", { name: "Your word" }).fill("cat");
      await page.keyboard.press("Enter");
      await expect(page.locator(".chain-prompt h2")).toContainText("Bob, your move");
      await doubleTap(getButton(page, "Give up"), 400, device);
      await expect(page.locator(".chain-prompt h2")).toContainText("Cy, your move");

      await page.goto("#/chain/solver?words=area,aura,aroma,arena&after=a");
      await doubleTap(page.locator(".chain-replies").getByRole("button").first(), 50, device);
      await expect(page.getByText("Used words: 1")).toBeVisible();

      await page.goto("#/hangman?game=computer&words=cat,cot,cup,dog,pig");
      await getButton(page, "3").click();
      await getButton(page, "Letter 1").click();
      const livesText = await page.locator(".hangman-picture figcaption").textContent();
      await doubleTap(getButton(page, "Yes, right there"), 200, device);
      await expect(getButton(page, "No such letter")).toBeVisible();
      await expect(page.locator(".hangman-picture figcaption")).toHaveText(livesText);

      // The Solver's key toggles a miss.
      await page.goto("#/hangman/solver?words=cat,cot,cup&pattern=___&misses=o");
      await doubleTap(getButton(page, "U"), 100, device);
      await expect(page.getByLabel("Misses")).toHaveValue("o");

      await page.goto("#/names/explore?chart=steps&source=de-latin&seed=1");
      await doubleTap(getButton(page, "Next letter"), 100, device);
      await expect(page.locator(".name-tiles button").nth(2)).toHaveAttribute("aria-current", "step");
    });

    test("in a widget, taps up to 400 ms apart act once, and slower ones twice", async ({ page, blog }) => {
      await blog('<bukva-names mode="explore" chart="quiz" source="it" seed="3"></bukva-names>');
      for (const [intervalMs, nameNumber] of [
        [50, 2],
        [200, 3],
        [400, 4],
        [410, 6],
        [600, 8],
      ]) {
        await doubleTap(getButton(page, "Real"), intervalMs, device);
        await expect(page.getByText(`Name ${nameNumber} of 10`), `after ${intervalMs} ms`).toBeVisible();
      }

      await getButton(page, "Real").focus();
      for (let repeatCount = 0; repeatCount < 3; repeatCount++) await page.keyboard.down("Enter");
      await waitUntilIdle(page);
      await expect(page.getByText("Name 9 of 10")).toBeVisible();

      // The last answer renders "Play again" under the pointer.
      await page.keyboard.up("Enter");
      await getButton(page, "Real").click();
      await doubleTap(getButton(page, "Real"), 300, device);
      await expect(getButton(page, "Play again")).toBeVisible();
    });
  });
}
