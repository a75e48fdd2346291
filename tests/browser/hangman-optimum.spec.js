import { expect, expectAccessible, getButton, test } from "./support/fixtures.js";
import { getLetterKey } from "./support/hangman.js";

const LONG_TIMEOUT = { timeout: 120_000 };
const FOUR_WORDS_QUERY = "words=abc,abd,aef,egh&lives=1";

test("Explore shows the proven losses of perfect play, compared with greedy and the planner", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("#/hangman/explore?chart=optimum&words=abc,abd,aef,egh,ax,bx,longer&lives=1");
  await expect(page.locator(".answer")).toHaveText(
    "With 1 life, even perfect play loses 3 of the 7 words: nobody can win more than 57.14%. " +
      "Always naming the commonest letter loses 4.",
  );
  await expect(page.locator("tbody tr").last().locator("td")).toHaveText(["3", "E", "2", "2", "3", "4"]);
  await expectAccessible(page);
  await page.getByLabel("Lives").selectOption("3");
  await expect(page.locator(".answer")).toContainText("With 3 lives, perfect play wins every word.");
});

test("word lengths are solved in ascending order, and their results remain after Cancel", async ({ page }) => {
  await page.goto("#/hangman/explore?chart=optimum&dictionary=ru-nouns&lives=10");
  const shortestLengthCell = page.locator("tbody tr td:first-child").first();
  await expect(shortestLengthCell).toHaveText("3", LONG_TIMEOUT);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await getButton(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(shortestLengthCell).toHaveText("3");
  await expect(page.getByText(/Word lengths done: \d+ of \d+/)).toBeVisible();
  await expect(page.locator(".answer")).toHaveCount(0);
});

test("the equilibrium shows a lower and an upper bound", async ({ page }) => {
  await page.goto("#/hangman/explore?chart=equilibrium&words=ax,bx,cx,dx&lives=1");
  await expect(page.locator(".answer")).toContainText(/at least 2[45]\.\d% .* more than 2[56]\.\d%/);
  await expect(page.locator(".legend")).toHaveText(["Guaranteed", "Proven limit"]);
  await expect(getButton(page, "Narrow the gap")).toHaveCount(0);
});

test("the Solver shows the proven best letter", async ({ page }) => {
  await page.goto(`#/hangman/solver?${FOUR_WORDS_QUERY}&pattern=___`);
  const proof = page.locator(".hangman-proof");
  await expect(proof).toHaveText(/E is proven best With 1 life left, .* 2 of the 4 words, which is more than A can/);
  await expect(page.locator(".best-letter b")).toHaveText("Guess E.");
  await expect(page.locator(".hangman-keys .suggested")).toHaveText("E");
  await page.getByLabel("Strategy").selectOption("planner");
  await expect(proof).toHaveText(/E is proven best .* no letter wins more/);
  await page.getByLabel("Lives").selectOption("4");
  await expect(proof).toHaveText(/A is proven best .* whichever word it is/);
  await expectAccessible(page);
});

test("the Solver has no proof or forecast without lives, and one letter with them", async ({ page }) => {
  await page.goto("#/hangman/solver?dictionary=ru-nouns&pattern=_а___&misses=бвгджзклмнп&strategy=planner");
  const [proof, card] = [page.locator(".hangman-proof"), page.locator(".best-letter")];
  await expect(proof).toHaveText(/^These misses have used up every life/);
  await expect(card).toHaveText(/Guess .* of them\.$/);
  await page.getByLabel("Strategy").selectOption("greedy");
  await expect(card).toContainText("Guess Р.");
  await page.getByLabel("Lives").selectOption("12");
  await expect(proof).toHaveText(/^С is proven best With 1 life left/);
  await expect(card).toContainText("Guess С.");
});

test("the review proves the best letter of each position", async ({ page }) => {
  await page.goto(`#/hangman?${FOUR_WORDS_QUERY}&host=evil`);
  await getLetterKey(page, "a").click();
  await page.getByText("Review", { exact: true }).click();
  await expect(page.locator(".hangman-review tbody tr td:last-child").first()).toHaveText(/^E\s*proven best$/);
});
