// Controls WebKitGTK through WebDriver on a virtual display. Playwright supports only its own build of WebKit.

import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { findWebkitDriverPath } from "../../../tools/browser-paths.js";
import { startServer } from "../../../tools/serve.js";
import { expect } from "./fixtures.js";
import { test as base } from "./host.js";

/** The property that holds an element's id in a WebDriver response. */
const ELEMENT_ID_KEY = "element-6066-11e4-a52e-4f735466cecf";

export const ENTER_KEY = "\uE007";

async function sendCommand(url, body, method = "POST") {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Creates a page object for `sessionUrl`. Selectors resolve in the widget's shadow root, if the page has a widget. */
function createPageObject(sessionUrl) {
  const SCOPE = '(document.querySelector("bukva-hangman")?.shadowRoot ?? document)';
  const run = (script, ...args) => sendCommand(`${sessionUrl}/execute/sync`, { script, args });

  /** Retries the action: WebDriver does not wait for an element, and a render may replace it just after the lookup. */
  const performAction = (selector, action, body) =>
    expect(async () => {
      const element = await run(`return ${SCOPE}.querySelector(arguments[0])`, selector);
      expect(element, selector).not.toBeNull();
      await sendCommand(`${sessionUrl}/element/${element[ELEMENT_ID_KEY]}/${action}`, body);
    }).toPass({ timeout: 90_000 });

  return {
    run,
    goto: (url) => sendCommand(`${sessionUrl}/url`, { url }),
    reload: () => sendCommand(`${sessionUrl}/refresh`, {}),
    click: (selector) => performAction(selector, "click", {}),
    type: (selector, text) => performAction(selector, "value", { text }),
    texts: (selector) =>
      run(`return [...${SCOPE}.querySelectorAll(arguments[0])].map((found) => found.textContent)`, selector),
  };
}

async function findFreePort() {
  const { origin, close } = await startServer(() => {});
  close();
  return new URL(origin).port;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  webkit: async ({}, use, testInfo) => {
    const homeDirectory = testInfo.outputPath("home");
    mkdirSync(homeDirectory, { recursive: true });
    const port = await findFreePort();
    const driver = spawn("xvfb-run", ["--auto-servernum", findWebkitDriverPath(), `--port=${port}`], {
      env: {
        ...process.env,
        HOME: homeDirectory,
        TMPDIR: homeDirectory,
        LANGUAGE: "en_GB",
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      },
      stdio: "ignore",
      // A separate process group lets one signal terminate the display, the driver and the browser.
      detached: true,
    });
    try {
      const driverUrl = `http://127.0.0.1:${port}`;
      await expect(() => sendCommand(`${driverUrl}/status`, undefined, "GET")).toPass({ timeout: 90_000 });
      const { sessionId } = await sendCommand(`${driverUrl}/session`, { capabilities: {} });
      await use(createPageObject(`${driverUrl}/session/${sessionId}`));
    } finally {
      process.kill(-driver.pid);
    }
  },
});
