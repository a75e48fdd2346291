import {
  downloadCsvRows,
  downloadText,
  expect,
  expectAccessible,
  getButton,
  openTab,
  test,
  waitUntilIdle,
} from "./support/fixtures.js";

const TOWNS = "Москва,Анапа,Абакан,Архангельск,Курган,Новгород";
const getAnswer = (page) => page.locator(".answer").first();

test("the Solver lists well-known replies and persists the used cities", async ({ page }) => {
  await page.goto("#/chain/solver?dictionary=ru-cities");
  await page.getByLabel("The last city, or a letter").fill("Тула");
  await expect(getAnswer(page)).toContainText(/Say “А/);
  const countTexts = await page.locator(".chain-replies .muted").allTextContents();
  const replyCounts = countTexts.map((text) => Number(text.replace(/\D/g, "")));
  expect(replyCounts).toEqual(replyCounts.toSorted((a, b) => a - b));
  const astrakhanButton = page.locator(".chain-replies").getByRole("button", { name: "Астрахань" });
  await astrakhanButton.click();
  await expect(astrakhanButton).toHaveCount(0);
  await expect(page.locator(".chain-doubt")).toHaveCount(0);
  await page.reload();
  await page.getByText("Used cities: 2").click();
  await waitUntilIdle(page);
  await expectAccessible(page);
  await page.locator(".chain-used").getByRole("button", { name: "Астрахань" }).click();
  await expect(astrakhanButton).toBeVisible();
  await page.getByLabel("The last city, or a letter").fill("ь");
  await expect(page.getByRole("alert")).toContainText("no letter to go on from");
});

test("the Solver validates and normalizes input, and marks the opponent's cities as used", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("#/chain/solver?dictionary=ru-cities");
  const lastCityInput = page.getByLabel("The last city, or a letter");
  const markUsedButton = getButton(page, "Mark as used");
  await lastCityInput.fill("vjcrdf");
  await expect(page.locator(".chain-doubt")).toContainText("not in this list’s alphabet");
  await lastCityInput.fill("Масква");
  await expect(page.locator(".chain-doubt")).toContainText("“Масква” is not in the list");
  await expect(markUsedButton).toBeDisabled();
  await getButton(page.locator(".chain-doubt"), "Москва").click();
  await expect(markUsedButton).toBeEnabled();
  await expect(getButton(page.locator(".chain-best-known"), "Амстердам")).toBeInViewport();

  await lastCityInput.fill("Рим.");
  await expect(getAnswer(page)).toContainText("Say “М");
  await expect(getButton(page, "Минск").first()).toBeVisible();
  await expect(getButton(page.locator(".task"), "Москва")).toHaveCount(0);
  await lastCityInput.fill("москва");
  await expect(getAnswer(page)).toContainText("Say “А");
  await expect(markUsedButton).toBeDisabled();
  await expect(page.locator(".chain-doubt")).toHaveText("“Москва” has already been used.");
  await page.getByText("Used cities: 2").click();
  await expect(page.locator(".chain-used li")).toHaveText(["Москва", "Рим"]);

  // A listed name that is only a prefix of the typed text is not marked.
  await lastCityInput.fill("Киров");
  await expect(markUsedButton).toBeEnabled();
  await lastCityInput.pressSequentially("очипецк");
  await expect(page.locator(".chain-doubt")).toContainText("“Кировочипецк” is not in the list");
  await lastCityInput.clear();
  await expect(page.locator(".chain-doubt")).toHaveCount(0);
  await expect(page.locator(".chain-used li")).toHaveText(["Москва", "Рим"]);
});

test("the shiritori Solver labels estimates and reports a word ending in ん as a loss", async ({ page }) => {
  await page.goto("#/chain/solver?dictionary=ja-nouns&opponent=perfect&after=かさ");
  await expect(getAnswer(page)).toContainText(/by an estimate it wins \d+%/);
  await expect(page.locator(".chain-replies .badge").first()).toHaveText(/^your chance to win: about \d+%$/);
  await page.getByLabel("The last word, or a letter").fill("みかん");
  await expect(getAnswer(page)).toContainText("whoever said it has lost");
});

