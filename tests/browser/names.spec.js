import { readFileSync } from "node:fs";
import {
  downloadCsvRows,
  downloadText,
  expect,
  expectAccessible,
  getButton,
  test,
  waitUntilIdle,
} from "./support/fixtures.js";
import { getRoleMenu } from "./support/lists.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const getNameCards = (page) => page.locator(".name-cards .name");
const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function readNames(page) {
  await waitUntilIdle(page);
  return getNameCards(page).allTextContents();
}

test("names are generated on load and on click, and persist after a reload", async ({ page }) => {
  await page.goto("#/names");
  await expect(getNameCards(page)).toHaveCount(12);
  const firstBatch = await readNames(page);
  await getButton(page, "Generate").click();
  await expect(getNameCards(page)).not.toHaveText(firstBatch);
  const secondBatch = await readNames(page);
  await page.reload();
  await expect(getNameCards(page)).toHaveText(secondBatch);
  await getButton(page, `Copy ${secondBatch[3]}`).click();
  await expect.poll(() => readClipboard(page)).toBe(secondBatch[3]);
  await page.getByLabel("In the style of").selectOption({ label: "Ireland (in Russian)" });
  await expect(getNameCards(page).first()).toHaveText(/^[А-ЯЁ]/);
  await expectAccessible(page);
});

test("Generate never repeats a name in a visit, and explains when a small source runs out", async ({ page }) => {
  await page.goto("#/names?source=ie-latin&seed=1&count=200&first=100&kind=classic&order=3");
  const shownNames = await readNames(page);
  expect(shownNames.length).toBeGreaterThan(0);
  await getButton(page, "Generate").click();
  await expect(page.getByText("already shown in this visit")).toBeVisible();
  expect((await readNames(page)).filter((name) => shownNames.includes(name))).toEqual([]);
  await getButton(page, "Start over").click();
  await expect(page.getByText("already shown in this visit")).toBeHidden();
  expect((await readNames(page)).some((name) => shownNames.includes(name))).toBe(true);

  await page.goto("#/names?source=norse");
  await page.getByLabel("Names for").selectOption("lake");
  await expect(getNameCards(page)).toHaveText(Array(12).fill(/(vatn|sjár|tjörn)$/));
  await page.getByLabel("In the style of").selectOption({ label: "Germany" });
  await page.getByLabel("Several words").selectOption({ label: "Only" });
  await expect(getNameCards(page)).toHaveText(Array(12).fill(/ /));
});

test("the classic model copies source names with filters off, and is exhausted with filters on", async ({ page }) => {
  await page.goto("#/names?source=ie-ru&seed=1&count=200");
  await page.getByText("More settings").click();
  await getButton(page, "Classic").click();
  await getButton(page, "5").click();
  await expect(page.getByRole("status").filter({ hasText: "no more new names" })).toContainText("lower the order");
  await page.getByLabel("Filter out copies and junk").uncheck();
  await expect(getNameCards(page)).toHaveCount(200);
  expect(await page.getByText("a copy of a real name").count()).toBeGreaterThan(120);
});

test("prefix and suffix constraints yield fifty names, and unsatisfiable constraints are reported", async ({
  page,
}) => {
  await page.goto("#/names?source=de&count=50");
  await page.getByLabel("Starts with").fill("Ro");
  await page.getByLabel("Ends with").fill("burg");
  await page.getByLabel("Shortest").selectOption("9");
  await page.getByLabel("Longest").selectOption("12");
  await expect(getNameCards(page)).toHaveText(Array(50).fill(/^Ro.{3,6}burg$/i));
  await page.getByLabel("Excludes").fill("z, ur");
  await expect(page.getByText("In the way, together: “ends with”, “excludes”.")).toBeVisible();
  await getButton(page, "Clear the constraints").click();
  await page.getByLabel("Pattern").fill("a[b]");
  await expect(page.getByRole("alert")).toContainText("The pattern cannot hold “[”");
});

