// Regenerates the screenshots of the release build: the preview images in static/previews, and the README's image.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "./browser-paths.js";
import { listSourcePages, PICTURE_SIZE } from "./build/pages.js";
import { REPOSITORY_ROOT } from "./build/wasm.js";
import { createStaticHandler, RELEASE_SITE_DIRECTORY, startServer } from "./serve.js";

/** @typedef {import("@playwright/test").Page} Tab */

/** @type {Record<string, string>} The selector of the figure in each article's preview image. */
const FIGURE_SELECTORS = {
  chain: "[chart=graph] .chart svg",
  hangman: "[chart=hardest] .chart",
  names: "[chart=steps] .view",
};

/** @type {{ route: string, play?: (tab: Tab) => Promise<void> }[]} */
const README_SCENES = [
  { route: "#/chain/play?level=amateur&seed=2", play: playChainMove },
  {
    route: "#/hangman/play?topic=animals&picture=balloons&seed=2",
    play: (tab) => tab.keyboard.type("eotrp", { delay: 300 }),
  },
  {
    route: "#/names/world?shape=continent&seed=2",
    play: (tab) => tab.locator(".zoomable").first().scrollIntoViewIfNeeded(),
  },
  { route: "#/chain/explore?chart=graph&step=12", play: (tab) => tab.locator(".chart").scrollIntoViewIfNeeded() },
];

const server = await startServer(createStaticHandler(RELEASE_SITE_DIRECTORY));
const browser = await chromium.launch(getChromiumLaunchOptions());

/** @param {Tab | import("@playwright/test").Locator} scope */
const waitUntilRendered = (scope) =>
  scope.locator("#shell, .view-cover, .waiting, .working").first().waitFor({ state: "detached", timeout: 120_000 });

/** @param {Tab} tab */
async function playChainMove(tab) {
  const field = tab.getByRole("textbox", { name: "Your city" });
  await field.fill("Lisbon");
  await field.press("Enter");
  await tab.locator(".chain-history li").nth(1).waitFor();
}

/**
 * @param {string} path
 * @param {import("@playwright/test").BrowserContextOptions} options
 */
async function openPage(path, options) {
  const tab = await browser.newPage({ ...options, serviceWorkers: "block", reducedMotion: "reduce" });
  await tab.goto(`${server.origin}/${path}`);
  return tab;
}

/** @param {Buffer} png */
const renderImageTag = (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`;

/**
 * @param {string} file relative to the repository root
 * @param {{ width: number, height: number }} viewport
 * @param {string} html
 */
async function writeScreenshot(file, viewport, html) {
  const tab = await browser.newPage({ viewport });
  await tab.setContent(html);
  await tab.screenshot({ path: join(REPOSITORY_ROOT, file) });
  await tab.close();
}

/** @param {import("./build/pages.js").Page} page */
async function captureIllustrations({ path, subject, language }) {
  const isArticle = path.startsWith("examples/");
  const viewport = { width: isArticle ? 480 : 1100, height: 900 };
  const tab = await openPage(isArticle ? path : `home-${language}.html`, { viewport, deviceScaleFactor: 2 });
  const cardSelector = subject === "home" ? ".game-card" : `.game-card:has([href="#/${subject}"])`;
  const selector = isArticle ? String(FIGURE_SELECTORS[subject]) : `${cardSelector} svg`;
  if (isArticle) await tab.locator(String(selector.split(" ")[0])).scrollIntoViewIfNeeded();
  await tab.locator(selector).first().waitFor();
  // A chart is replaced when its data arrives.
  await tab.waitForLoadState("networkidle");
  if (isArticle) await waitUntilRendered(tab.locator(String(selector.split(" ")[0])));
  const screenshots = [];
  for (const element of await tab.locator(selector).all()) {
    screenshots.push(await element.screenshot());
  }
  await tab.close();
  return screenshots;
}

const CARD_STYLE = `<style>
  body { display: grid; grid-template: 100% / 1fr 1fr; gap: 50px; box-sizing: border-box; height: 100vh; margin: 0;
    padding: 50px 60px; background: #fffdf8; color: #211d18; font: 700 58px/1.15 Georgia, "Noto Serif", serif }
  div { display: flex; flex-direction: column; justify-content: center; gap: 20px; min-width: 0 }
  img { min-height: 0; max-width: 100%; object-fit: contain }
  small { color: #b0331c; font-size: 38px }
</style>`;

for (const page of listSourcePages(join(REPOSITORY_ROOT, "static"))) {
  const name = page.language === "ru" ? "Буква" : "Bukva";
  const title = /<h1>(.*?)<\/h1>/.exec(readFileSync(join(RELEASE_SITE_DIRECTORY, page.path), "utf8"))?.[1];
  const imageTags = (await captureIllustrations(page)).map(renderImageTag).join("");
  const cardHtml = `${CARD_STYLE}<div><small>${name}</small>${title}</div><div>${imageTags}</div>`;
  await writeScreenshot(`static/previews/${page.picture}`, PICTURE_SIZE, cardHtml);
}

const sceneScreenshots = [];
for (const { route, play } of README_SCENES) {
  const tab = await openPage(route, { viewport: { width: 1000, height: 720 }, locale: "en" });
  await tab.locator(".view > *").first().waitFor();
  await waitUntilRendered(tab);
  await play?.(tab);
  await waitUntilRendered(tab);
  sceneScreenshots.push(await tab.screenshot());
  await tab.close();
}
const gridHtml =
  '<body style="display: grid; grid-template-columns: auto auto; gap: 4px; margin: 0; background: #bbb">';
await writeScreenshot(
  "docs/screenshot.png",
  { width: 2004, height: 1444 },
  gridHtml + sceneScreenshots.map(renderImageTag).join(""),
);

await browser.close();
server.close();
