// Captures a route of the development build: node tools/screenshot.js ROUTE FILE [WIDTH] [LANGUAGE] [THEME]

import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "./browser-paths.js";
import { createStaticHandler, DEVELOPMENT_SITE_DIRECTORY, startServer } from "./serve.js";

const [route = "#/", path = "screenshot.png", width = "1280", locale = "en", theme] = process.argv.slice(2);
const server = await startServer(createStaticHandler(DEVELOPMENT_SITE_DIRECTORY));
const browser = await chromium.launch(getChromiumLaunchOptions());
const viewport = { width: Number(width), height: 720 };
const page = await browser.newPage({ viewport, locale, colorScheme: theme === "dark" ? "dark" : "light" });
page.on("console", (message) => message.type() === "error" && console.error(message.text()));
await page.goto(`${server.origin}/${route}`);
await page
  .locator("#shell, .view-cover, .working, [aria-busy=true]")
  .first()
  .waitFor({ state: "detached", timeout: 120_000 });
await page.screenshot({ path, fullPage: true, animations: "disabled" });
await browser.close();
server.close();
