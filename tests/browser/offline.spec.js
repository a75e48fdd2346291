import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY_ROOT } from "../../tools/build/wasm.js";
import { RELEASE_SITE_DIRECTORY } from "../../tools/serve.js";
import { expect, waitUntilIdle } from "./support/fixtures.js";
import { listCachedFiles, test, waitForServiceWorker } from "./support/host.js";
import { addList, getListCard } from "./support/lists.js";

test.use({ serviceWorkers: "allow" });

const SOLVER_ROUTE = "#/hangman/solver?dictionary=en-words&pattern=j_zz";

test("after one visit the site works offline, with the dictionary that was used @release", async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.goto(host.url + SOLVER_ROUTE);
  await expect(page.getByText("jazz", { exact: true })).toBeVisible();
  await waitForServiceWorker(page);

  host.release = undefined;
  await page.reload();
  await expect(page.getByText("jazz", { exact: true })).toBeVisible();
  await page.goto(`${host.url}#/hangman/solver?dictionary=ru-nouns&pattern=ж_жа`);
  await expect(page.getByRole("alert")).toContainText("Could not download “ru-nouns”");

  host.release = RELEASE_SITE_DIRECTORY;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("жижа", { exact: true })).toBeVisible();
});

test("Chromium reports no installability errors @release", async ({ page, context }) => {
  await page.goto("./");
  await waitForServiceWorker(page);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

/** Builds a release with a modified dictionary, script and stylesheet. */
function buildNextRelease(directory) {
  const sourceDirectory = join(directory, "static");
  const outputDirectory = join(directory, "dist");
  cpSync(join(REPOSITORY_ROOT, "static"), sourceDirectory, { recursive: true });
  appendFileSync(join(sourceDirectory, "lists/en-words.tsv"), "jezz\n");
  appendFileSync(join(sourceDirectory, "js/download.js"), 'globalThis.release = "next";\n');
  appendFileSync(join(sourceDirectory, "styles/site.css"), ":root { --release: next; }\n");
  execFileSync(process.execPath, [
    join(REPOSITORY_ROOT, "tools/build/site.js"),
    "--profile",
    "release",
    "--from",
    sourceDirectory,
    "--to",
    outputDirectory,
  ]);
  return outputDirectory;
}

test("a new release replaces the cached release atomically and preserves stored data @release", async ({
  page,
  context,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const nextReleaseDirectory = buildNextRelease(test.info().outputPath());
  await page.goto(`${host.url}#/lists`);
  await page.getByRole("button", { name: "Dark theme" }).click();
  await addList(page, "Pets", "cat\ndog");
  await page.goto(host.url + SOLVER_ROUTE);
  await expect(page.getByText("jazz", { exact: true })).toBeVisible();
  await waitForServiceWorker(page);
  const oldTab = await context.newPage();
  await oldTab.goto(host.url);
  await waitUntilIdle(oldTab);

  // Only the home page is opened, so the service worker must fetch the new dictionary.
  host.release = nextReleaseDirectory;
  await page.goto(host.url);
  expect(await page.evaluate(() => globalThis.release)).toBe("next");
  const nextFiles = readdirSync(join(nextReleaseDirectory, "assets"));
  const nextDictionary = nextFiles.find((file) => file.startsWith("en-words."));
  await expect.poll(() => listCachedFiles(page)).toContain(nextDictionary);

  await oldTab.goto(host.url + SOLVER_ROUTE);
  await expect(oldTab.getByText("jazz", { exact: true })).toBeVisible();
  await expect(oldTab.getByText("jezz", { exact: true })).toHaveCount(0);
  await oldTab.close();

  await page.reload();
  await expect.poll(async () => (await listCachedFiles(page)).filter((file) => !nextFiles.includes(file))).toEqual([]);

  host.release = undefined;
  await page.goto(host.url + SOLVER_ROUTE);
  await page.reload();
  await expect(page.getByText("jezz", { exact: true })).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("--release", "next");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("link", { name: "My lists" }).click();
  await expect(getListCard(page, "Pets")).toContainText("2 entries");
});

test("a blog that has cached the old embed.js gets the new release @release", async ({
  page,
  site,
  blog,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource|widgets\.gone/);
  await page.route(`${site}embed.js`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/widgets\.\w+\.js/, "widgets.gone.js") });
  });
  await blog('<bukva-hangman mode="solver" pattern="j_zz"></bukva-hangman>');
  await expect(page.getByText("jazz", { exact: true })).toBeVisible();
});
