// The driver of the model-based tests. `SEED=7 playwright test --config tests browser/model` runs other sequences.

import { expect, waitUntilIdle } from "./fixtures.js";
import { doubleTap } from "./taps.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(control: import("@playwright/test").Locator) => Promise<void>} Press */

export const SEED = Number(process.env.SEED ?? 1);

const DOUBLE_TAP_INTERVALS_MS = [50, 100, 200, 300, 400];

/** Returns a function that picks an item of its argument, in a sequence that depends only on `SEED`. */
export function createRandomPicker() {
  let state = SEED;
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

/**
 * Closes `page` straight after `act`. Until then a transaction blocks the store, so that no write of `act` has been
 * committed, however slow the test is.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function actAndClose(page, act) {
  await page.evaluate(async () => {
    const openRequest = indexedDB.open("bukva-records");
    await new Promise((resolve) => openRequest.addEventListener("success", resolve));
    const store = openRequest.result.transaction("records", "readwrite").objectStore("records");
    const requestAgain = () => store.get("").addEventListener("success", requestAgain);
    await new Promise((resolve) => store.get("").addEventListener("success", () => resolve(requestAgain())));
  });
  await act();
  // Chromium gives a closing tab only a short time for `pagehide`, which CPU load can exceed. A navigation has no limit.
  await page.goto("embed.html");
  await page.close();
}

/**
 * Runs each action twice, in a random order: once with a double tap for each press, and once in a tab that is closed
 * straight afterwards. After each step the page must show the model's state. Returns the last tab.
 * @param {Page} firstPage
 * @param {object} model
 * @param {Record<string, (page: Page, press: Press) => Promise<void>>} model.actions each also updates the model
 * @param {(page: Page) => Promise<unknown>} model.openView opens the view that `readState` reads
 * @param {(page: Page) => Promise<unknown>} model.readState
 * @param {() => unknown} model.getExpectedState
 * @param {ReturnType<typeof createRandomPicker>} pickRandom
 */
export async function runModel(firstPage, { actions, openView, readState, getExpectedState }, pickRandom) {
  let page = firstPage;
  const steps = Object.keys(actions).flatMap((name) => [true, false].map((closesTab) => ({ name, closesTab })));
  const stepLog = [];
  while (steps.length > 0) {
    const [{ name, closesTab }] = steps.splice(steps.indexOf(pickRandom(steps)), 1);
    if (closesTab) {
      stepLog.push(`${name} and close`);
      await actAndClose(page, () => actions[name](page, (control) => control.click()));
      page = await page.context().newPage();
    } else {
      const [intervalMs, device] = [pickRandom(DOUBLE_TAP_INTERVALS_MS), pickRandom(["mouse", "touch"])];
      stepLog.push(`${name} by ${device}, ${intervalMs} ms apart`);
      await actions[name](page, (control) => doubleTap(control, intervalMs, device));
    }
    await openView(page);
    await waitUntilIdle(page);
    await expect.poll(() => readState(page), { message: stepLog.join("; ") }).toEqual(getExpectedState());
  }
  return page;
}
