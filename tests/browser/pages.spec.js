// The static pages: content without JavaScript, search metadata and link previews.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY_ROOT } from "../../tools/build/wasm.js";
import { getWordInput } from "./support/chain.js";
import { expect, test, waitUntilIdle } from "./support/fixtures.js";

const GAMES = ["chain", "hangman", "names"];
const SUBJECTS = ["home", ...GAMES, ...GAMES.map((game) => `examples/${game}`)];
const getOpenGraphValue = (page, property) => page.locator(`meta[property="og:${property}"]`).getAttribute("content");

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("every page renders without JavaScript and has a unique link preview", async ({ page, request, site }) => {
    const seenPreviews = [];
    for (const subject of SUBJECTS) {
      for (const language of ["en", "ru"]) {
        await page.goto(`${subject}-${language}.html`);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await expect(page.locator("h1")).toHaveText(language === "ru" ? /^[^a-z]+$/i : /^[^а-я]+$/i);
        expect((await page.locator("main").innerText()).split(/\s+/).length).toBeGreaterThan(60);
        await expect(page.locator(".spinner")).toBeHidden();
        for (const alternateLanguage of ["en", "ru"]) {
          const href = await page.locator(`link[hreflang=${alternateLanguage}]`).getAttribute("href");
          expect(href).toContain(`${subject}-${alternateLanguage}.html`);
        }
        // A build with SITE_URL references the image by its public URL.
        const imageBytes = await (
          await request.get(/assets\/.*/.exec(await getOpenGraphValue(page, "image"))[0])
        ).body();
        expect([imageBytes.readUInt32BE(16), imageBytes.readUInt32BE(20)]).toEqual([1200, 630]);
        expect(await getOpenGraphValue(page, "title")).toBe(await page.title());
        seenPreviews.push(
          await page.title(),
          await getOpenGraphValue(page, "description"),
          imageBytes.toString("base64"),
        );
        for (const link of await page.locator("a").all()) {
          const url = new URL(await link.getAttribute("href"), page.url()).href;
          expect(url).toContain(site);
          await expect(await request.get(url)).toBeOK();
        }
      }
    }
    expect(new Set(seenPreviews).size).toBe(seenPreviews.length);
    await page.goto("./");
    await expect(page.getByRole("link", { name: "По-русски" })).toBeVisible();
  });
});

test("SITE_URL is optional, and adds canonical links and a sitemap", () => {
  const buildWithSiteUrl = (name, SITE_URL) => {
    const outputDirectory = test.info().outputPath(name);
    const buildArguments = ["--to", outputDirectory, "--profile", test.info().project.name];
    execFileSync(process.execPath, [join(REPOSITORY_ROOT, "tools/build/site.js"), ...buildArguments], {
      env: { ...process.env, SITE_URL },
      stdio: "pipe",
    });
    return (file) => existsSync(join(outputDirectory, file)) && readFileSync(join(outputDirectory, file), "utf8");
  };
  const readBuildWithUrl = buildWithSiteUrl("placed", "https://example.org/bukva");
  expect(readBuildWithUrl("index.html")).toContain('<link rel="canonical" href="https://example.org/bukva/">');
  const article = readBuildWithUrl("examples/chain-ru.html");
  expect(article).toContain('<link rel="canonical" href="https://example.org/bukva/examples/chain-ru.html">');
  expect(article).toContain('hreflang="en" href="https://example.org/bukva/examples/chain-en.html"');
  expect(article).toContain('og:image" content="https://example.org/bukva/assets/article-chain-ru.');
  expect(readBuildWithUrl("sitemap.xml").match(/<loc>https:\/\/example\.org\/bukva\//g)).toHaveLength(
    SUBJECTS.length * 2 + 1,
  );

  const readBuildWithoutUrl = buildWithSiteUrl("anywhere", "");
  expect(readBuildWithoutUrl("index.html")).not.toContain("canonical");
  expect(readBuildWithoutUrl("sitemap.xml")).toBe(false);
  expect(() => buildWithSiteUrl("wrong", "example.org")).toThrow(/SITE_URL must be the site's whole address/);
});

test("a game's static page opens the game in the page's language until the user selects another", async ({ page }) => {
  await page.goto("chain-ru.html");
  await expect(getWordInput(page)).toHaveAccessibleName("Ваш город");
  await page.reload();
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Word chain");
});

test("a Russian challenge has a Russian link preview and opens in the recipient's language", async ({
  page,
  browser,
  site,
}) => {
  const authorPage = await browser.newPage({ locale: "ru" });
  await authorPage.goto(`${site}#/hangman/play?game=challenge`);
  await authorPage.getByLabel("Ваше слово").fill("ёжик");
  const link = await authorPage.locator("input[type=url]").inputValue();
  await authorPage.close();
  expect(await (await page.request.get(link)).text()).toContain('og:title" content="Виселица');

  await page.goto(link);
  await page.getByRole("button", { name: "Ж", exact: true }).click();
  await expect(page).toHaveURL(/playing=1/);
  await page.reload();
  await waitUntilIdle(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await page.getByRole("link", { name: "Bukva" }).click();
  await page.getByRole("link", { name: "A friend’s words" }).click();
  await expect(page.locator(".hangman-keys .hit")).toHaveText("Ж");
});
