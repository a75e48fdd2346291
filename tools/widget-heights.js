// Measures the heights that placeholders reserve. `node tools/widget-heights.js [directory]` opens the widgets of the
// built site in `directory`, and rewrites static/js/widget-heights.json, or with `--articles` each `data-heights`
// in static/examples.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "./browser-paths.js";
import { REPOSITORY_ROOT } from "./build/wasm.js";
import { createStaticHandler, DEVELOPMENT_SITE_DIRECTORY, startServer } from "./serve.js";

/** The lower bound of each range of widths. From 514 on, most are breakpoints of the views plus the widget's frame. */
const MIN_WIDTHS = [280, 310, 350, 420, 514, 578, 674, 738, 778, 860, 1010];
const MAX_WIDTH = 1200;
/** The width of an article's column on a small phone, two larger phones, a narrow window and a desktop. */
const ARTICLE_WIDTHS = [288, 328, 358, 560, 736];
const HEIGHT_UNIT = 20;
/** Languages whose heights differ by at most this many pixels share a row, which keeps embed.js small. */
const MAX_MERGED_DIFFERENCE = 100;
const LANGUAGES = ["en", "ru"];

/** For each game and variant (see static/js/widget-size.js), the attributes of its samples. The tallest is stored. */
const SAMPLE_ATTRIBUTES = {
  chain: { play: [""], puzzle: ["mode=puzzle"], solver: ["mode=solver"], explore: ["mode=explore"] },
  hangman: {
    play: [""],
    words: ['words="cat, dog, emu"', 'words="crocodile, jellyfish"', 'words="кошка, собака"'],
    daily: ["game=daily"],
    computer: ["game=computer"],
    teams: ["mode=teams", "mode=teams players=Ann,Bob wheel"],
    solver: ["mode=solver pattern=_____"],
    explore: ["mode=explore"],
  },
  names: { generate: [""], map: ["mode=map"], world: ["mode=world"], explore: ["mode=explore"] },
};

/**
 * Runs in the page. Returns the height of the widget `html` at each of `widths`, without the reserved height.
 * @param {{ html: string, language: string, widths: number[] }} sample
 */
async function measureHeights({ html, language, widths }) {
  const waitForFrame = () => new Promise(requestAnimationFrame);
  const container = Object.assign(document.createElement("div"), { innerHTML: html, lang: language });
  const previousContainer = document.body.firstElementChild;
  document.body.prepend(container);
  const shadow = /** @type {ShadowRoot} */ (container.firstElementChild?.shadowRoot);
  for (let idleFrameCount = 0; idleFrameCount < 10; await waitForFrame()) {
    idleFrameCount = shadow.querySelector(".waiting, .working, [aria-busy=true]") ? 0 : idleFrameCount + 1;
  }
  // Removed only here, since removing the last widget would terminate the workers and drop their lists.
  previousContainer?.remove();
  const root = /** @type {HTMLElement} */ (shadow.querySelector(".bukva"));
  root.style.minHeight = "0";
  const heights = [];
  for (const width of widths) {
    container.style.width = `${width}px`;
    await waitForFrame();
    await waitForFrame();
    heights.push(root.offsetHeight);
  }
  return heights;
}

/** @param {number[][]} rows the heights in each language */
function mergeSimilarRows(rows) {
  const maxHeights = MIN_WIDTHS.map((_, index) => Math.max(...rows.map((row) => row[index])));
  const differences = rows.flatMap((row) => row.map((height, index) => maxHeights[index] - height));
  return Math.max(...differences) * HEIGHT_UNIT <= MAX_MERGED_DIFFERENCE ? [maxHeights] : rows;
}

/** @param {import("@playwright/test").Page} page */
async function writeHeightTable(page) {
  const widths = MIN_WIDTHS.flatMap((minWidth, index) => [minWidth, (MIN_WIDTHS[index + 1] ?? MAX_WIDTH) - 1]);
  const lines = [];
  for (const [game, variants] of Object.entries(SAMPLE_ATTRIBUTES)) {
    for (const [variant, samples] of Object.entries(variants)) {
      const rows = [];
      for (const language of LANGUAGES) {
        const row = MIN_WIDTHS.map(() => 0);
        for (const attributes of samples) {
          const html = `<bukva-${game} seed=1 ${attributes}></bukva-${game}>`;
          for (const [index, height] of (await page.evaluate(measureHeights, { html, language, widths })).entries()) {
            row[index >> 1] = Math.max(row[index >> 1], Math.round(height / HEIGHT_UNIT));
          }
        }
        rows.push(row);
      }
      lines.push(`    "${game} ${variant}": ${JSON.stringify(mergeSimilarRows(rows))}`);
    }
  }
  const json = `{\n  "unit": ${HEIGHT_UNIT},\n  "minWidths": ${JSON.stringify(MIN_WIDTHS)},\n  "heights": {\n${lines.join(",\n")}\n  }\n}\n`;
  writeFileSync(join(REPOSITORY_ROOT, "static/js/widget-heights.json"), json);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} path an article's source file
 */
async function writeArticleHeights(page, path) {
  let text = readFileSync(path, "utf8").replace(/ data-heights="[^"]*"/g, "");
  const language = String(/<html lang="(\w+)"/.exec(text)?.[1]);
  for (const [html] of [...text.matchAll(/<bukva-[^>]+>/g)]) {
    const heights = await page.evaluate(measureHeights, { html, language, widths: ARTICLE_WIDTHS });
    const pairs = heights.map((height, index) => `${ARTICLE_WIDTHS[index]}:${height}`);
    text = text.replace(html, () => `${html.slice(0, -1)} data-heights="${pairs.join(" ")}">`);
  }
  writeFileSync(path, text);
}

const { values: options, positionals } = parseArgs({
  options: { articles: { type: "boolean" } },
  allowPositionals: true,
});
const serveFile = createStaticHandler(positionals[0] ?? DEVELOPMENT_SITE_DIRECTORY);
const server = await startServer((request, response) => {
  if (request.url !== "/") return serveFile(request, response);
  response
    .writeHead(200, { "content-type": "text/html" })
    .end('<!doctype html><script type="module" src="embed.js"></script>');
});
const browser = await chromium.launch(getChromiumLaunchOptions());
try {
  const page = await browser.newPage();
  await page.goto(server.origin);
  if (options.articles) {
    const articleDirectory = join(REPOSITORY_ROOT, "static/examples");
    for (const file of readdirSync(articleDirectory).filter((file) => file.endsWith(".html"))) {
      await writeArticleHeights(page, join(articleDirectory, file));
    }
  } else {
    await writeHeightTable(page);
  }
} finally {
  await browser.close();
  server.close();
}
