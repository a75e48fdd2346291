import { getMoves, submitWord } from "./support/chain.js";
import { expect, getButton, test } from "./support/fixtures.js";

test("the review's banner and move marks agree when the loser had a winning move at the end", async ({ page }) => {
  await page.goto("#/chain/play?words=ab,az,bc,bz,cz&players=A,B&start=a");
  await submitWord(page, "ab");
  await submitWord(page, "bc");
  await expect(getMoves(page)).toHaveCount(2);
  await getButton(page, "Give up").click();
  await getButton(page, "Review").press("Enter");
  await expect(page.getByText("At the end the loser had a winning move: “cz”.")).toBeVisible();
  await expect(page.locator(".chain-history .turning")).toHaveCount(0);
  // B also gave a win away, with "bc", but won the game.
  await expect(page.locator(".chain-mark")).toHaveText(["gave away a forced win, which “az” would have kept"]);
});

test("a shiritori review identifies the word ending in ん and labels its estimates", async ({ page }) => {
  await page.goto("#/chain/play?dictionary=ja-nouns&players=A,B");
  await submitWord(page, "さる");
  await submitWord(page, "るすばん");
  await getButton(page, "Review").press("Enter");
  await expect(page.getByText(/Move 2 \(B\) lost the game: “るすばん” ends in ん/)).toBeVisible({ timeout: 45_000 });
  await expect(page.locator(".chain-history .turning b")).toHaveText("るすばん");
  await expect(page.locator(".chain-history .badge")).toHaveText(/^A: about \d+% to win$/);
});
