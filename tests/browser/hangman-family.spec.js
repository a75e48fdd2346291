// Hangman's family features: phone layout, non-violent pictures, topics, clues and sharing the daily word.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import {
  getLetterKey,
  getLivesCaption,
  getStatusMessage,
  pickAbsentLetters,
  readDailyWords,
  readSecretWord,
  waitUntilReady,
} from "./support/hangman.js";
import { addList } from "./support/lists.js";

/**
 * Returns the cells of the row for `word` in the bundled `list`.
 * @type {(list: string, word: string) => string[]}
 */
const readListRow = (list, word) =>
  readFileSync(new URL(`../../static/lists/${list}.tsv`, import.meta.url), "utf8")
    .split("\n")
    .find((line) => line.startsWith(`${word}\t`))
    .split("\t");

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("a phrase and the whole keyboard fit under one row of navigation", async ({ page }) => {
    const phrase = "Без труда не вытащишь и рыбку из пруда";
    await page.goto(`#/hangman?words=${phrase}%0A${phrase}`);
    await expect(page.locator(".hangman-word .cell")).toHaveCount(31);
    await waitUntilReady(page);
    const { y: top } = await page.locator(".hangman-table").boundingBox();
    expect(top).toBeLessThan(70);
    await expect(page.locator(".hangman-table")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".hangman-keys button")).toHaveCount(32);
    await expect(page.locator(".balloons .life")).toHaveCount(10);

    await expect(page.getByRole("link", { name: "My lists" })).toBeHidden();
    await getButton(page, "Menu").tap();
    await expectAccessible(page);
    await page.getByRole("link", { name: "My lists" }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("My lists");
    await expect(getButton(page, "Menu")).toHaveAttribute("aria-expanded", "false");
  });

  test("the daily word goes to the share sheet with its clue counted and without its letters, and into the calendar", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
      };
    });
    await page.clock.setFixedTime(new Date(2026, 0, 3, 12));
    await page.goto("#/hangman?game=daily&picture=flower");
    await expect(page.getByText("The word for January 3, No. 3")).toBeVisible();
    await waitUntilReady(page);
    await page.keyboard.type("hz");
    await expect(getLivesCaption(page)).toHaveText("9 lives left");
    await getButton(page, "Show the clue").tap();
    await expect(page.locator(".hangman-clue")).toBeVisible();
    await page.reload();
    await expect(page.locator(".hangman-clue")).toHaveText(readListRow("clues-en", "house")[1]);
    await getButton(page, "Hint (1)").tap();
    await page.getByLabel("The whole word").fill("house");
    await getButton(page, "Guess").tap();
    await getButton(page, "Share the result").tap();
    const [title, line, link] = (await page.evaluate(() => window.shared)).split("\n");
    expect([title, line]).toEqual(["Bukva hangman No.\u00a03: solved (1 miss, 2 hints)", "🟩🟥📖💡🎯"]);
    expect(link).toMatch(/\?game=daily&dictionary=en-words&picture=flower&v=1$/);
    await waitUntilIdle(page);
    await expectAccessible(page);

    await page.clock.setFixedTime(new Date(2026, 1, 1, 12));
    await waitUntilReady(page);
    await page.keyboard.type(pickAbsentLetters(readDailyWords()[31], 10));
    await expect(page.locator(".calendar .lost")).toHaveText("1");
    await getButton(page, "Previous month").tap();
    // 3 January 2026 is a Saturday, and the weeks start on Monday.
    await page.locator(".calendar tbody tr:first-child td:nth-child(6) .won").tap();
    await expect(page.locator(".calendar .aside")).toHaveText("January 3: house, solved (1 miss, 2 hints)");
  });

  test("a long word and large text cause no overflow, and a rejected word stays in the input", async ({ page }) => {
    const word = "pneumonoultramicroscopicsilicovolcanoconiosis";
    await page.goto(`#/hangman?words=${word}`);
    await page.addStyleTag({ content: ".bukva { font-size: 150% }" });
    const wordInput = page.getByLabel("The whole word");
    await wordInput.fill("cat");
    await page.keyboard.press("Enter");
    await expect(getStatusMessage(page)).toContainText("45");
    await expect(wordInput).toHaveValue("cat");
    await wordInput.fill(word.replace("p", "b"));
    await page.keyboard.press("Enter");
    await expect(wordInput).toHaveValue("");
    const expectNoOverflow = async () => {
      await waitUntilIdle(page);
      const findOverflowingElements = (elements) =>
        elements.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className);
      expect(await page.locator(".view, .view .scroller, .view .button").evaluateAll(findOverflowingElements)).toEqual(
        [],
      );
    };
    await expectNoOverflow();
    await wordInput.fill(word);
    await page.keyboard.press("Enter");
    await page.getByText("Review", { exact: true }).tap();
    await expect(page.locator(".hangman-review tbody tr")).toHaveCount(2);
    await expectNoOverflow();
    await getButton(page, "See the score").tap();
    await expectNoOverflow();
  });
});

