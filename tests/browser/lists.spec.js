import { readFileSync } from "node:fs";
import { downloadText, expect, expectAccessible, getButton, test } from "./support/fixtures.js";
import {
  addList,
  getListCard,
  getListNames,
  getPreview,
  getPreviewWords,
  getQuestion,
  getRoleMenu,
  openMoreOptions,
  uploadFile,
  WORKBOOK,
} from "./support/lists.js";

const readSample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));

test.beforeEach(({ page }) => page.goto("#/lists"));

test("every sample file is previewed as expected", async ({ page }) => {
  for (const [name, words] of Object.entries(JSON.parse(readSample("expected.json")))) {
    await uploadFile(page, name, readSample(name));
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue(name.split(".")[0]);
    await expect(getPreviewWords(page), name).toHaveText(words);
    await expect(getPreview(page).locator(".banner"), name).toHaveCount(0);
  }
});

test("pasted words are validated, saved by keyboard and persist after a reload", async ({ page }) => {
  await expect(page.getByText("No lists yet.")).toBeVisible();
  await expectAccessible(page);
  const pasteInput = page.getByLabel("Or paste the words");
  await pasteInput.fill("Москва\nАддис-Абеба\nПермь\nпермь\n1147\nOslo\nТвeрь");
  await expect(getPreview(page)).toContainText("Found 5 entries. Merged 1 repeat. Skipped 1 line.");
  await expect(pasteInput).toBeFocused();
  await page.getByText("Skipped lines").click();
  const skippedLines = page.getByRole("group", { name: "Skipped lines" }).last();
  await expect(skippedLines.getByRole("cell")).toHaveText(["5", "1147", "has no letters"]);
  await expect(page.locator(".parse-grid .skipped")).toHaveText("1147Skipped: has no letters");
  await expect(getPreview(page)).toContainText("Cells: 7 · words: 6 · skipped: 1");
  await expect(getPreview(page).getByRole("definition")).toHaveText([
    /^Cyrillic, \d+ letters: e l o s а б/,
    /Shortest 4, longest 11, commonest 5/,
    /none starts with them: ь$/,
    "1 entry: Oslo",
    "1 entry: Тв[e]рь",
    /Addis Ababa is there. Of 20 well-known cities the list has 2. It lacks Лондон/,
  ]);
  await page.getByText("Chart of lengths").click();
  await expectAccessible(page);

  await page.getByLabel("Name", { exact: true }).fill("Города");
  await page.keyboard.press("Enter");
  await expect(getListCard(page, "Города")).toBeFocused();
  await expect(pasteInput).toBeEmpty();
  await page.reload();
  await getButton(getListCard(page, "Города"), "Details").click();
  await expect(getListCard(page, "Города").locator(".words li")).toHaveText([
    "Москва",
    "Аддис-Абеба",
    "Пермь",
    "Oslo",
    "Твeрь",
  ]);
  await page.setViewportSize({ width: 360, height: 700 });
  await expectAccessible(page);
});

test("typed text survives a file upload, Cancel, navigation and a reload", async ({ page }) => {
  const pasteInput = page.getByLabel("Or paste the words");
  await pasteInput.fill("owl\nwren");
  await uploadFile(page, "fish.txt", "cod\neel");
  await expect(getPreviewWords(page)).toHaveText(["cod", "eel"]);
  await getButton(page, "Cancel").click();
  await expect(getPreviewWords(page)).toHaveText(["owl", "wren"]);
  await getButton(page, "Cancel").press("Enter");
  await expect(pasteInput).toHaveValue("");
  await getButton(page, "Bring it back").click();
  await addList(page, "trees", "oak\nelm");

  await getButton(page, "Wikipedia").click();
  await page.getByLabel("Category, or a link to it").fill("Birds");
  await page.getByLabel("Subcategories").selectOption("2");
  await page.getByRole("link", { name: "About and credits" }).click();
  await expect(pasteInput).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(page.getByLabel("Category, or a link to it")).toHaveValue("Birds");
  await expect(page.getByLabel("Subcategories")).toHaveValue("2");
  await getButton(page, "File or text").click();
  await expect(pasteInput).toHaveValue("owl\nwren");
  await expect(getPreviewWords(page)).toHaveText(["owl", "wren"]);
});

test("an ambiguous table shows a warning, and the column, layout and encoding can be changed", async ({ page }) => {
  const koi8Bytes = Buffer.from(
    "cat;\xcb\xcf\xdb\xcb\xc1\ndog;\xd3\xcf\xc2\xc1\xcb\xc1\nowl;\xd3\xcf\xd7\xc1",
    "latin1",
  );
  await uploadFile(page, "pets.csv", koi8Bytes);
  await expect(getPreview(page)).toContainText("choose the column if you meant “кошка”");
  await expect(page.getByLabel("Encoding")).toHaveValue(/^koi8-/);
  await getRoleMenu(page, 2).selectOption("word");
  await expect(getRoleMenu(page, 1)).toHaveValue("clue");
  await expect(getPreviewWords(page)).toHaveText(["кошка", "собака", "сова"]);
  await expect(getPreview(page)).not.toContainText("choose the column");
  await openMoreOptions(page);
  await page.getByLabel("The first row is a header").check();
  await expect(getPreviewWords(page)).toHaveText(["собака", "сова"]);
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(getPreviewWords(page)).toHaveText(["УПВБЛБ", "УПЧБ"]);
  await page.getByLabel("Layout").focus();
  await page.getByLabel("Layout").selectOption({ label: "Entries in a row" });
  await expect(getPreviewWords(page)).toHaveCount(6);
  await expect(page.getByLabel("Layout")).toBeFocused();
});

