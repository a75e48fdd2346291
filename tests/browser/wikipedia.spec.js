// Category import against a real MediaWiki. No test may import by language code, which would contact Wikipedia.

import { extractTitle, getApiCandidates } from "../../static/js/wiki-api.js";
import { test as base, downloadText, expect, expectAccessible, getButton } from "./support/fixtures.js";
import { getListCard, getPreview, getPreviewWords, importCategory } from "./support/lists.js";
import { SETTLEMENTS_CATEGORY, settlements, startMediaWiki } from "./support/mediawiki.js";

const test = base.extend({
  wiki: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const { origin, close } = await startMediaWiki();
      await use(origin);
      close();
    },
    { scope: "worker", timeout: 900_000 },
  ],
});

test("the preset's articles are imported in batches, without redirects and templates @release", async ({
  page,
  wiki,
}) => {
  await page.goto("#/lists");
  await getButton(page, "Wikipedia").click();
  await getButton(page, SETTLEMENTS_CATEGORY).click();
  await expect(page.getByLabel("Language or wiki address")).toHaveValue("ru");
  await page.getByLabel("Language or wiki address").fill(`${wiki}/api.php`);
  await getButton(page, "Import").click();
  await expect(getPreview(page)).toContainText("Found 561 entries.");
  await expectAccessible(page);
  await getButton(page, "Save the list").click();
  const words = (await downloadText(page, getButton(getListCard(page, SETTLEMENTS_CATEGORY), "Export")))
    .trimEnd()
    .split("\n");
  expect([words[0], words.slice(1).sort()]).toEqual(["Орёл", settlements.toSorted()]);
});

test("subcategories are traversed to the requested depth, including cycles @release", async ({ page, wiki }) => {
  await page.goto("#/lists");
  await importCategory(page, `${wiki}/api.php`, "звери");
  await expect(getPreviewWords(page)).toHaveText(["Ёж"]);
  await importCategory(page, `${wiki}/api.php`, "Категория:Звери", "1 level");
  await expect(getPreviewWords(page)).toHaveText(["Ёж", "Рысь"]);
  await importCategory(page, wiki, `${wiki}/index.php?title=${encodeURIComponent("Категория:Звери")}`, "All levels");
  await expect(getPreviewWords(page)).toHaveText(["Ёж", "Рысь", "Лев"]);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Звери");
  await page.getByLabel("Cut titles at a comma").uncheck();
  await expect(getPreviewWords(page)).toHaveText(["Ёж", "Рысь", "Лев, царь зверей"]);
});

test("the API URL is discovered from a wiki's URL, and an unknown category is reported @release", async ({
  page,
  wiki,
  expectedErrors,
}) => {
  expectedErrors.push(/w\/api\.php/, /Failed to load resource/);
  await page.goto("#/lists");
  for (const [category, message] of [
    ["Драконы", "This wiki has no category “Драконы”"],
    ["a<b>[c]", "This wiki has no category “a<b>[c]”"],
    ["Природа", "“Природа” holds no articles at this depth."],
  ]) {
    await importCategory(page, wiki, category);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(getButton(page, "Resume")).toHaveCount(0);
  }
});

test("language codes and URLs resolve to the expected API URLs", () => {
  for (const [wiki, ...apis] of [
    ["ru", "https://ru.wikipedia.org/w/api.php"],
    ["zh-min-nan", "https://zh-min-nan.wikipedia.org/w/api.php"],
    ["https://de.m.wikipedia.org/wiki/Kategorie:Ort", "https://de.wikipedia.org/w/api.php"],
    ["wiki.example/ru/wiki/A/B", "https://wiki.example/ru/w/api.php", "https://wiki.example/ru/api.php"],
    ["https://wiki.example/", "https://wiki.example/w/api.php", "https://wiki.example/api.php"],
    ["https://wiki.example/mw/index.php?title=A", "https://wiki.example/mw/api.php"],
  ]) {
    expect(getApiCandidates(wiki)).toEqual(apis);
  }
  for (const wiki of ["", "my wiki", "ftp://wiki.example"]) expect(() => getApiCandidates(wiki), wiki).toThrow();
});

test("a category URL yields its title and API URL for any path prefix", () => {
  for (const [link, title, api] of [
    ["https://zh.wikipedia.org/zh-cn/Category:%E9%B8%9F", "Category:鸟", "https://zh.wikipedia.org/w/api.php"],
    ["https://sr.wikipedia.org/sr-el/Категорија:Птице", "Категорија:Птице", "https://sr.wikipedia.org/w/api.php"],
    ["https://wiki.example/zh-cn/Category:A", "Category:A", "https://wiki.example/w/api.php"],
    ["https://wiki.example/w/Category:AC/DC", "Category:AC/DC", "https://wiki.example/api.php"],
    ["https://wiki.example/title/Category%3AA", "Category:A", "https://wiki.example/api.php"],
    ["https://wiki.example/Category:A", "Category:A", "https://wiki.example/api.php"],
    ["https://wiki.example/mw/Category:A", "Category:A", "https://wiki.example/mw/api.php"],
    ["https://wiki.example/wiki/index.php/Category:A", "Category:A", "https://wiki.example/wiki/api.php"],
    ["https://wiki.example/wiki/A/B", "A/B", "https://wiki.example/w/api.php"],
  ]) {
    expect(extractTitle(link), link).toBe(title);
    expect(getApiCandidates(link), link).toContain(api);
  }
});
