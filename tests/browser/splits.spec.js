// The release build's wasm is downloaded in splits, as the screens need them.

import { expect, getButton, openTab, waitUntilIdle } from "./support/fixtures.js";
import { test } from "./support/host.js";
import { getPreviewWords, uploadFile, WORKBOOK } from "./support/lists.js";
import { holdResponses } from "./support/loading.js";

/** Returns an array that records the name, without its hash, of each subsequent download of wasm. */
function recordCodeDownloads(context) {
  const names = [];
  context.on("request", (request) =>
    names.push(...(/([\w-]+)\.\w+\.(?:wasm|pack)\.gz$/.exec(request.url())?.slice(1) ?? [])),
  );
  return names;
}

const listSplits = (names) => names.flatMap((name) => /^split_(\w+)/.exec(name)?.slice(1) ?? []).sort();

test.describe("@release", () => {
  for (const [route, expectedSplits] of [
    ["#/", ["home"]],
    ["#/chain", ["chain"]],
    ["#/hangman", ["hangman", "hangman_play"]],
    ["#/names", ["names"]],
  ]) {
    test(`${route} downloads only its own splits and language`, async ({ page, context }) => {
      const names = recordCodeDownloads(context);
      await page.goto(route);
      await waitUntilIdle(page);
      await expect.poll(() => listSplits(names)).toEqual([...expectedSplits, "locale_en", "site"].sort());
    });
  }

  test("a tour of the screens keeps the document and its worker, and downloads no pack twice", async ({
    page,
    context,
  }) => {
    const names = recordCodeDownloads(context);
    await page.goto("#/hangman");
    await waitUntilIdle(page);
    const [worker] = page.workers();
    await page.evaluate(() => Object.assign(globalThis, { isFirstDocument: true }));
    const routes = [
      "hangman/solver",
      "hangman/class",
      "chain",
      "chain/puzzle",
      "chain/explore",
      "names",
      "names/world",
    ];
    for (const route of [...routes, "names/explore", "lists", "about", "", "hangman"]) {
      await page.goto(`#/${route}`);
      await waitUntilIdle(page);
      await expect(page.getByRole("alert"), route).toHaveCount(0);
    }
    await expect(page.locator(".hangman-keys")).toBeVisible();
    expect(await page.evaluate(() => globalThis.isFirstDocument)).toBe(true);
    expect(page.workers()).toContain(worker);
    expect(names).toEqual([...new Set(names)]);
  });

  test("an empty words box loads no reader, and only a workbook loads the workbook reader", async ({
    page,
    context,
  }) => {
    const names = recordCodeDownloads(context);
    await page.goto("#/hangman?game=challenge");
    await expect(page.getByLabel("Your word")).toBeVisible();
    await waitUntilIdle(page);
    expect(listSplits(names)).not.toContain("reader");
    await page.goto("#/lists");
    await uploadFile(page, "fish.csv", "word,clue\ncod,a fish\neel,a long fish");
    await expect(getPreviewWords(page)).toHaveText(["cod", "eel"]);
    expect(listSplits(names)).not.toContain("workbook");
    await uploadFile(page, "animals.xlsx", WORKBOOK);
    await expect(getPreviewWords(page)).toHaveText(["cat", "dog"]);
    expect(listSplits(names)).toContain("workbook");
  });

  test("a view whose split fails to download offers a retry", async ({ page, host }) => {
    await page.goto(`${host.url}#/hangman`);
    await waitUntilIdle(page);
    host.fault = { files: /split_hangman_analysis/, answer: (response, file) => response.end(file.subarray(1000)) };
    await openTab(page, "Solver");
    await expect(page.getByRole("alert")).toContainText(
      "Could not download a part of the app: the file arrived damaged",
    );
    host.fault = undefined;
    await getButton(page, "Try again").click();
    await expect(page.getByRole("textbox").first()).toBeVisible();
  });

  test("a request whose split fails to download offers a retry", async ({ page, context, blog, expectedErrors }) => {
    expectedErrors.push(/Failed to load resource/);
    await context.route(/split_reader/, (route) =>
      route.fulfill({ status: 404, headers: { "access-control-allow-origin": "*" } }),
    );
    await blog('<bukva-hangman words="cat - a pet&#10;fox - a wild animal"></bukva-hangman>');
    await expect(page.getByRole("alert")).toContainText(
      "Could not download a part of the app: the server answered with error 404",
    );
    await context.unroute(/split_reader/);
    await getButton(page, "Try again").click();
    await expect(page.locator(".hangman-keys")).toBeVisible();
  });

  test("leaving a screen while its split downloads shows the next one", async ({ page }) => {
    await page.goto("#/hangman");
    await waitUntilIdle(page);
    const releaseResponses = await holdResponses(page, /split_hangman_analysis/);
    await openTab(page, "Solver");
    await expect(page.getByText("Loading")).toBeVisible();
    await openTab(page, "Play");
    await expect(page.locator(".hangman-keys")).toBeVisible();
    releaseResponses();
    await openTab(page, "Solver");
    await expect(page.getByRole("textbox").first()).toBeVisible();
  });

  test("the language changes once its catalogue has arrived, and a failure keeps the current one", async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}#/about`);
    await waitUntilIdle(page);
    host.fault = { files: /split_locale_ru/, answer: (response) => response.end() };
    await getButton(page, "Русский").click();
    await expect(page.getByRole("alert")).toContainText("Could not download a part of the app");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    host.fault = undefined;
    await getButton(page, "Try again").click();
    await expect(page.getByRole("link", { name: "Мои списки" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("widgets in two languages each start in their own, and plain words need no reader", async ({
    page,
    context,
    blog,
  }) => {
    const names = recordCodeDownloads(context);
    await blog(
      '<bukva-hangman words="cat, fox"></bukva-hangman><bukva-hangman lang="ru" words="кот, лиса"></bukva-hangman>',
    );
    await expect(page.locator("bukva-hangman").first().getByText("Tap a letter")).toBeVisible();
    await expect(
      page
        .locator("bukva-hangman")
        .last()
        .getByText(/Нажмите/),
    ).toBeVisible();
    expect(listSplits(names)).toEqual(["hangman", "hangman_play", "locale_en", "locale_ru"]);
  });
});
