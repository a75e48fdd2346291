// Stored lists and widget word lists in each game.

import { expect, test, waitUntilIdle } from "./support/fixtures.js";
import { addList, getListCard } from "./support/lists.js";

const getCandidates = (scope) => scope.locator(".hangman-candidates li");

// In each list, the second entry is the only valid reply to the first, and only the first matches `pattern`.
for (const { name, words, pattern } of [
  { name: "kana", words: ["ねこ", "コアラ"], pattern: "__" },
  { name: "phrases", words: ["Нижний Новгород", "Дар-эс-Салам"], pattern: "______ ________" },
  { name: "markup", words: ["cobra", "a<img src=x>b"], pattern: "_____" },
]) {
  test(`a stored list of ${name} is offered by every game, and played`, async ({ page }) => {
    await page.goto("#/lists");
    await addList(page, name, words.join("\n"));

    await getListCard(page, name).getByRole("link", { name: "Word chain" }).click();
    await waitUntilIdle(page);
    await page.getByLabel("Your word").fill(words[0]);
    await page.keyboard.press("Enter");
    await expect(page.locator(".chain-history li", { hasText: words[1] })).toBeVisible();

    await page.goto("#/hangman/solver");
    await page.getByLabel("Dictionary").selectOption({ label: name });
    await page.getByLabel("Pattern").fill(pattern);
    await expect(getCandidates(page)).toHaveText([words[0]]);

    await page.goto("#/lists");
    await getListCard(page, name).getByRole("link", { name: "Place names" }).click();
    await expect(page.locator("main select").first().locator("option:checked")).toHaveText(name);
    await expect(page.getByText("The list is too small to learn much from")).toBeVisible();
    await expect(page.locator("main img")).toHaveCount(0);
  });
}

test("a link to a missing list shows an error, and another list can be selected", async ({ page }) => {
  await page.goto("#/hangman/solver?dictionary=my:0123456789abcdef&pattern=_azz");
  await expect(page.getByRole("alert").first()).toContainText("This list is not stored in this browser.");
  await page.getByLabel("Dictionary").selectOption("en-words");
  await expect(getCandidates(page).first()).toHaveText("jazz");
});

test("a widget parses custom words in any supported format or encoding", async ({ page, blog }) => {
  const files = { "/list.csv": Buffer.from("id;word\r\n1;\xea\xee\xf2\r\n2;\xef\xb8\xf1\r\n", "latin1") };
  await blog('<bukva-hangman mode="solver" pattern="___" src="list.csv"></bukva-hangman>', { files });
  await expect(getCandidates(page)).toHaveText(["кот", "пёс"]);
  for (const [words, expectedCandidates] of [
    ["cat dog", "cat dog"],
    ["ant, bee,\n    cow, elk", "ant bee cow elk"],
    ["mot\nfox\nbig dog", "mot fox"],
    ["name, tag, gnu, hen,\nape, asp, bat, boa", "tag gnu hen ape asp bat boa"],
    ["word,hint\nowl,fly\npig,mud", "owl pig"],
    ["rat - крыса\nyak - як", "rat yak"],
    ['["emu", "ram"]', "emu ram"],
  ]) {
    await page.locator("bukva-hangman").evaluate((widget, words) => widget.setAttribute("words", words), words);
    await expect(getCandidates(page), words).toHaveText(expectedCandidates.split(" "));
  }
});