test("Explore shows the best target letter for each opponent type", async ({ page }) => {
  await page.goto("#/chain/explore?dictionary=ru-cities");
  await expect(page.locator(".chain-opponents .chain-tile")).toHaveText(["Й", "Й", "?"]);
  await expect(page.locator(".chain-ranking")).toContainText("end on Й");
  await page.getByRole("slider", { name: "Cities the opponent knows" }).press("ArrowLeft");
  await expect(page.locator(".chain-opponents")).toContainText("10,000 best-known");
  await page.goto("#/chain/explore?dictionary=ru-cities&top=10000");
  await expect(page.locator(".chain-opponents .chain-tile").last()).toHaveText("Й");
  await getButton(page, "Who wins").click();
  await expect(page.locator(".chain-outcomes .loss b")).toHaveText(["Й", "Щ"]);
});

test("a memorisation list shows the level that it beats and links to a game at that level", async ({ page }) => {
  await page.goto("#/chain/explore?dictionary=ru-cities&chart=memorise&countries=RU");
  await expect(page.getByText(/These cards beat the level “.*Friendly”\. “.*Casual” knows more/)).toBeVisible();
  await page.getByRole("link", { name: /Play against/ }).click();
  await expect(page).toHaveURL(/chain\/play\?.*countries=RU.*level=friendly/);
});

test("the Solver shows proven outcomes for a short list", async ({ page, blog }) => {
  await blog(`<bukva-chain mode="solver" words="${TOWNS}" after="а" used="Анапа"></bukva-chain>`);
  await expect(page.locator(".chain-replies > li")).toHaveText([/proven winАрхангельск/, /proven lossАбакан/]);
});

test("every Explore topic renders an accessible result for ru-cities in a phone viewport @release", async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("#/chain/explore?dictionary=ru-cities");
  for (const [groupIndex, topic, sentence] of [
    [0, "Deadly letters", /most likely to end on [ЕЙ]/],
    [1, "Starts and ends", /letters end more cities/],
    [0, "The folk claim", /^No\. .* А is only number/],
    [1, "Letter to letter", /busiest road/],
    [1, "Endings", /cities end on [ЕЙ]/],
    [3, "Ways to play", /lasts longest/],
    [3, "Looking ahead", /ahead/],
    [2, "Longest chain", /proven that none is longer/],
    [3, "Short games", /drains? no more than one letter/],
    [0, "What to memorise", /Learn \d+ cities/],
    [0, "Who wins", /wins from \d+ of 29 letters/],
  ]) {
    await page.locator(".topics .question").nth(groupIndex).click();
    await page.getByRole("button", { name: topic }).click();
    await expect(getAnswer(page)).toContainText(sentence);
    await waitUntilIdle(page);
    await expect(page.locator(".finding")).not.toContainText(/\bwords?\b/i);
    await expectAccessible(page);
  }
  await getButton(page, "Try the 10,000 best known").click();
  await expect(getAnswer(page)).toContainText("wins from 27 of 29 letters, and loses from Й");
});

test("with no skipped letters, the soft sign is the most likely final letter", async ({ page }) => {
  await page.goto("#/chain/explore?dictionary=ru-cities");
  await expect(page.getByLabel("Skipped letters")).toHaveValue("ъыь");
  await page.getByLabel("Skipped letters").fill("");
  await expect(getAnswer(page)).toContainText("end on Ь");
  await page.reload();
  await expect(getAnswer(page)).toContainText("end on Ь");
});

test("the charts show the expected values for a small list", async ({ page }) => {
  await page.goto(`#/chain/explore?words=${TOWNS}&chart=longest`);
  await expect(getAnswer(page)).toContainText("has 5 words, 83.3% of the list");
  const chain = await downloadText(page, page.getByRole("button", { name: "Download the words" }));
  expect(chain).toBe("Москва\nАнапа\nАрхангельск\nКурган\nНовгород\n");

  await page.getByRole("button", { name: "Who wins" }).click();
  await expect(page.locator(".chain-outcomes .loss b")).toHaveText([/[ДКМ]/, /[ДКМ]/, /[ДКМ]/]);
  await expect(page.getByRole("row", { name: /А wins Архангельск/ })).toBeVisible();

  await page.goto(`#/chain/explore?words=${TOWNS}&chart=pairs&pair=ак`);
  await expect(page.locator(".words li")).toHaveText(["Архангельск"]);
  await page.getByRole("application").press("ArrowDown");
  await expect(page.getByText("From Д to К: 0 words.")).toBeVisible();

  await page.getByRole("button", { name: "Ways to play" }).click();
  await page.getByLabel("First letter").selectOption("к");
  await expect(page.locator(".words li")).toHaveText(["Курган", "Новгород"]);
});