test("a non-violent picture loses one part per miss, and the picture setting survives opening a link", async ({
  page,
  blog,
}) => {
  const parts = page.locator(".hangman-picture .life:not(.gone)");
  await page.goto("#/hangman?lives=12");
  await page.getByLabel("Picture").selectOption("flower");
  const word = await readSecretWord(page);
  await expect(parts).toHaveCount(12);
  await page.keyboard.type(pickAbsentLetters(word, 2));
  await expect(parts).toHaveCount(10);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(parts.first()).toHaveCSS("transition-duration", "0s");
  await page.goto("#/hangman?game=daily");
  await expect(page.locator(".flower .life")).toHaveCount(10);

  // A challenge code of the first release, whose links name no picture.
  await blog('<bukva-hangman challenge="15zAE4JOJVc8ovH12PUWIURZmyCEBKj9eUnIa4qRP"></bukva-hangman>');
  await expect(page.locator(".gallows .outline")).toBeVisible();

  await blog('<bukva-hangman words="cat" lives="1" picture="flower"></bukva-hangman>');
  await expect(page.locator(".flower .life")).toHaveCount(1);
  await getLetterKey(page, "z").click();
  await expect(getLivesCaption(page)).toHaveText("No lives left");
  await expect(parts).toHaveCount(0);
  await expect(page.locator(".confetti rect")).toHaveCount(0);
  await expect(page.locator(".hangman-meaning")).toHaveText("cat — a pet that purrs");
});

test("a topic's word has a clue, which is downloaded on request, and a win shows its meaning", async ({
  page,
  context,
}) => {
  const downloads = [];
  context.on("request", (request) => request.url().includes("clues-") && downloads.push(request.url()));
  await page.goto("#/hangman");
  await page.getByLabel("Topic").selectOption("Birds");
  await expect(page.locator(".hangman-topic")).toHaveText("Birds");
  const word = await readSecretWord(page);
  expect(readListRow("en-words", word).at(-1)).toBe("birds");
  expect(downloads).toEqual([]);
  const [, clue] = readListRow("clues-en", word);
  await getButton(page, "Show the clue").click();
  await expect(page.locator(".hangman-clue")).toHaveText(clue);
  await page.reload();
  await expect(page.locator(".hangman-clue")).toHaveText(clue);
  await page.keyboard.type(word);
  await expect(page.locator(".hangman-meaning")).toHaveText(`${word} — ${clue}`);
  await expect(page.locator(".confetti rect").first()).toBeVisible();
  await expect(page.locator(".hangman-review")).toHaveCount(0);

  await getButton(page, "Play again").click();
  // A clue that is opened before the first move keeps its word.
  await getButton(page, "Show the clue").click();
  const nextClue = await page.locator(".hangman-clue").textContent();
  await page.reload();
  await expect(page.locator(".hangman-clue")).toHaveText(nextClue);

  // Typing in the dropdown selects a host, and does not guess a letter.
  await page.getByLabel("Host").press("h");
  await expect(page.getByLabel("Host")).toHaveValue("hard");
  // After a selection by mouse, key presses guess letters again.
  await page.getByLabel("Host").dispatchEvent("pointerdown", { pointerType: "mouse" });
  await page.getByLabel("Host").selectOption("normal");
  await waitUntilReady(page);
  await page.keyboard.type("e");
  await expect(page.locator(".hangman-keys :is(.hit, .miss)")).toHaveText(["E"]);

  await page.goto("#/hangman?dictionary=ru-cities&host=easy&topic=birds&seed=1");
  await expect(page.locator(".hangman-clue")).toContainText("Country: ");
  const [, countryCode] = readListRow("ru-cities", await readSecretWord(page));
  const country = new Intl.DisplayNames("en", { type: "region" }).of(countryCode);
  await expect(page.locator(".hangman-clue")).toHaveText(`Country: ${country}`);
});

