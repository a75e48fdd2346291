// Fixtures for every browser test: the built site at a sub-path, a blog on another origin, and a check that fails on
// any console error or non-loopback request.

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { createStaticHandler, startServer } from "../../../tools/serve.js";

export const BASE_PATH = "/some/path/";

/**
 * An init script. Playwright clicks faster than a person, so the app would ignore some clicks as double taps. This adds
 * a second between the timestamps of any two clicks, except the two of `dblclick`, and of `doubleTap` in taps.js.
 */
function spaceOutClicks() {
  let offsetMs = 0;
  const shiftTimestamp = (click) => {
    const isDoubleClick = click.detail >= 2 && click.pointerType !== "touch";
    if (!isDoubleClick && !globalThis.isSecondTapPending) offsetMs += 1000;
    Object.defineProperty(click, "timeStamp", { value: click.timeStamp + offsetMs });
  };
  addEventListener("click", shiftTimestamp, { capture: true });
}

export const test = base.extend({
  // Every context runs `spaceOutClicks`, including those that a test creates.
  browser: [
    async ({ browser }, use) => {
      const createContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await createContext(options);
        await context.addInitScript(spaceOutClicks);
        return context;
      };
      await use(browser);
    },
    { scope: "worker" },
  ],

  // The directory of the build under test, which each project in playwright.config.js sets.
  siteDirectory: ["", { option: true, scope: "worker" }],

  site: [
    async ({ siteDirectory }, use) => {
      const { origin, close } = await startServer(createStaticHandler(siteDirectory, BASE_PATH));
      await use(origin + BASE_PATH);
      close();
    },
    { scope: "worker" },
  ],

  // `page.goto("#/hangman/solver")` opens a route.
  baseURL: ({ site }, use) => use(site),

  // A test that provokes console errors pushes patterns for them here.
  expectedErrors: [
    async ({ context }, use) => {
      const expectedPatterns = [];
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      context.on("request", (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url())) errors.push(`third party: ${request.url()}`);
      });
      await use(expectedPatterns);
      expect(errors.filter((error) => !expectedPatterns.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],

  // `await blog('<bukva-names></bukva-names>')` opens a page of another origin that has the script tag.
  blog: async ({ page, site }, use) => {
    const servers = [];
    await use(async (body, { headers = {}, files = {}, lang = "en" } = {}) => {
      const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>A blog</title>
        <meta name="viewport" content="width=device-width"><link rel="icon" href="/icon">
        <script type="module" src="${site}embed.js"></script><main><h1>A post</h1>${body}</main></html>`;
      const server = await startServer(({ url }, response) => {
        const type = { css: "text/css", js: "text/javascript" }[url.split(".").pop()] ?? "text/plain";
        if (url === "/") response.writeHead(200, { "content-type": "text/html", ...headers }).end(html);
        else if (url in files) response.writeHead(200, { "content-type": type }).end(files[url]);
        else response.writeHead(url === "/icon" ? 204 : 404).end();
      });
      servers.push(server);
      await page.goto(server.origin);
      return server.origin;
    });
    for (const server of servers) server.close();
  },
});

export { expect };

export const getButton = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Opens a mode from a game's top bar, through the Analysis menu if its link is there. */
export async function openTab(page, name) {
  const tabs = page.locator(".tabs");
  const link = tabs.getByRole("link", { name, exact: true, includeHidden: true });
  await link.waitFor({ state: "attached" });
  if (await link.isHidden()) await tabs.getByRole("button").click();
  await link.click();
}

/**
 * Waits until the app or a widget has started, and no view is loading or working.
 * @param {import("@playwright/test").Page | import("@playwright/test").FrameLocator} scope
 */
export async function waitUntilIdle(scope) {
  await expect(scope.locator("#content, .widget").first()).toBeAttached();
  const busyIndicators = scope.locator("#shell, .view-cover, .waiting, .working, [aria-busy=true]");
  const root = scope.locator(":root");
  // A task's indicator appears only after the next render, and one task may start another, so recheck after two frames.
  await expect(async () => {
    await expect(busyIndicators).toHaveCount(0);
    await root.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect(await busyIndicators.count(), "busy view count").toBe(0);
  }).toPass({ timeout: 45_000 });
}

/** Asserts that `page` has no axe-core violations in either theme, and no horizontal overflow. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const violationMessages = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`),
    );
    expect(violationMessages, `axe-core, ${colorScheme} theme`).toEqual([]);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  expect(overflow, "horizontal overflow").toBeLessThanOrEqual(0);
}

async function downloadBytes(page, downloadButton) {
  const [download] = await Promise.all([page.waitForEvent("download"), downloadButton.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** Clicks `downloadButton`, and returns the text of the downloaded file. */
export const downloadText = async (page, downloadButton) => (await downloadBytes(page, downloadButton)).toString();

/** Clicks `downloadButton`, and returns the rows of the downloaded CSV file, each with its cells joined by `|`. */
export async function downloadCsvRows(page, downloadButton) {
  const text = (await downloadBytes(page, downloadButton)).toString("utf16le");
  expect(text[0], "byte-order mark").toBe("\ufeff");
  const unquoteCell = (cell) => cell.replace(/^"(.*)"$/, "$1").replaceAll('""', '"');
  const lines = text.slice(1).split("\r\n").slice(0, -1);
  return lines.map((line) => line.split("\t").map(unquoteCell).join("|"));
}
