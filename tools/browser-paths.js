// Locates the browser executables. tools/browsers.sh installs them.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {string} overrideVariable an environment variable that overrides the search of PATH
 * @param {string[]} names
 */
function findExecutable(overrideVariable, names) {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => directories.map((directory) => join(directory, name)));
  const path = process.env[overrideVariable] ?? candidates.find(existsSync);
  if (!path)
    throw new Error(`${names[0]} is not on PATH. Run tools/browsers.sh, or set ${overrideVariable} to its path.`);
  return path;
}

/** Prefers the headless shell, which opens a page in half the time, but reads no preferences from a profile. */
export function getChromiumLaunchOptions({ needsFullBrowser = false } = {}) {
  const shellNames = needsFullBrowser ? [] : ["chromium-headless-shell"];
  return {
    executablePath: findExecutable("CHROMIUM", [...shellNames, "chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

export function findFirefoxPath() {
  return findExecutable("FIREFOX", ["firefox", "firefox-esr"]);
}

export function findWebkitDriverPath() {
  return findExecutable("WEBKIT_DRIVER", ["WebKitWebDriver"]);
}
