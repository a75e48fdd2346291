// Placeholders of widgets. If a height is out of date, run tools/widget-heights.js.

import { expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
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

const SMALL_PHONE = { width: 320, height: 720 };

/** In pixels. On these viewports, a smaller error cannot cause a shift of `MAX_LAYOUT_SHIFT`. */
const MAX_HEIGHT_ERROR = 30;

const PARAGRAPH_HTML = `<p>${"The post continues below the widget, and must not move. ".repeat(80)}</p>`;
const buildPost = (html, columnWidth = 700) =>
  `<style>body { max-width: ${columnWidth}px; margin: auto; padding: 0 16px }</style>
  ${html}${PARAGRAPH_HTML}`;

const getPlaceholders = (scope) => scope.locator(".placeholder");
const measureHeights = (locator) => locator.evaluateAll((elements) => elements.map(({ offsetHeight }) => offsetHeight));

/** Scrolls the end of `widget` to the top quarter of the viewport, where a wrong height moves the most text. */
const scrollToWidgetEnd = (widget) =>
  widget.evaluate((element) => scrollBy(0, element.getBoundingClientRect().bottom - innerHeight / 4));

for (const lang of ["en", "ru"]) {
  const words = lang === "en" ? "apple, banana, cherry" : "яблоко, груша, слива";
  for (const tag of ["chain", "hangman", `hangman words="${words}"`, "names"]) {
    for (const viewport of [SMALL_PHONE, PHONE, DESKTOP]) {
      test(`<bukva-${tag}> in ${lang} does not shift a post ${viewport.width} px wide`, async ({ page, blog }) => {
        const name = `bukva-${tag.split(" ")[0]}`;
        await page.setViewportSize(viewport);
        const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
        const releaseLists = await holdResponses(page, LIST_URL_PATTERN);
        await blog(buildPost(`<bukva-${tag}></${name}>`), { lang });
        await expect(getPlaceholders(page)).toBeVisible();
        await scrollToWidgetEnd(page.locator(name));
        // The element had no height until embed.js ran: the tests of the snippets cover that period.
        const initialShift = await measureLayoutShift(page);
        const initialScrollY = await page.evaluate(() => scrollY);
        releaseWasm();
        await expect(page.locator(".widget")).toBeAttached();
        await waitForPaint(page);
        releaseLists();
        await waitUntilIdle(page);
        await expect(page.locator(".widget")).toBeVisible();
        expect((await measureLayoutShift(page)) - initialShift).toBeLessThan(MAX_LAYOUT_SHIFT);
        // Scroll anchoring turns a shift into a scroll, which the metric excludes.
        expect(Math.abs((await page.evaluate(() => scrollY)) - initialScrollY)).toBeLessThanOrEqual(MAX_HEIGHT_ERROR);
      });
    }
  }

  test(`the other modes in ${lang} keep the height of their placeholders`, async ({ page, blog }) => {
    const tags = [
      ...["puzzle", "solver", "explore"].map((mode) => `chain mode="${mode}"`),
      ...['game="daily"', 'game="computer"', 'mode="solver" pattern="_____"', 'mode="explore"'].map(
        (text) => `hangman ${text}`,
      ),
      ...['count="5"', 'count="25"', 'mode="map"', 'mode="world"', 'mode="explore"'].map((text) => `names ${text}`),
    ];
    await page.setViewportSize(lang === "en" ? DESKTOP : PHONE);
    const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
    const html = tags.map((tag) => `<bukva-${tag} seed="1" class="sample"></bukva-${tag.split(" ")[0]}>`).join("");
    await blog(buildPost(html), { lang });
    await expect(getPlaceholders(page)).toHaveCount(tags.length);
    const reservedHeights = await measureHeights(page.locator(".sample"));
    releaseWasm();
    await waitUntilIdle(page);
    for (const [index, height] of (await measureHeights(page.locator(".sample"))).entries()) {
      expect.soft(Math.abs(height - reservedHeights[index]), tags[index]).toBeLessThanOrEqual(MAX_HEIGHT_ERROR);
    }
  });
}

for (const game of ["chain", "hangman", "names"]) {
  for (const [language, viewport] of [
    ["en", DESKTOP],
    ["ru", PHONE],
  ]) {
    test(`the figures of the ${language} article on ${game} keep their height @release`, async ({ page }) => {
      test.slow();
      await page.setViewportSize(viewport);
      const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
      await page.goto(`examples/${game}-${language}.html`);
      const widgets = page.locator(`bukva-${game}`);
      await expect(getPlaceholders(page)).toHaveCount(await widgets.count());
      const reservedHeights = await measureHeights(widgets);
      expect(reservedHeights.length).toBeGreaterThan(5);
      releaseWasm();
      await widgets.first().scrollIntoViewIfNeeded();
      await expect(page.locator(".waiting, .working")).toHaveCount(0, { timeout: 400_000 });
      for (const [index, height] of (await measureHeights(widgets)).entries()) {
        expect
          .soft(Math.abs(height - reservedHeights[index]), `figure ${index + 1}`)
          .toBeLessThanOrEqual(MAX_HEIGHT_ERROR);
      }
    });
  }
}

for (const [form, query] of [
  ["element", "form=script"],
  ["iframe", "form=iframe&auto-height=true"],
]) {
  for (const viewport of [PHONE, DESKTOP]) {
    test(`the ${form} snippet reserves its height before embed.js runs, at ${viewport.width} px`, async ({
      page,
      blog,
    }) => {
      await page.goto(`#/embed?widget=hangman&words=apple,banana&${query}`);
      const snippet = await page.locator(".snippet").textContent();
      await page.setViewportSize(viewport);
      const releaseScript = await holdResponses(page, /embed\.js$/);
      const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
      // The held script delays the load event.
      const loadPromise = blog(buildPost(snippet));
      await expect(page.getByText("The post continues")).toBeInViewport({ ratio: 0 });
      await waitForPaint(page);
      releaseScript();
      await loadPromise;
      const scope = form === "iframe" ? page.frameLocator("iframe") : page;
      await expect(getPlaceholders(scope)).toBeVisible();
      await waitForPaint(page);
      releaseWasm();
      await waitUntilIdle(scope);
      expect(await measureLayoutShift(page)).toBeLessThan(MAX_LAYOUT_SHIFT);
    });
  }
}

test("a placeholder is labelled, themed and still under reduced motion, and stays until the list arrives", async ({
  page,
  blog,
}) => {
  const releaseLists = await holdResponses(page, LIST_URL_PATTERN);
  await page.clock.install();
  await blog('<bukva-hangman theme="dark" lang="ru"></bukva-hangman>');
  const placeholder = page.getByRole("progressbar", { name: "Загрузка…" });
  await expect(page.locator(".working")).toBeAttached();
  await expect(placeholder).toHaveCSS("background-color", "rgb(26, 24, 22)");
  await expect(page.locator(".widget")).toBeHidden();
  const countAnimations = () => placeholder.evaluate((element) => element.getAnimations({ subtree: true }).length);
  expect(await countAnimations()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await countAnimations()).toBe(0);

  // A stalled download must not hide the Cancel button for ever.
  const [reservedHeight] = await measureHeights(page.locator("bukva-hangman"));
  await page.clock.fastForward(9000);
  await expect(getButton(page, "Отмена")).toBeVisible();
  expect(await measureHeights(page.locator("bukva-hangman"))).toEqual([reservedHeight]);
  releaseLists();
  await expect(page.locator(".hangman-keys")).toBeVisible();
});

test("a widget whose attributes change while it loads takes the height of its content", async ({ page, blog }) => {
  const releaseLists = await holdResponses(page, LIST_URL_PATTERN);
  await blog('<bukva-hangman data-heights="0:2000"></bukva-hangman>');
  await expect(page.locator(".widget")).toBeAttached();
  await page.locator("bukva-hangman").evaluate((element) => element.setAttribute("lives", "7"));
  releaseLists();
  await waitUntilIdle(page);
  expect((await measureHeights(page.locator("bukva-hangman")))[0]).toBeLessThan(720);
});

test("data-heights sets a placeholder's height by width, and a much shorter view is not padded", async ({
  page,
  blog,
}) => {
  const releaseWasm = await holdResponses(page, WASM_URL_PATTERN);
  await blog('<bukva-hangman words="jazz" data-heights="300:2000 600:1500"></bukva-hangman>');
  await expect(getPlaceholders(page)).toHaveCSS("height", "1500px");
  await page.setViewportSize({ width: 290, height: 720 });
  await expect(getPlaceholders(page)).toHaveCSS("height", "2000px");
  await expectAccessible(page);
  releaseWasm();
  await waitUntilIdle(page);
  expect((await measureHeights(page.locator("bukva-hangman")))[0]).toBeLessThan(720);
});
