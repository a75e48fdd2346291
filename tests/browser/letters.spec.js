// End-to-end tests of lists in other alphabets, from pasting to the end of a game.

import { readFileSync } from "node:fs";
import { getMoves, getWordInput, submitWord } from "./support/chain.js";
import { downloadText, expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { getLetterKey, getStatusMessage, waitUntilReady } from "./support/hangman.js";
import { addList, getListCard, getPreview, uploadFile } from "./support/lists.js";

test.use({ viewport: { width: 390, height: 720 } });

const getLetterKeys = (page) => page.locator(".hangman-keys button");
const getWordCells = (page) => page.locator(".hangman-word .cell");
const getClue = (page) => page.locator(".hangman-clue");
const getLeftEdge = async (locator) => (await locator.boundingBox()).x;

/** Pastes a list, accepts the suggested language, saves the list and opens `game` with it. */
async function playPastedList(page, text, language, game) {
  await page.goto("#/lists");
  await page.getByLabel("Or paste the words").fill(text);
  await getButton(getPreview(page), `Looks like ${language}: use its alphabet`).click();
  await expect(page.getByLabel("Language of the words").locator("option:checked")).toHaveText(language);
  await expect(page.getByLabel("Language of the words")).toBeFocused();
  await waitUntilIdle(page);
  await getButton(page, "Save the list").click();
  await getListCard(page, "My words").getByRole("link", { name: game }).click();
}

test("a pasted Spanish list treats ñ as a distinct letter, reveals ó for o, and shows its clues", async ({ page }) => {
  const words = { "a gun": "cañón", "a kidney": "riñón" };
  await playPastedList(page, "cañón\ta gun\nriñón\ta kidney", "Spanish", "Hangman");
  await waitUntilReady(page);
  await expect(getLetterKeys(page)).toHaveText([..."ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"]);
  await expect(getClue(page)).toHaveText(/a gun|a kidney/);
  const word = words[/a gun|a kidney/.exec(await getClue(page).textContent())[0]];

  await getLetterKey(page, "n").click();
  await getLetterKey(page, "o").click();
  await expect(getWordCells(page)).toHaveText(["", "", "", "Ó", "N"]);
  await page.reload();
  await expect(getWordCells(page)).toHaveText(["", "", "", "Ó", "N"]);
  await expectAccessible(page);
  for (const letter of word.slice(0, 3)) await getLetterKey(page, letter).click();
  await expect(getStatusMessage(page)).toContainText("won");
});

test("a pasted Hebrew list is played from right to left, with its points and final letters", async ({ page }) => {
  await playPastedList(page, "שָׁלוֹם\tpeace\nמִשְׁכָּן\ta dwelling", "Hebrew", "Hangman");
  await waitUntilReady(page);
  await expect(getLetterKeys(page)).toHaveCount(22);
  expect(await getLeftEdge(getLetterKey(page, "א"))).toBeGreaterThan(await getLeftEdge(getLetterKey(page, "ב")));
  await expect(getWordCells(page)).toHaveCount(4);
  expect(await getLeftEdge(getWordCells(page).first())).toBeGreaterThan(await getLeftEdge(getWordCells(page).last()));
  await expect(getClue(page)).toHaveText(/peace|a dwelling/);
  const isPeace = (await getClue(page).textContent()).includes("peace");

  await getLetterKey(page, "מ").click();
  await expect(getWordCells(page)).toHaveText(isPeace ? ["", "", "", "ם"] : ["מִ", "", "", ""]);
  await expectAccessible(page);
  for (const letter of isPeace ? "שלו" : "שכנ") await getLetterKey(page, letter).click();
  await expect(getStatusMessage(page)).toContainText("won");
});

test("a Hebrew chain continues from a final-form letter, right to left", async ({ page }) => {
  await playPastedList(page, "שלום\nמלך\nכלב\nבית", "Hebrew", "Word chain");
  await submitWord(page, "שלום");
  await expect(getMoves(page)).toHaveCount(2);
  await expect(getMoves(page).filter({ hasText: "מלך" })).toHaveCSS("direction", "rtl");
  await expect(getWordInput(page)).toHaveCSS("direction", "rtl");
});

test("a challenge link includes its language, and is reviewed only against a dictionary of that language", async ({
  page,
}) => {
  const playChallengeLink = async (word) => {
    await waitUntilIdle(page);
    await page.goto(await page.locator("input[type=url]").inputValue());
    await waitUntilReady(page);
    const keyCount = await getLetterKeys(page).count();
    await page.getByLabel("The whole word").fill(word);
    await page.keyboard.press("Enter");
    await page.getByText("Review", { exact: true }).click();
    return keyCount;
  };
  const writeChallenge = async (words) => {
    await page.goto("#/hangman/play?game=challenge");
    await page.locator(".hangman-invite textarea").fill(words);
  };
  const noDictionaryNotice = page.getByText("Bukva has no dictionary");

  await writeChallenge("Bär\nStraße");
  await page.getByText("More words, clues and settings").click();
  await expect(page.getByLabel("Language of the words")).toHaveValue("de");
  expect(await playChallengeLink("Baer")).toBe(30);
  await expect(getStatusMessage(page)).toContainText("won");
  await expect(noDictionaryNotice).toBeVisible();

  await writeChallenge("caballo\noveja");
  expect(await playChallengeLink("caballo")).toBe(26);
  await expect(noDictionaryNotice).toBeVisible();

  await writeChallenge("horse\nsheep");
  await playChallengeLink("horse");
  await expect(page.locator(".hangman-review tbody tr")).toHaveCount(1);
});

test("a widget's language determines its keyboard and case mapping", async ({ page, blog }) => {
  await blog('<bukva-hangman words="kedi" language="tr"></bukva-hangman>');
  await waitUntilReady(page);
  await expect(getLetterKeys(page)).toHaveText([..."ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"]);
  await getButton(page, "I").click();
  await expect(getStatusMessage(page)).toHaveText("There is no I.");
  await getButton(page, "İ").click();
  await expect(getWordCells(page)).toHaveText(["", "", "", "İ"]);
  await expect(getStatusMessage(page)).toContainText("İ");
});

test("a stored list can be copied with a language, which separates previously merged entries", async ({ page }) => {
  await page.goto("#/lists");
  await addList(page, "old", "año\nano");
  await getButton(getListCard(page, "old"), "Details").click();
  await getButton(page, "Looks like Spanish: use its alphabet").click();
  await getButton(page, "Save a copy in this language").click();
  await expect(getListCard(page, "old (Spanish)")).toContainText("2 entries");
  await expect(getListCard(page, "old")).toContainText("1 entry");
});

test("a list from an earlier release exports both πότε and ποτέ", async ({ page }) => {
  const { backup } = JSON.parse(readFileSync(new URL("../released/1a5e331.json", import.meta.url), "utf8"));
  await page.goto("#/lists");
  await uploadFile(page, "backup.json", JSON.stringify(backup), "Restore from a file");
  const exportedText = await downloadText(page, getButton(getListCard(page, "Birds"), "Export"));
  expect(exportedText).toBe("Heron\nNightjar\nRaven\nπότε\nποτέ\n");
});
