// Delayed responses and layout shifts, for the tests of loading states.

/** @typedef {import("@playwright/test").Page} Page */

export const MAX_LAYOUT_SHIFT = 0.05;

export const PHONE = { width: 390, height: 720 };
export const DESKTOP = { width: 1280, height: 720 };

export const WASM_URL_PATTERN = /\.wasm(\.gz)?$/;
export const LIST_URL_PATTERN = /\.tsv\.gz$/;

/**
 * Holds back the responses to the URLs that match `pattern`, in pages and in workers.
 * @param {Page} page
 * @param {RegExp} pattern
 * @returns {Promise<() => void>} a function that releases them, and all later ones
 */
export async function holdResponses(page, pattern) {
  let releaseResponses;
  const releasePromise = new Promise((resolve) => {
    releaseResponses = resolve;
  });
  await page.context().route(pattern, (route) => releasePromise.then(() => route.fallback()));
  return releaseResponses;
}

/** Waits until the current state has been painted, so that a later change counts as a shift. */
export const waitForPaint = (scope) =>
  scope
    .locator(":root")
    .evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/**
 * Returns the sum of all layout shifts since navigation, including those after input. It is an upper bound of the CLS.
 * @param {Page} page
 */
export async function measureLayoutShift(page) {
  await waitForPaint(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}