test("a regular expression filters names, and a non-terminating match can be cancelled", async ({ page }) => {
  await page.goto("#/names?source=de&regex=au$");
  await expect(getNameCards(page)).toHaveText(Array(12).fill(/au$/));
  await page.getByText("More settings").click();
  await page.getByLabel("Regular expression").fill("(");
  await expect(page.getByRole("alert")).toContainText("not a valid regular expression");
  await page.getByLabel("Regular expression").fill("(.?|.?|.?){40}\\1!");
  await getButton(page, "Cancel").click();
  await page.getByLabel("Regular expression").fill("^B");
  await expect(getNameCards(page)).toHaveText(Array(12).fill(/^B/));
});

test("a blend accepts weights and rejects sources in different scripts", async ({ page }) => {
  await page.goto("#/names?source=de");
  await getButton(page, "+ Blend").click();
  await expect(page).toHaveURL(/source=de-latin%3A70%2Cie-latin%3A30/);
  await page.getByLabel("Share").first().press("ArrowRight");
  await expect(page).toHaveURL(/source=de-latin%3A75%2Cie-latin%3A25/);
  expect(await readNames(page)).toHaveLength(12);
  await expectAccessible(page);
  await page.getByLabel("Blended with").selectOption("ie-ru");
  await expect(page.getByRole("alert")).toContainText("one is written in Latin letters and another in Cyrillic");
  await getButton(page, "Remove Germany").click();
  await expect(getNameCards(page).first()).toHaveText(/^[А-ЯЁ]/);
});

test("a pasted list trains a model and persists, and a very short list shows advice", async ({ page }) => {
  await page.goto("#/names");
  await page.getByLabel("In the style of").selectOption({ label: "Paste a list…" });
  await page.getByLabel("Names to learn from").fill("Gondor\nMordor\nRohan");
  await expect(page.getByText("The list is too small to learn much from")).toBeVisible();
  await expect(page.locator(".parse-preview")).toHaveCount(0);
  const [latinNames, russianNames] = ["towns-de-latin", "towns-cn"].map((name) =>
    readFileSync(new URL(`../reference/${name}.txt`, import.meta.url), "utf8").split("\n", 200),
  );
  const rows = latinNames.map((name, index) => `${name}\t${russianNames[index]}`);
  await page.getByLabel("Names to learn from").fill(rows.join("\n"));
  await expect(getNameCards(page)).toHaveText(Array(12).fill(/^\p{Script=Latin}/u));
  await getRoleMenu(page, 2).selectOption("word");
  await expect(getNameCards(page)).toHaveText(Array(12).fill(/^[А-ЯЁ]/));
  await page.reload();
  await expect(getRoleMenu(page, 2)).toHaveValue("word");
  await page
    .getByLabel("Names to learn from")
    .fill(readFileSync(new URL("../reference/towns-cn.txt", import.meta.url), "utf8"));
  await expect(getNameCards(page)).toHaveText(Array(12).fill(/^[А-ЯЁ]/));
  const generatedNames = await readNames(page);
  await page.reload();
  await expect(getNameCards(page)).toHaveText(generatedNames);
});

test("a pasted list blends within its script, and is not applied to the names of a shared link", async ({ page }) => {
  await page.goto("#/names?source=own");
  await page
    .getByLabel("Names to learn from")
    .fill(readFileSync(new URL("../reference/towns-cn.txt", import.meta.url), "utf8"));
  await expect(page.getByText("nearest real")).toHaveCount(12);
  await getButton(page, "+ Blend").click();
  await expect(page).toHaveURL(/source=own%3A70%2Cie-ru%3A30/);
  await page.getByLabel("Starts with").fill("Ба, Ки");
  await expect(getNameCards(page)).toHaveText([...Array(6).fill(/^Ба/), ...Array(6).fill(/^Ки/)]);
  await page.goto("#/names?source=own&names=Gondhan%0A%20Rodor");
  await expect(getNameCards(page)).toHaveText(["Gondhan", "␣Rodor"]);
  await expect(page.getByText("nearest real")).toHaveCount(0);
});