test("the short-game charts prove hostile play wrong, and follow an edited set", async ({ page }) => {
  await page.goto("#/chain/explore?dictionary=en-cities&chart=shortest");
  await expect(page.getByText(/The hostile move “.+” is proven to lose/)).toBeVisible();
  await expect(page.getByText(/the shortest game is proven to last [\d,]+ moves/)).toBeVisible();

  await page.getByRole("button", { name: "The least dull set" }).click();
  const shortestGame = page.getByRole("group", { name: "The shortest game", exact: true });
  await expect(shortestGame.locator("mark").first()).toBeVisible();
  await page.getByLabel("Cities in play").fill("Oslo, Ottawa, Amsterdam, Milan, Nairobi, Istanbul, Lagos, Sapporo");
  await expect(shortestGame.locator("li")).toHaveCount(7);
  await expect(page.locator(".answer")).toContainText("needs 5 detours");
  await page.getByLabel("Cities in play").fill("Oslo, Ottawa");
  await expect(shortestGame.locator("li")).toHaveText(["Ottawa"]);
});

test("the longest-chain chart compares Japanese coverage with Kawakami's result", async ({ page }) => {
  await page.goto("#/chain/explore?dictionary=ja-nouns&chart=longest");
  await expect(page.getByText(/Kawakami covered 50%.*that rule covers \d+\.\d%/)).toBeVisible();
});

test("flash cards persist their progress and export as CSV", async ({ page }) => {
  await page.goto("#/chain/explore?dictionary=ru-cities&chart=memorise&vocabulary=300");
  await expect(page.getByText(/The win is proven/)).toBeVisible();
  const cards = page.getByRole("group", { name: "Flash cards" });
  await cards.getByRole("button", { name: "Turn over" }).click();
  const word = await cards.locator("b").first().textContent();
  await page.keyboard.press("Enter");
  await expect(cards).toContainText(/1 of \d+ learnt/);
  const nextCard = await cards.locator(".chain-word").textContent();
  await page.reload();
  await expect(cards).toContainText(/1 of \d+ learnt/);
  await expect(cards.locator(".chain-word")).toHaveText(nextCard);
  const rows = await downloadCsvRows(page, page.getByRole("button", { name: "Download CSV" }));
  expect(rows).toContainEqual(expect.stringContaining(`|${word}|`));
});

test("a single-chart widget updates when its attributes change", async ({ page, blog }) => {
  await blog(`<bukva-chain mode="explore" chart="endings" letter="н" words="${TOWNS},К<img src=x>н"></bukva-chain>`);
  await expect(page.locator(".words li")).toHaveText(["Абакан", "Курган", "К<img src=x>н"]);
  await expect(page.getByRole("group", { name: "Questions" })).toHaveCount(0);
  await page.locator("bukva-chain").evaluate((widget) => widget.setAttribute("letter", "д"));
  await expect(page.locator(".words li")).toHaveText(["Новгород"]);
});

test("every chart renders for a one-word list", async ({ page }) => {
  await page.goto("#/chain/explore?words=ab");
  for (let topicIndex = 0; topicIndex < 12; topicIndex++) {
    await page.locator(".topics [aria-pressed]").nth(topicIndex).click();
    await expect(getAnswer(page)).toBeVisible();
    await waitUntilIdle(page);
    await expect(page.locator(".finding")).not.toContainText("NaN");
  }
});

test("the folk claim and the heat map use the list's alphabet", async ({ page }) => {
  await page.goto("#/chain/explore?chart=folk&words=ねこ,こま,ねん,ねだん");
  await expect(getAnswer(page)).toHaveText("No word of this list starts or ends with あ.");
  await expect(page.locator(".finding h2")).toHaveText("Does knowing words on あ win?");
  // Most words end in ん, which has no heat map cell.
  await page.getByRole("button", { name: "Letter to letter" }).click();
  await expect(getAnswer(page)).toContainText("with 1 word.");
  await expect(page.locator(".heat-map .chosen")).toBeAttached();
});

test("a link's words persist across tabs, and a very long word does not overflow a phone viewport", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const words = ["ab", `b${"w".repeat(194)}c`, "cd"];
  await page.goto(`#/chain/play?words=${words}`);
  await openTab(page, "Explore");
  await getButton(page, "How long can a game last?").click();
  await expect(page.locator(".topics [aria-pressed]:visible")).toHaveText(["Longest chain", "The letter graph"]);
  await expect(page.locator(".words li")).toHaveText(words);
  await waitUntilIdle(page);
  await expectAccessible(page);
});
