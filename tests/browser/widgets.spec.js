// Widgets on a blog of another origin. Each game's own tests cover what its widget shows.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test, waitUntilIdle } from "./support/fixtures.js";

const buildSolverTag = (attributes = "") =>
  `<bukva-hangman mode="solver" pattern="j_zz" ${attributes}></bukva-hangman>`;
const ALL_WIDGETS_HTML = `${buildSolverTag()}<bukva-names source="de"></bukva-names><bukva-chain mode="explore"></bukva-chain>`;
const getByExactText = (scope, text) => scope.getByText(text, { exact: true });

async function loadAllWidgets(page) {
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("main > :not(h1)")].map((widgetElement) => widgetElement.load?.())),
  );
  await waitUntilIdle(page);
}

/** Returns the Content Security Policy from docs/widgets.md, added to a deny-all default. */
function readDocumentedPolicy(site) {
  const widgetDocs = readFileSync(new URL("../../docs/widgets.md", import.meta.url), "utf8");
  const policy = /^script-src .*$/m.exec(widgetDocs)[0].replaceAll("https://example.org", new URL(site).origin);
  return `default-src 'none'; img-src 'self'; ${policy}`;
}

test("three widgets under the documented policy share each download and one worker @release", async ({
  page,
  site,
  blog,
}) => {
  const wasmUrls = [];
  page.context().on("request", (request) => /\.(wasm|pack)\.gz$/.test(request.url()) && wasmUrls.push(request.url()));
  await blog(ALL_WIDGETS_HTML, { headers: { "content-security-policy": readDocumentedPolicy(site) } });
  await loadAllWidgets(page);
  await expect(getByExactText(page, "jazz")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(wasmUrls.length).toBeGreaterThan(1);
  expect(wasmUrls).toEqual([...new Set(wasmUrls)]);
  expect(page.workers()).toHaveLength(1);
});

test("when workers are blocked, tasks run on the main thread @release", async ({
  page,
  site,
  blog,
  expectedErrors,
}) => {
  expectedErrors.push(/worker-src/);
  const policy = readDocumentedPolicy(site).replace(/worker-src.*/, "worker-src 'none'");
  await blog(ALL_WIDGETS_HTML, { headers: { "content-security-policy": policy } });
  await loadAllWidgets(page);
  await expect(getByExactText(page, "jazz")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(page.workers()).toHaveLength(0);

  // Nothing could cancel this expression on the main thread.
  const setRegexFilter = (regex) =>
    page.locator("bukva-names").evaluate((widgetElement, text) => widgetElement.setAttribute("regex", text), regex);
  await setRegexFilter("(.?|.?|.?){40}\\1!");
  await expect(page.getByRole("alert")).toContainText("could freeze the page");
  await setRegexFilter("(au|ow)$");
  await expect(page.locator(".name-cards .name").first()).toHaveText(/(au|ow)$/);
});

test("nothing more is loaded until a widget nears the viewport", async ({ page, site, blog }) => {
  const requestedUrls = [];
  page.on("request", (request) => request.url().startsWith(site) && requestedUrls.push(request.url()));
  await blog(`<div style="height: 5000px"></div>${buildSolverTag()}`);
  await expect(page.locator(".waiting")).toBeAttached();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(requestedUrls).toEqual([`${site}embed.js`]);
  await page.locator("bukva-hangman").scrollIntoViewIfNeeded();
  await expect(getByExactText(page, "jazz")).toBeVisible();
});

test("changing an attribute updates the widget", async ({ page, blog }) => {
  await blog(buildSolverTag());
  const widget = page.locator("bukva-hangman");
  const setWidgetAttribute = (name, value) =>
    widget.evaluate((widgetElement, pair) => widgetElement.setAttribute(...pair), [name, value]);
  await expect(getByExactText(page, "jazz")).toBeVisible();
  await setWidgetAttribute("pattern", "q_iz");
  await expect(getByExactText(page, "quiz")).toBeVisible();
  await setWidgetAttribute("theme", "dark");
  await expect(widget.locator(".bukva")).toHaveCSS("color-scheme", "dark");
  await setWidgetAttribute("lang", "ru");
  await expect(widget.getByRole("link", { name: "Буква" })).toBeVisible();
  await setWidgetAttribute("mode", "chess");
  await expect(page.getByRole("alert")).toContainText("Режима «chess» нет");
});

test("custom words load inline or by URL, and markup is escaped", async ({ page, blog, expectedErrors }) => {
  expectedErrors.push(/404/);
  const tags = ['words="a<img src=x>b, jozz"', 'src="list.txt"', 'src="missing.txt"'].map(buildSolverTag);
  await blog(tags.join("").replace("j_zz", "_____________"), { files: { "/list.txt": "word;count\njuzz;2\ncat;1\n" } });
  await loadAllWidgets(page);
  await expect(getByExactText(page, "juzz")).toBeVisible();
  await expect(page.getByRole("alert").last()).toContainText("error 404");
  await expect(page.locator("img")).toHaveCount(0);
});

test("host page styles do not affect a widget, but the CSS variables do", async ({ page, blog }) => {
  await blog(buildSolverTag('style="--bukva-accent: rgb(0, 0, 200)"'));
  await expect(getByExactText(page, "jazz")).toBeVisible();
  const readComputedStyles = () =>
    page.locator("bukva-hangman *").evaluateAll((elements) =>
      elements.map((element) => {
        const { color, font, letterSpacing, textTransform, textAlign, direction, padding } = getComputedStyle(element);
        return [color, font, letterSpacing, textTransform, textAlign, direction, padding].join();
      }),
    );
  const initialStyles = await readComputedStyles();
  await page.addStyleTag({
    content: `html { font-size: 40px } button, input, p, div { display: none !important }
      * { color: lime !important; font: italic 2rem/3 cursive !important; letter-spacing: 9px !important;
          text-transform: uppercase !important; text-align: center !important; direction: rtl !important }`,
  });
  expect(await readComputedStyles()).toEqual(initialStyles);
  await expect(page.locator(".bukva")).toHaveCSS("accent-color", "rgb(0, 0, 200)");
});

test("a widget does not affect the host page's key events, focus, scroll position, URL or storage", async ({
  page,
  blog,
}) => {
  const origin = await blog(`<bukva-hangman words="jazz"></bukva-hangman><bukva-chain></bukva-chain>`);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", (event) => heard.push(event.key));
    document.addEventListener("bukva-finish", (event) => heard.push(event.detail.won));
  });
  await loadAllWidgets(page);
  await page.keyboard.type("jaz");
  expect(await page.evaluate(() => [document.activeElement.localName, scrollY])).toEqual(["body", 0]);

  await page.locator("bukva-hangman .bukva").focus();
  await page.keyboard.type("jaz", { delay: 50 });
  await expect.poll(() => page.evaluate(() => heard)).toEqual(["j", "a", "z", true]);
  expect(page.url()).toBe(`${origin}/`);
  const readStorageUsage = async () => [localStorage.length, await caches.keys(), await indexedDB.databases()].flat();
  expect(await page.evaluate(readStorageUsage)).toEqual([0]);
});

