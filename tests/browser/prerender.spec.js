// The site before its wasm has arrived, and the handover to the app.

import { expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { getLetterKey } from "./support/hangman.js";
import {
  DESKTOP,
  holdResponses,
  LIST_URL_PATTERN,
  MAX_LAYOUT_SHIFT,
  measureLayoutShift,
  PHONE,
  WASM_URL_PATTERN,
  waitForPaint,
} from "./support/loading.js";
import { readRecords } from "./support/storage.js";

const ENGLISH_HEADING = "Word games, played and solved";
const RUSSIAN_HEADING = "Игры в слова и их решения";

const getHangmanLink = (page) => page.getByRole("link", { name: "Play hangman" });

/** Returns the text and the rectangle of each link and heading, except the teasers. */
const readLayout = (page) =>
  page
    .locator("a:not(.teaser), h1, h2")
    .evaluateAll((elements) =>
      elements.map((element) => [element.textContent, element.getBoundingClientRect().toJSON()]),
    );

/** Records in `window.paintedHeadings` each `h1` that is visible in any frame. */
const recordPaintedHeadings = (page) =>
  page.addInitScript(() => {
    window.paintedHeadings = new Set();
    (function recordFrame() {
      for (const heading of document.querySelectorAll("h1")) {
        if (heading.checkVisibility()) paintedHeadings.add(heading.textContent);
      }
      requestAnimationFrame(recordFrame);
    })();
  });

async function readPaintedHeadings(page) {
  await waitForPaint(page);
  return page.evaluate(() => [...paintedHeadings]);
}

for (const viewport of [PHONE, DESKTOP]) {
  for (const gameCount of [0, 2]) {
    test(`with ${gameCount} unfinished games at ${viewport.width} px, the teasers move no link, focus or scroll`, async ({
      page,
    }) => {
      for (const lives of [7, 8].slice(0, gameCount)) {
        await page.goto(`#/hangman/play?lives=${lives}`);
        await getLetterKey(page, "e").click();
        await expect.poll(() => readRecords(page, "hangman/series")).toHaveLength(lives - 6);
        await page.goto("about:blank");
      }
      await page.setViewportSize(viewport);
      const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
      await page.goto("./");
      await getHangmanLink(page).focus();
      await page.evaluate(() => scrollTo(0, 120));
      const staticLayout = await readLayout(page);
      expect(staticLayout.length).toBeGreaterThan(20);
      await expect(page.locator(".teaser")).toHaveCount(0);

      releaseWasm();
      await expect(page.locator(".teaser")).toHaveCount(2 + gameCount);
      expect(await readLayout(page)).toEqual(staticLayout);
      await expect(getHangmanLink(page)).toBeFocused();
      expect(await page.evaluate(() => scrollY)).toBe(120);
      expect(await measureLayoutShift(page)).toBe(0);
    });
  }

  for (const [path, heading] of [
    ["#/hangman", "Hangman"],
    ["chain-ru.html", "Города"],
    ["names-en.html", "Place names"],
  ]) {
    test(`${path} at ${viewport.width} px shows a placeholder and then the game, without a shift`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await recordPaintedHeadings(page);
      const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
      const releaseLists = await holdResponses(page, LIST_URL_PATTERN);
      await page.goto(path);
      await expect(page.getByRole("progressbar")).toBeVisible();
      const placeholderBox = await page.locator(".placeholder").boundingBox();
      await waitForPaint(page);
      releaseWasm();
      await expect(page.locator(".view")).toBeAttached();
      await waitForPaint(page);
      releaseLists();
      await waitUntilIdle(page);
      expect(Math.abs((await page.locator(".view").boundingBox()).y - placeholderBox.y)).toBeLessThan(8);
      expect(await measureLayoutShift(page)).toBeLessThan(MAX_LAYOUT_SHIFT);
      expect(await readPaintedHeadings(page)).toEqual([heading]);
    });
  }
}

for (const [path, locale, storedLanguage, heading] of [
  ["./", "ru-RU", null, RUSSIAN_HEADING],
  ["./", "de-DE", null, ENGLISH_HEADING],
  ["./", "en-GB", "ru", RUSSIAN_HEADING],
  ["home-ru.html", "en-GB", null, RUSSIAN_HEADING],
  ["home-ru.html", "ru-RU", "en", ENGLISH_HEADING],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`${path} in ${locale} with the preference ${storedLanguage} paints one language and the stored theme`, async ({
      page,
    }) => {
      await page.goto("home-en.html");
      await getButton(page, "Dark theme").click();
      if (storedLanguage) await getButton(page, "Русский").click();
      if (storedLanguage === "en") await getButton(page, "English").click();
      await page.goto("about:blank");

      await recordPaintedHeadings(page);
      const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
      await page.goto(path);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
      await expect(page.locator("#shell")).toHaveCSS("color-scheme", "dark");
      releaseWasm();
      await waitUntilIdle(page);
      expect(await readPaintedHeadings(page)).toEqual([heading]);
    });
  });
}

test("the home page is painted before its wasm is requested, under a policy without inline code", async ({
  page,
  site,
}) => {
  await page.route(site, async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.addInitScript(() => {
    const originalFetch = fetch;
    let frameCount = 0;
    (function countFrame() {
      if (document.querySelector(".hero")?.checkVisibility()) frameCount += 1;
      requestAnimationFrame(countFrame);
    })();
    window.fetch = (...fetchArguments) => {
      window.frameCountAtFirstFetch ??= frameCount;
      return originalFetch(...fetchArguments);
    };
  });
  await page.goto("./");
  await waitUntilIdle(page);
  expect(await page.evaluate(() => frameCountAtFirstFetch)).toBeGreaterThan(0);
  await page.goto("about:blank");
  await page.goto("#/hangman");
  await waitUntilIdle(page);
});

test("before the wasm, a link opens the game's placeholder and Back returns to the home page", async ({ page }) => {
  const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
  await page.goto("./");
  await expectAccessible(page);
  await getHangmanLink(page).click();
  await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeInViewport();
  await page.goBack();
  await getHangmanLink(page).click();
  releaseWasm();
  await getLetterKey(page, "e").click();
  await expect(page.locator(".hangman-keys :is(.hit, .miss)")).toHaveText("E");
});

test("the phone's menu opens before the wasm, and stays open and focused when the app starts", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
  await page.goto("./");
  await getButton(page, "Menu").click();
  await page.getByRole("link", { name: "My lists" }).focus();
  releaseWasm();
  await waitUntilIdle(page);
  await expect(page.getByRole("link", { name: "My lists" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(getButton(page, "Menu")).toHaveAttribute("aria-expanded", "false");
});

test("a link that is pressed while the app starts still opens", async ({ page }) => {
  const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
  await page.goto("./");
  await getHangmanLink(page).hover();
  await page.mouse.down();
  releaseWasm();
  await expect(page.locator("#content")).toBeAttached();
  await page.mouse.up();
  await expect(page.locator(".hangman-keys")).toBeVisible();
});

test("a pupil's link shows no navigation while it loads", async ({ page }) => {
  await holdResponses(page, WASM_URL_PATTERN);
  await page.goto("hangman-en.html#/hangman/pupil?set=x&v=1");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("a, nav")).toHaveCount(0);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("the home page shows the games without JavaScript", async ({ page }) => {
    await page.goto("home-ru.html");
    await expect(page.locator(".game-card h2")).toHaveText(["Города", "Виселица", "Названия"]);
    await expect(page.locator(".game-card").last()).toBeVisible();
  });
});
