// Double taps, by mouse and by touch.

import { waitUntilIdle } from "./fixtures.js";

/** @typedef {import("@playwright/test").Locator} Locator */

/** Input events have explicit timestamps, in seconds, so that CPU load cannot change the interval. */
const PRESS_DISPATCHERS = {
  // The click count is 1 for both clicks, as after a double click that is too slow for the system's setting.
  async mouse(session, point, timestamp) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp });
    }
  },
  async touch(session, point, timestamp) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  },
};

/**
 * Taps twice at the centre of `control`, with timestamps `intervalMs` apart. The second tap is sent after the view has
 * rendered the first, when it may hit a different control.
 * @param {Locator} control
 * @param {number} intervalMs
 * @param {"mouse" | "touch"} device
 */
export async function doubleTap(control, intervalMs = 200, device = "mouse") {
  const page = control.page();
  const session = await page.context().newCDPSession(page);
  await waitUntilIdle(page);
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const startSeconds = Date.now() / 1000;
  await PRESS_DISPATCHERS[device](session, point, startSeconds);
  await waitUntilIdle(page);
  await page.evaluate("globalThis.isSecondTapPending = true");
  await PRESS_DISPATCHERS[device](session, point, startSeconds + intervalMs / 1000);
  await waitUntilIdle(page);
  await page.evaluate("globalThis.isSecondTapPending = false");
  await session.detach();
}
