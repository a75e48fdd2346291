// Helpers for the benchmarks that drive the site in a browser.

export const BUSY_SELECTOR = "#shell, .view-cover, .working, [aria-busy=true]";

/** @param {import("@playwright/test").Page} page */
export async function waitUntilIdle(page) {
  await page.evaluate("new Promise(requestAnimationFrame)");
  await page.waitForFunction(`!document.querySelector("${BUSY_SELECTOR}")`, undefined, { polling: 20 });
}