test("favourites persist across sessions, and a name can generate similar names", async ({ page }) => {
  await page.goto("#/names?source=de&seed=1");
  const [, favouriteName] = await readNames(page);
  await getButton(page, `Favourite: ${favouriteName}`).click();
  await getButton(page, `More like ${favouriteName}`).click();
  await expect(page.getByText(`Names like ${favouriteName}`)).toBeVisible();
  expect(await readNames(page)).not.toContain(favouriteName);
  await page.goto("#/names?source=fr");
  await page.reload();
  const favourites = page.getByRole("region", { name: "Favourites" });
  expect(await downloadCsvRows(page, favourites.getByRole("button", { name: "CSV" }))).toContain(
    `${favouriteName}|de-latin`,
  );
  await getButton(page, `Remove ${favouriteName}`).click();
  await expect(favourites).toHaveCount(0);
});

test("a link encodes the names, independently of language and seed", async ({ page }) => {
  await page.goto("#/names?source=de&ends-with=au&count=5");
  const batch = await readNames(page);
  await getButton(page, "Copy the link").click();
  await expect.poll(() => readClipboard(page)).toContain("source=de-latin");
  await page.goto((await readClipboard(page)).replace(/seed=\d+/, "seed=7"));
  await page.getByRole("button", { name: "Русский" }).click();
  await expect(page.getByLabel("Конец")).toHaveValue("au");
  await expect(getNameCards(page)).toHaveText(batch);
  await getButton(page, "Придумать").click();
  await expect(getNameCards(page)).not.toHaveText(batch);
  await expect(getNameCards(page)).toHaveText(Array(5).fill(/au$/));
});

test("exports contain the batch, and text from a link is escaped", async ({ page }) => {
  const batch = ["a<img src=x>b", "=1+1", 'Say "Berlin"'];
  await page.goto(`#/names?source=de&names=${encodeURIComponent(batch.join("\n"))}`);
  await expect(getNameCards(page)).toHaveText(batch);
  const downloadExport = (name) => downloadText(page, page.getByRole("button", { name }));
  expect(await downloadExport("Text")).toBe(`${batch.join("\n")}\n`);
  const csvRows = await downloadCsvRows(page, page.getByRole("button", { name: "CSV" }));
  expect(csvRows).toContainEqual(expect.stringMatching(/^'=1\+1\|/));
  expect(JSON.parse(await downloadExport("JSON")).map(({ name }) => name)).toEqual(batch);
});

test("an unknown source and a failed download show error messages", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.goto("#/names?source=xx");
  await expect(page.getByRole("alert")).toContainText("There is no source “xx”");
  await context.route("**/towns-fr-latin*", (route) => route.abort(), { times: 1 });
  await page.getByLabel("In the style of").selectOption({ label: "France" });
  await getButton(page, "Try again").click();
  await expect(getNameCards(page)).toHaveCount(12);
});

test("a widget reacts to attribute changes, trains on a custom list and dispatches events", async ({ page, blog }) => {
  const files = { "/towns.txt": readFileSync(new URL("../reference/towns-de-latin.txt", import.meta.url), "utf8") };
  await blog('<bukva-names source="de" count="4" lang="ru"></bukva-names>', { files });
  await expect(getNameCards(page)).toHaveText(Array(4).fill(/^[А-ЯЁ]/));
  const eventDetailPromise = page.locator("bukva-names").evaluate(
    (widget) =>
      new Promise((resolve) => {
        widget.addEventListener("bukva-names", ({ detail }) => resolve(detail));
        widget.setAttribute("src", "/towns.txt");
        widget.setAttribute("starts-with", "Al");
      }),
  );
  await expect(getNameCards(page)).toHaveText(Array(4).fill(/^Al/));
  expect((await eventDetailPromise).names).toEqual(await readNames(page));
  await expect(page.getByLabel("По образцу")).toHaveCount(0);
  await expectAccessible(page);
});