test("saving a workbook with two sheets first asks which one is meant", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await uploadFile(page, "animals.xlsx", WORKBOOK);
  await expect(getPreviewWords(page)).toHaveText(["cat", "dog"]);
  await getButton(page, "Save the list").dblclick();
  await expect(getQuestion(page)).toContainText("only “Pets” was read");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await expect(getListNames(page)).toHaveCount(0);
  await getButton(page, "Read “Birds”").click();
  await expect(getPreviewWords(page)).toHaveText(["owl", "wren", "swan"]);
  await expect(page.getByRole("combobox", { name: "Sheet", exact: true })).toHaveValue("1");
  await expect(getQuestion(page)).toHaveCount(0);
  await getButton(page, "Save the list").press("Enter");
  await expect(getListCard(page, "animals")).toContainText("3 entries");

  await uploadFile(page, "pets.xlsx", WORKBOOK);
  await getButton(page, "Save the list").click();
  await getButton(page, "This is right").press("Enter");
  await expect(getListCard(page, "pets")).toContainText("2 entries");
});

test("the first dropped file is parsed, and the other dropped files are reported", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const name of ["birds.txt", "fish.txt"]) transfer.items.add(new File(["owl\nwren"], name));
    return transfer;
  });
  await page.getByRole("heading", { name: "My lists" }).dispatchEvent("drop", { dataTransfer });
  await expect(getPreviewWords(page)).toHaveText(["owl", "wren"]);
  await expect(getPreview(page)).toContainText("Only “birds” was read.");
});

test("a long paste opens the preview directly, and survives a reload", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  const nouns = readFileSync(new URL("../reference/ru-nouns.txt", import.meta.url), "utf8");
  await page.getByLabel("Or paste the words").focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), nouns);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(getPreview(page)).toContainText("Found 61,790 entries.");
  await expect(page.getByLabel("Or paste the words")).toBeEmpty();
  await page.reload();
  await expect(getPreview(page)).toContainText("Found 61,790 entries.");
});

test("a file that is not a list shows advice and cannot be saved", async ({ page }) => {
  for (const [content, advice] of [
    ["PK\x03\x04....xl/workbook.xml", "This workbook cannot be opened"],
    ["%PDF-1.7", "This is a PDF file."],
    ["", "No words were found."],
    ['{"format":"bukva-backup","version":1,"lists":[]}', "use “Restore from a file”"],
    ['["cat",\n"do', "cut short at line 2"],
  ]) {
    await uploadFile(page, "file", content);
    await expect(getPreview(page)).toContainText(advice);
    await expect(getButton(page, "Save the list")).toBeDisabled();
  }
  await page.getByLabel("Layout").selectOption({ label: "One entry a line" });
  await expect(getPreview(page)).toContainText("Found 1 entry.");

  await page.getByLabel("Choose a file").evaluate((fileInput) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(51 << 20)], "huge.txt"));
    fileInput.files = transfer.files;
    fileInput.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(getPreview(page)).toContainText("The file is larger than 50 MB.");
});

test("a list can be renamed, exported and deleted, and its markup is escaped", async ({ page }) => {
  await addList(page, "birds", "owl\nwren");
  await addList(page, "odd", "a<img src=x>b\n=1+1\ncat");
  await getButton(getListCard(page, "odd"), "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("<b>odd</b>");
  await page.keyboard.press("Enter");
  const markupNameCard = getListCard(page, "<b>odd</b>");
  await getButton(markupNameCard, "Details").click();
  await expect(markupNameCard.locator(".words li")).toHaveText(["a<img src=x>b", "cat"]);
  expect(await downloadText(page, getButton(markupNameCard, "Export"))).toBe("a<img src=x>b\ncat\n");

  await getButton(markupNameCard, "Delete").click();
  await getButton(markupNameCard, "Keep it").click();
  await getButton(markupNameCard, "Delete").click();
  await getButton(markupNameCard, "Yes, delete").click();
  await expect(getListNames(page)).toHaveText(["birds"]);
});

test("a list that plain text cannot represent is exported losslessly, and is recognised on re-import", async ({
  page,
}) => {
  await uploadFile(page, "places.json", '["Salem, Oregon", "Paris, Texas"]');
  await getButton(page, "Save the list").click();
  const file = await downloadText(page, getButton(getListCard(page, "places"), "Export"));
  expect(file).toBe("#bukva-list 1\n#kind\twords\nword\nSalem, Oregon\nParis, Texas\n");
  await uploadFile(page, "again.txt", file);
  await getButton(page, "Save the list").click();
  await expect(getListCard(page, "places")).toContainText("You already have these words");
  await expect(getListNames(page)).toHaveText(["places"]);
});
