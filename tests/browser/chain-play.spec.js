import { getHeadline, getMoves, getWordInput, submitWord } from "./support/chain.js";
import { expect, expectAccessible, getButton, test } from "./support/fixtures.js";
import { readRawRecords, readRecords, writeRawRecords } from "./support/storage.js";

const TOWNS = "Москва,Анапа,Абакан,Архангельск,Курган,Новгород";

test("the default game shows played cities on the map and resumes after a reload", async ({ page }) => {
  await page.goto("#/chain?level=friendly");
  await submitWord(page, "sao paulo");
  await expect(getMoves(page)).toHaveText([/^O/, "São Paulo"]);
  await expect(getWordInput(page)).toBeFocused();
  await expect(getWordInput(page)).toBeEmpty();
  await expect(page.locator(".chain-facts")).toContainText(/\d people/);
  await expect(page.getByRole("link", { name: "Wikipedia" })).toHaveAttribute(
    "href",
    /^https:\/\/en\.wikipedia\.org\//,
  );
  await expect(page.getByRole("img", { name: "A map with 2 cities" }).locator(".land")).toHaveAttribute("d", /^M/);
  await expect(page.locator(".chain-board .borders")).toHaveAttribute("d", /^M/);
  await expect(page.locator(".chain-history")).toContainText("Brazil");
  await expect(page.locator("[aria-live]").last()).toContainText(/Swallow: O.*Your move, on/);
  await expectAccessible(page);

  const expectedMoves = await getMoves(page).allTextContents();
  await page.reload();
  await expect(getMoves(page)).toHaveText(expectedMoves);
  await page.getByLabel("Opponent").selectOption("hostile");
  await expect(page.locator(".chain-opponent")).toContainText("Knows 10,000 cities.");
  await submitWord(page, "Paris");
  await expect(getMoves(page)).toHaveCount(2);
  await page.goto("#/");
  await page.goto("#/chain");
  await expect(page.getByLabel("Opponent")).toHaveValue("hostile");
  await page.getByLabel("Opponent").selectOption("friendly");
  await expect(getMoves(page)).toHaveText(expectedMoves);
  await getButton(page, "Undo").click();
  await expect(getHeadline(page)).toHaveText("Start on any letter");
});

test("a rejected word shows the reason, and offers a spelling suggestion or an override", async ({ page }) => {
  await page.goto("#/chain/play?dictionary=ru-cities&players=Ann,Bob");
  await submitWord(page, "Масква");
  await expect(page.getByRole("alert")).toContainText("“Масква” is not in the list.");
  await expectAccessible(page);
  await getButton(page, "Москва").click();
  await expect(getHeadline(page)).toHaveText("Bob, your move on А");
  await submitWord(page, "Омск");
  await expect(page.getByRole("alert")).toHaveText("“Омск” does not start with “А”.");
  await expect(getWordInput(page)).toHaveValue("Омск");
  await submitWord(page, "Амстердам");
  await submitWord(page, "москва");
  await expect(page.getByRole("alert")).toHaveText("“Москва” was used on move 1.");
  await submitWord(page, "М<img src=x>п");
  await getButton(page, "Insist: it exists").click();
  await submitWord(page, "Питер");
  await expect(getMoves(page)).toHaveText(["Питер", "М<img src=x>п", "Амстердам", "Москва"]);
  await expect(page.locator(".chain-facts")).toContainText("Санкт-Петербург");
  await expect(page.locator(".chain-tile")).toHaveText("Р");
});

test("the perfect level proves its win, and the review finds the mistake", async ({ page }) => {
  await page.goto(`#/chain/play?words=${TOWNS}&level=perfect`);
  await submitWord(page, "Москва");
  await expect(page.getByText("The computer has a proven win.")).toBeVisible();
  await getButton(page, "Hint").click();
  await getButton(page, "Answer").press("Enter");
  await expect(page.locator(".chain-hints")).toContainText("proven loss");
  await getButton(page.locator(".chain-hints"), "Курган").click();
  await expect(getHeadline(page)).toHaveText("Owl won!");
  await expect(page.locator(".chain-prompt")).toContainText("No word was left on this letter.");
  await getButton(page, "Review").click();
  await expect(page.getByText(/A won game was lost on move 1 \(You\): “Москва” loses/)).toBeVisible();
  await expect(page.locator(".chain-history .turning")).toContainText("Москва");
  await expectAccessible(page);

  await submitWord(page, "Омск");
  await expect(page.getByRole("alert")).toHaveText("“Омск” does not start with “Д”.");
  await submitWord(page, "Дубна");
  await expect(getMoves(page).nth(1)).toHaveText("Дубна");
  await getButton(page, "Undo").click();
  await expect(getHeadline(page)).toHaveText("Your move, on К");
  await getButton(page, "Give up").click();
  await expect(page.getByText("You gave up.", { exact: true })).toBeVisible();
  await getButton(page, "Play again").click();
  await expect(getMoves(page)).toHaveCount(0);
});

test("the step-back rule replaces proofs with estimates", async ({ page }) => {
  await page.goto("#/chain/play?words=Шанхай,Анапа,Астана,Алушта&level=perfect");
  await page.getByText("House rules").click();
  await page.getByLabel("Step back a letter").check();
  await submitWord(page, "Шанхай");
  await expect(page.getByText(/By its estimate/)).toBeVisible();
  await expect(page.getByText(/proven/)).toHaveCount(0);
});

