// Lists with metadata (clues, topics and locations), and other programs' export formats.

import { downloadText, expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import {
  addList,
  getListCard,
  getListNames,
  getPreview,
  getPreviewWords,
  getRoleMenu,
  openMoreOptions,
  uploadFile,
} from "./support/lists.js";

const getDetailCells = (scope) => scope.locator(".entry-details td");
const getDropdown = (page, name) => page.getByRole("combobox", { name, exact: true });

test.beforeEach(({ page }) => page.goto("#/lists"));

test("a table's details are shown, changed, stored, exported and played", async ({ page }) => {
  const table =
    "Город;Страна;Жителей;Чем известен\nОмск;Россия;1,1 млн;Метро\nКалгари;CAN;1 306 784;Родео\nКлин;РФ;80 тыс.;";
  await uploadFile(page, "towns.csv", table);
  await expect(getDetailCells(page).filter({ hasText: /\d/ })).toHaveText(["1,100,000", "1,306,784", "80,000"]);
  await getRoleMenu(page, 4).selectOption("clue");
  await expect(getPreview(page)).toContainText("Entries with a clue: 2 of 3.");
  await page.setViewportSize({ width: 360, height: 700 });
  await expectAccessible(page);
  await getButton(page, "Save the list").click();
  await expect(getListCard(page, "towns")).toContainText("Saved.");

  await page.reload();
  await getButton(getListCard(page, "towns"), "Details").click();
  await expect(getListCard(page, "towns").getByRole("row").nth(2).getByRole("cell")).toHaveText([
    "Калгари",
    "Родео",
    "Canada",
    "1,306,784",
  ]);
  await uploadFile(page, "again.txt", await downloadText(page, getButton(getListCard(page, "towns"), "Export")));
  await getButton(page, "Save the list").click();
  await expect(getListCard(page, "towns")).toContainText("You already have these words");

  const link = await getListCard(page, "towns").getByRole("link", { name: "Word chain" }).getAttribute("href");
  await page.goto(`${link}&min-population=1000000`);
  await waitUntilIdle(page);
  await page.getByLabel("Your word").fill("Омск");
  await page.keyboard.press("Enter");
  await expect(page.locator(".chain-last")).toContainText(/Калгари.*Canada.*1,306,784/);
});

test("selecting one of several name bases sets the list's name", async ({ page }) => {
  await uploadFile(page, "namesbase.txt", "Moor|4|11|lt|0|Aldmoor,Carrow\r\nCoast|5|12|n|0.1|Ansa,Belmar");
  await expect(getPreviewWords(page)).toHaveCount(4);
  await getDropdown(page, "Name base").selectOption({ label: "Coast: Ansa, Belmar" });
  await expect(getPreviewWords(page)).toHaveText(["Ansa", "Belmar"]);
  await getButton(page, "Save the list").click();
  await expect(getListNames(page)).toHaveText(["Coast"]);
});

test("Quizlet exports are parsed, including custom separators", async ({ page }) => {
  await page.getByLabel("Or paste the words").fill("perro\tdog;gato\tcat;");
  await expect(getDetailCells(page)).toHaveText(["perro", "dog", "gato", "cat"]);
  await openMoreOptions(page);
  await expect(getDropdown(page, "Rows end with")).toHaveValue(";");
  await page.getByLabel("Or paste the words").fill("vaca\tcow NEXT oveja\tsheep");
  await expect(getPreviewWords(page)).toHaveCount(3);
  await openMoreOptions(page);
  await getDropdown(page, "Layout").selectOption({ label: "A table" });
  await getDropdown(page, "Rows end with").selectOption({ label: "Other…" });
  await page.getByLabel("Between rows").pressSequentially("NEXT");
  await expect(getDetailCells(page)).toHaveText(["vaca", "cow", "oveja", "sheep"]);
});

test("parse options survive an edit of the pasted text, but reset for a different text", async ({ page }) => {
  const pasteInput = page.getByLabel("Or paste the words");
  await pasteInput.fill("en;ru\ncat;кот");
  await openMoreOptions(page);
  await page.getByLabel("The first row is a header").check();
  await getRoleMenu(page, 2).selectOption("word");
  await pasteInput.fill("en;ru\ncat;кот\nowl;сова");
  await expect(getPreviewWords(page)).toHaveText(["кот", "сова"]);
  await pasteInput.fill("oak\nelm");
  await expect(getPreviewWords(page)).toHaveText(["oak", "elm"]);
});

test("a UTF-16 file without a BOM is rejected until its encoding is selected", async ({ page }) => {
  await uploadFile(page, "pets.txt", Buffer.from("кот\nпёс", "utf16le"));
  await expect(getPreview(page)).toContainText("Choose its encoding");
  await getDropdown(page, "Encoding").selectOption("utf-16le");
  await expect(getPreviewWords(page)).toHaveText(["кот", "пёс"]);
});

test("list names are unique, and a missing list is reported", async ({ page }) => {
  await addList(page, "pets", "cat\ndog");
  await uploadFile(page, "pets.txt", "rat\nhen");
  await getButton(page, "Save the list").click();
  await addList(page, "trees", "oak\nelm");
  await getButton(getListCard(page, "trees"), "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("pets");
  await page.keyboard.press("Enter");
  await expect(getListNames(page)).toHaveText(["pets (3)", "pets (2)", "pets"]);
  for (const route of ["hangman/solver?dictionary", "chain?dictionary", "names?source"]) {
    await page.goto(`#/${route}=my:0123456789abcdef`);
    await expect(page.locator("option:checked", { hasText: "A list that is not in this browser" })).toHaveCount(1);
  }
});