test("a custom list supplies its own clues and topics, and a Spanish word gets no English definition", async ({
  page,
  blog,
}) => {
  const files = { "/es.tsv": "word\tclue\ttopic\ngato\t<b>miau</b>\tAnimales\nqueso\tcheese\tComida\n" };
  await blog('<bukva-hangman src="/es.tsv" topic="animales"></bukva-hangman>', { files });
  await expect(page.locator(".hangman-clue")).toHaveText("<b>miau</b>");
  for (const letter of "gato") await getLetterKey(page, letter).click();
  await expect(page.locator(".hangman-meaning")).toHaveText("gato — <b>miau</b>");
  await expect(getButton(page, "See the score")).toBeVisible();

  for (const [language, meanings] of [
    ["en", ["pan — you fry eggs in it"]],
    ["es", ["pan"]],
  ]) {
    await blog(`<bukva-hangman words="pan" language="${language}" lives="1"></bukva-hangman>`);
    await getLetterKey(page, "z").click();
    await expect(getStatusMessage(page)).toContainText("You lost");
    await waitUntilIdle(page);
    await expect(page.locator(".hangman-meaning")).toHaveText(meanings);
  }
});

test("a stored list offers its own topics and shows its clues on request", async ({ page }) => {
  await page.goto("#/lists");
  const id = await addList(page, "Week 1", "word\tclue\ttopic\nowl\tit hoots\tNight\nlark\tit sings\tMorning\n");
  await page.goto(`#/hangman?dictionary=my:${id}&topic=noon`);
  await expect(page.getByText("This list has no topic “noon”")).toBeVisible();
  await expect(page.getByLabel("Topic").locator("option")).toHaveText(["Any", "Morning", "Night"]);
  await page.getByLabel("Topic").selectOption("Night");
  await expect(page.locator(".hangman-word .cell")).toHaveCount(3);
  await expect(page.locator(".hangman-clue")).toHaveText("it hoots");
  await expectAccessible(page);
  await page.getByLabel("Clue").selectOption("After the game");
  await expect(page.locator(".hangman-clue")).toHaveCount(0);
  await page.reload();
  await waitUntilReady(page);
  await page.keyboard.type("owl");
  await expect(page.locator(".hangman-meaning")).toHaveText("owl — it hoots");
});

test("with one life, abandoning a started word counts as a loss", async ({ page }) => {
  await page.goto("#/hangman?lives=1");
  const word = await readSecretWord(page);
  await getButton(page, "Another word").click();
  await getButton(page, "Give up").click();
  await expect(getStatusMessage(page)).toHaveText(`You lost. The word was “${word}”.`);
  await expect(page.locator(".hangman-record")).toHaveText("Streak 0 · Best 0 · Won 0 of 1");
});

test("the Solver reads dashes as blanks and Clear keeps spaces; Enter starts the computer's game", async ({ page }) => {
  await page.goto("#/hangman/solver?dictionary=ru-nouns&pattern=к-р-в-");
  await expect(page.locator(".hangman-candidates")).toContainText("корова");
  await page.getByLabel("Pattern").fill("к_т __-_а");
  await waitUntilIdle(page);
  await getButton(page, "Clear").click();
  await expect(page.getByLabel("Pattern")).toHaveValue("___ __-__");

  await page.goto("#/hangman?game=computer");
  await page.getByText("Another length, or a phrase").click();
  await page.getByLabel("The length of each word").fill("3 4");
  await page.keyboard.press("Enter");
  await expect(page.locator(".hangman-word .cell")).toHaveCount(7);
});
