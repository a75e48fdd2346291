import { downloadCsvRows, expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";

const getCandidates = (page) => page.locator(".hangman-candidates li");
const LONG_TIMEOUT = { timeout: 120_000 };

test("the Solver suggests a letter for a typed «Поле чудес» position", async ({ page }) => {
  await page.goto("#/hangman/solver?dictionary=ru-nouns");
  await page.getByLabel("Pattern").fill("Б?р*Б_н");
  await page.getByLabel("Misses").fill("о, Ё");
  await expect(getCandidates(page).first()).toHaveText("барабан");
  await expect(page.locator(".best-letter")).toContainText("Guess А.");
  await page.reload();
  await expect(getCandidates(page).first()).toHaveText("барабан");
  await expectAccessible(page);

  for (const [pattern, message] of [
    ["б_7", "The pattern cannot hold “7”"],
    ["_о_", "“о” cannot be both in the word and a miss"],
    ["k__", "another alphabet"],
    ["", "The pattern is empty"],
  ]) {
    await page.getByLabel("Pattern").fill(pattern);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("a position can be entered by tapping in a phone viewport", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("#/hangman/solver?words=jazz,fizz,buzz,fuzz,jinx,cat");
  await page.getByLabel("Length").selectOption("4");
  for (const name of ["Letter 3", "Letter 4", "Z", "U"]) await getButton(page, name).click();
  await expect(page.getByLabel("Pattern")).toHaveValue("__zz");
  await expect(getCandidates(page)).toHaveText(["jazz", "fizz"]);
  await expect(page.locator(".letter-shares dd").first()).toHaveText("50.0%");
  await getButton(page, "U, a miss").click();
  await expect(getCandidates(page)).toHaveCount(4);
  await expectAccessible(page);
});

test("every strategy suggests a letter, and the planner looks past the most frequent letter", async ({ page }) => {
  await page.goto("#/hangman/solver?words=abc,abd,aef,egh&pattern=___&lives=1");
  // The most frequent letter is A, which finds one word. The default strategy yields to the proven letter.
  await expect(page.locator(".best-letter")).toContainText("Guess E. 4 words fit, and E is in 50% of them.");
  for (const [strategy, advice] of [
    ["planner", /Guess [BE]\. .* The plan finds 2 of them/],
    ["spelling", /By spelling alone/],
    ["equilibrium", /4 words fit/],
    ["proportional", /4 words fit/],
  ]) {
    await page.getByLabel("Strategy").selectOption(strategy);
    await waitUntilIdle(page);
    await expect(page.locator(".best-letter")).toContainText(advice);
  }
});

test("a failed download can be retried", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await context.route(/en-words/, (route) => route.abort());
  await page.goto("#/hangman/solver");
  await expect(page.getByRole("alert")).toContainText("en-words");
  await context.unrouteAll();
  await getButton(page, "Try again").click();
  await expect(page.locator(".best-letter")).toContainText("Guess");
});

test("letter orders are compared with the letter order of running text", async ({ page }) => {
  await page.goto("#/hangman/explore?dictionary=ru-nouns");
  await expect(page.locator(".answer")).toHaveText(
    "In this dictionary: А, О, И, Е, Р. Running text would suggest О, Е, А, И, Н.",
  );
  await page.getByLabel("Word length").selectOption("4");
  await expect(page.locator(".answer")).toContainText("In words of 4 letters: А, ");
  await expectAccessible(page);
});

test("the study gives the same ranking on any number of workers @release", async ({ page }) => {
  test.slow();
  const rankings = [];
  for (const coreCount of [1, 3]) {
    const tab = await page.context().newPage();
    await tab.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), coreCount);
    await tab.goto("#/hangman/explore?chart=hardest&dictionary=ru-nouns");
    await expect(tab.locator(".hangman-intervals")).toContainText("жижа", LONG_TIMEOUT);
    expect(tab.workers()).toHaveLength(coreCount);
    rankings.push((await downloadCsvRows(tab, getButton(tab, "Download CSV"))).join("\n"));
    await tab.close();
  }
  expect(rankings[0]).toMatch(/^word\|games\|losses\|loss_rate\|low\|high\n[а-яё]+\|100\|[789]\d\|/);
  expect(rankings[1]).toBe(rankings[0]);
});

test("the exhaustive study shows progress and can be cancelled", async ({ page }) => {
  await page.goto("#/hangman/explore?chart=hardest&exhaustive=true&ranking-games=10000");
  await expect(page.getByRole("progressbar")).toBeVisible(LONG_TIMEOUT);
  await getButton(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await getButton(page, "Letter order").click();
  await expect(page.locator(".answer")).toContainText("In this dictionary: E, ");
});

test("each chart renders as a standalone widget with custom words", async ({ page, blog }) => {
  test.slow();
  const charts = {
    letters: "In words of 2 letters: X, A, B, C",
    hardest: "“ax”",
    strategies: "50.0% of games won with 1 life",
    lives: "wins 100% of games with 3 lives",
    equilibrium: "at least 33.3% of games",
    word: "“cx” beats the greedy strategy",
  };
  const settings = 'mode="explore" words="ax, bx, cx, x<img src=x>x" lives="1" length="2" word="cx" exhaustive';
  await blog(
    Object.keys(charts)
      .map((chart) => `<bukva-hangman chart="${chart}" ${settings}></bukva-hangman>`)
      .join(""),
  );
  for (const [chart, answer] of Object.entries(charts)) {
    const widget = page.locator(`bukva-hangman[chart=${chart}]`);
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.locator(".answer")).toContainText(answer, LONG_TIMEOUT);
  }
  await waitUntilIdle(page);
  await expect(page.locator(".hangman-replays section")).toHaveCount(5);
  await expect(page.locator("img")).toHaveCount(0);
  await expectAccessible(page);
});

test("tied strategies share the first rank", async ({ page }) => {
  await page.goto("#/hangman/explore?chart=strategies&words=ab,cd&lives=12");
  await expect(page.locator(".answer")).toContainText("All do equally well: 100.0% of games won");
  // After A, two lives are enough to try two of the three endings.
  await page.goto("#/hangman/explore?chart=strategies&words=ax,ay,az&lives=2");
  await expect(page.locator(".answer")).toContainText(/^“Greedy”, .*“Planner”.* share first place: 66\.7%/);
});

test("the equilibrium's progress is monotonic", async ({ page }) => {
  await page.addInitScript(() => {
    window.recordedProgress = [];
    const recordProgress = () =>
      window.recordedProgress.push(...[...document.querySelectorAll("progress")].map((bar) => bar.value));
    new MutationObserver(recordProgress).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.goto("#/hangman/explore?chart=equilibrium&length=5&lives=6");
  await expect(page.locator(".answer")).toContainText("still wins at least", LONG_TIMEOUT);
  const progressValues = await page.evaluate(() => window.recordedProgress);
  expect(progressValues).not.toEqual([]);
  expect(progressValues).toEqual(progressValues.toSorted((left, right) => left - right));
});