test("removing the last widget terminates its worker, and the widget can be reattached", async ({ page, blog }) => {
  await blog(buildSolverTag());
  await expect(getByExactText(page, "jazz")).toBeVisible();
  const widgetElement = await page.locator("bukva-hangman").elementHandle();
  await widgetElement.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await widgetElement.evaluate((element) => document.body.append(element));
  await expect(getByExactText(page, "jazz")).toBeVisible();
});

test("removed widgets leak no listeners, elements or state", async ({ page, blog }) => {
  await blog("");
  const devtools = await page.context().newCDPSession(page);
  async function countLiveObjects() {
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  }
  // Runs in the page, since Playwright's locators retain references to elements.
  const playAndRemove = (roundCount) =>
    page.evaluate(async (roundCount) => {
      for (let round = 0; round < roundCount; round++) {
        const widgetElement = document.createElement("bukva-hangman");
        widgetElement.setAttribute("words", "jazz");
        document.body.append(widgetElement);
        const findElement = (selector) => widgetElement.shadowRoot.querySelector(selector);
        while (!findElement(".hangman-keys button")) await new Promise(requestAnimationFrame);
        if (findElement(".hangman-keys .hit")) throw new Error("the previous widget's game state was restored");
        findElement(".hangman-keys button").click();
        while (!findElement(".hangman-keys .hit")) await new Promise(requestAnimationFrame);
        widgetElement.remove();
      }
    }, roundCount);

  await playAndRemove(1);
  await expect.poll(() => page.workers().length).toBe(0);
  const initialCounts = await countLiveObjects();
  await playAndRemove(3);
  await expect
    .poll(async () => (await countLiveObjects()).jsEventListeners)
    .toBeLessThanOrEqual(initialCounts.jsEventListeners);
  await expect.poll(async () => (await countLiveObjects()).nodes).toBeLessThanOrEqual(initialCounts.nodes);
});