test("local multiplayer eliminates a player on resignation or timeout", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("#/chain/play?dictionary=en-cities&timer=600");
  await page.getByLabel("Opponent").selectOption("people");
  await page.getByLabel("Two to six names").fill("Ann, Bob, ann");
  await expect(page.getByRole("alert")).toContainText("Two players are called “ann”.");
  await expect(getButton(page, "Start")).toBeDisabled();
  await page.getByLabel("Two to six names").fill("Ann, Bob, Cy");
  await getButton(page, "Start").click();
  await expect(page.locator(".chain-stage")).toBeFocused();
  await expect(page.locator(".chain-players")).toBeInViewport();
  await page.getByText("House rules").click();
  await page.getByLabel("Country").selectOption({ label: "Canada" });
  await submitWord(page, "Berlin");
  await expect(page.getByRole("alert")).toContainText("left out by the filter");
  await submitWord(page, "London");
  await expect(page.locator(".chain-facts")).toContainText("Canada");
  await getWordInput(page).fill("Nanai");
  await getButton(page, "Give up").click();
  await expect(getHeadline(page)).toHaveText("Cy, your move on N");
  await expect(getWordInput(page)).toBeEmpty();
  await expect(page.getByRole("timer")).toBeVisible();
  await expectAccessible(page);
  await page.goto(page.url().replace("timer=600", "timer=1"));
  await expect(getHeadline(page)).toHaveText("Ann won!");
  await expect(page.getByText("Cy: out of time.", { exact: true })).toBeVisible();
});

test("shiritori accepts katakana, and a word ending in ん loses", async ({ page }) => {
  await page.goto("#/chain/play?dictionary=ja-nouns&players=A,B");
  await expect(page.getByText("A word that ends in ん loses at once.")).toBeVisible();
  await submitWord(page, "サシミ");
  await expect(page.locator(".chain-tile")).toHaveText("み");
  await submitWord(page, "みかん");
  await expect(getHeadline(page)).toHaveText("A won!");
});

test("Korean is typed through an IME, and either form of a syllable answers it", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  /** Composes each syllable through its stages, and leaves the last one uncommitted. @param {string[]} syllables */
  const composeSyllables = async (...syllables) => {
    for (const [index, stages] of syllables.entries()) {
      for (const text of stages)
        await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      if (index < syllables.length - 1) await session.send("Input.insertText", { text: stages.slice(-1) });
    }
  };
  await page.goto("#/chain/play?dictionary=ko-nouns&players=A,B");
  await getWordInput(page).focus();
  await composeSyllables("ㄴ노", "ㄹ려력");
  // The IME consumes this Enter.
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await expect(getWordInput(page)).toHaveValue("노력");
  await page.keyboard.press("Enter");
  await expect(getHeadline(page)).toHaveText("B, your move on 력 or 역");
  await expect(getWordInput(page)).toBeEmpty();
  await composeSyllables("ㅇ여역", "ㅅ사");
  await getButton(page, "Say").click();
  await expect(getMoves(page)).toHaveText(["역사", "노력"]);

  await page.goto("#/chain/solver?dictionary=ko-nouns");
  const lastWordInput = page.getByRole("textbox").first();
  await lastWordInput.focus();
  await composeSyllables("ㄴ노", "ㄹ려력");
  await expect(page.locator(".chain-best-known")).toContainText("역사");
  await expect(lastWordInput).toHaveValue("노력");
});

test("the game recovers from a failed download and from a corrupt save", async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.context().route(/en-cities/, (route) => route.abort());
  await page.goto("#/chain/play?first=computer");
  await expect(page.getByRole("alert")).toContainText("en-cities");
  await page.context().unroute(/en-cities/);
  await getButton(page, "Try again").click();
  await expect(getMoves(page)).toHaveCount(1);
  await page.getByText("House rules").click();
  await expect(page.getByLabel("Country")).toBeVisible();
  await expect.poll(() => readRecords(page, "chain/games")).toHaveLength(1);
  const record = (await readRawRecords(page)).find(({ path }) => path.startsWith("chain/games/"));
  await writeRawRecords(page, [{ ...record, data: record.data.replace("bukva-chain", "other") }]);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("not a saved game");
  await getButton(page, "New game").click();
  await expect(getMoves(page)).toHaveCount(1);
});

test("a widget plays custom words and dispatches the game result", async ({ page, blog }) => {
  await blog(`<bukva-chain lang="ru" words="Омск, Курск, Тверь" level="perfect"></bukva-chain>`);
  await page.evaluate(() => {
    window.finished = [];
    document.querySelector("bukva-chain").addEventListener("bukva-finish", ({ detail }) => finished.push(detail));
    document.addEventListener("bukva-summary", ({ detail }) => finished.push(detail.length));
  });
  await submitWord(page, "тверь");
  await expect(getHeadline(page)).toHaveText("Вы выиграли!");
  expect(await page.evaluate(() => finished)).toEqual([
    { won: true, winner: "you", words: ["Тверь"], reason: "no-words" },
    1,
  ]);
  await page.locator("bukva-chain").evaluate((widget) => widget.setAttribute("words", "123"));
  await expect(page.getByRole("alert")).toContainText("Список пуст");
});
