import { expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";

test("the step-by-step view supports choosing another letter and ending the name early", async ({ page }) => {
  await page.goto("#/names/explore?source=de&seed=1");
  const tiles = page.locator(".name-tiles button");
  await expect(page.locator(".answer")).toContainText("The first is");
  const firstLetter = await tiles.first().textContent();
  await getButton(page, "Next letter").click();
  await expect(page.locator(".answer")).toContainText(`The model remembers “${firstLetter}”`);
  const alternativeButton = page.locator(".name-options button:not(.taken)").first();
  const letter = await alternativeButton.locator("span").first().textContent();
  await alternativeButton.click();
  await expect(page.locator(".answer")).toContainText(`The model remembers “${firstLetter}${letter}”`);
  await expectAccessible(page);

  await page.goto("#/names/explore?source=de&starts-with=Berlin&step=6");
  await page.locator(".name-options button", { hasText: "end" }).click();
  await expect(page.locator(".answer")).toContainText("Berlin is real");
});

test("the classic model's copy rate increases with its order", async ({ page }) => {
  await page.goto("#/names/explore?chart=orders&source=ie-ru");
  const cells = page.getByRole("group", { name: "Classic" }).locator("td:nth-child(3)");
  await expect(cells).toHaveCount(5);
  const copyRates = (await cells.allTextContents()).map(Number.parseFloat);
  expect(copyRates).toEqual(copyRates.toSorted((left, right) => left - right));
  expect(copyRates[4]).toBeGreaterThan(70);
  await expectAccessible(page);
});

test("the rejected and accepted counts sum to the sample size", async ({ page }) => {
  await page.goto("#/names/explore?chart=filters&source=ru-ru");
  await expect(page.getByRole("cell", { name: "a copy of a real name" })).toBeVisible();
  const acceptedCount = Number((await page.locator(".answer").textContent()).match(/(\d+) pass/)[1]);
  const rejectionCounts = await page.locator(".bar-rows dd").allTextContents();
  expect(rejectionCounts.reduce((sum, count) => sum + Number(count), acceptedCount)).toBe(1000);
  await expectAccessible(page);
});

test("five countries are compared side by side, and another source can be added", async ({ page }) => {
  await page.goto("#/names/explore?chart=recognisability");
  await expect(page.locator(".confusion td")).toHaveCount(25);
  const qualityRows = page.locator(".name-quality tbody tr");
  const countries = await qualityRows.locator("> :first-child").allTextContents();
  expect(countries.toSorted()).toEqual(["Brazil", "China", "Germany", "Ireland", "Russia"]);
  for (const row of await qualityRows.all()) await expect(row).toHaveText(/^\D+(\d+%){4}\D+,\D+,\D+$/);
  await page.getByLabel("Add a source").selectOption({ label: "Finland" });
  await expect(page.locator(".confusion td")).toHaveCount(36);
  await expect(page.getByRole("row", { name: /^Finland/ }).locator(".right")).toHaveText(/^(9\d|100)\.\d%$/);
  await expectAccessible(page);
});

test("the standalone quiz widget supports keyboard input and dispatches its score", async ({ page, blog }) => {
  await blog('<bukva-names mode="explore" chart="quiz" source="it" seed="3"></bukva-names>');
  await getButton(page, "Real").focus();
  await expect(page.getByLabel("In the style of")).toHaveCount(0);
  const eventDetailPromise = page.evaluate(
    () => new Promise((resolve) => document.addEventListener("bukva-finish", ({ detail }) => resolve(detail))),
  );
  for (let questionNumber = 1; questionNumber <= 10; questionNumber++) {
    await expect(page.getByText(`Name ${questionNumber} of 10`)).toBeVisible();
    if (questionNumber < 10) await page.keyboard.press("Enter");
  }
  // The second press is on the button that has replaced the answers.
  await page.locator(".name-quiz").evaluate(async (quiz) => {
    quiz.querySelector("button").click();
    await new Promise((resolve) => setTimeout(resolve));
    quiz.querySelector("button").click();
  });
  await expect(getButton(page, "Play again")).toBeFocused();
  const realNameCount = await page.locator(".name-verdicts").getByText("real", { exact: true }).count();
  expect(await eventDetailPromise).toEqual({ won: realNameCount > 5, right: realNameCount, questions: 10 });
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await waitUntilIdle(page);
  await expect(getButton(page, "Real")).toBeFocused();
});

test("the quiz excludes the name generated in the step-by-step view", async ({ page }) => {
  await page.goto("#/names/explore?source=de&seed=1");
  await expect(page.locator(".answer")).toContainText("The first is");
  const generatedName = (await page.locator(".name-tiles").textContent()).slice(0, -1);
  await getButton(page, "Real or invented?").click();
  for (let questionNumber = 1; questionNumber <= 10; questionNumber++) await getButton(page, "Real").click();
  await expect(page.locator(".name-verdicts .name")).toHaveCount(10);
  expect(await page.locator(".name-verdicts .name").allTextContents()).not.toContain(generatedName);
});