test("a widget that cannot be downloaded offers a retry", async ({ page, blog, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route("**/app.*.wasm*", (route) => route.abort());
  await blog(buildSolverTag());
  await expect(page.getByText("The game could not be loaded.")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(getByExactText(page, "jazz")).toBeVisible();
});

test("the iframe version resizes to its content and forwards events", async ({ page, site, blog }) => {
  await blog(`<iframe src="${site}embed.html#/hangman?words=jazz&onfocusin=alert(1)" title="Hangman" width="100%"
    height="50" data-auto-height></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".widget")).toBeVisible();
  await waitUntilIdle(frame);
  await expect(frame.locator("[onfocusin]")).toHaveCount(0);
  const getVerticalOverflow = () => frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight);
  await expect.poll(getVerticalOverflow).toBe(0);
  await page.evaluate(() => addEventListener("bukva-finish", (event) => Object.assign(window, event.detail)));
  await frame.locator(".bukva").focus();
  await page.keyboard.type("jaz", { delay: 50 });
  await page.waitForFunction(() => window.won);
  await expectAccessible(page);
});

test("the Embed page defaults to the previous view, and resets its settings when the game changes", async ({
  page,
}) => {
  await page.goto("#/hangman/play?game=daily&dictionary=my:abc");
  await page.getByRole("link", { name: "Embed in your site" }).click();
  await page.getByLabel("Dictionary").selectOption("");
  await expect(page.locator(".snippet")).toContainText(
    '<bukva-hangman mode="play" game="daily" dictionary="en-words">',
  );
  await page.getByRole("combobox").first().selectOption("names");
  await expect(page.locator(".snippet")).toContainText('<bukva-names mode="generate" source="de-latin"><svg ');
});

for (const form of ["Script", "Iframe"]) {
  test(`the Embed page's ${form} snippet works when pasted, and escapes custom words`, async ({ page, blog }) => {
    await page.goto("#/hangman/solver?pattern=j_zz");
    await page.getByRole("link", { name: "Embed in your site" }).click();
    const preview = page.frameLocator("iframe[title=Preview]");
    await expect(getByExactText(preview, "jazz")).toBeVisible();
    await page.getByText("Use your own words").click();
    await page.getByLabel("Words", { exact: true }).fill('jozz\na"><img src=x>b\n=1+1');
    await expect(getByExactText(preview, "jozz")).toBeVisible();
    await page.getByRole("button", { name: form }).click();

    await blog(await page.locator(".snippet").textContent());
    await expect(getByExactText(form === "Iframe" ? page.frameLocator("iframe") : page, "jozz")).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  });
}

test("the Embed page localizes its options, and preserves settings that have no field", async ({ page }) => {
  await page.goto("#/names?source=de-latin&contains=en&kind=classic&seed=1&onfocus=x");
  await page.getByRole("link", { name: "Embed in your site" }).click();
  await expect(page.locator(".snippet")).toContainText(
    '<bukva-names mode="generate" source="de-latin" kind="classic" contains="en" seed="1">',
  );
  await page.getByRole("button", { name: "Русский" }).click();
  await expect(page.getByLabel("Модель").locator("option:checked")).toHaveText("Классическая");
  for (const [game, label, choice] of [
    ["chain", "Соперник", "Коварный"],
    ["hangman", "Ведущий", "Строгий"],
  ]) {
    await page.getByRole("combobox").first().selectOption(game);
    await expect(page.getByLabel(label)).toContainText(choice);
    const options = await page.locator(".embed-settings option").allTextContents();
    expect(options.filter((option) => /[a-z]/.test(option))).toEqual(["English"]);
  }
});
