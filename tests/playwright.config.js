import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { getChromiumLaunchOptions } from "../tools/browser-paths.js";
import { DEVELOPMENT_SITE_DIRECTORY, RELEASE_SITE_DIRECTORY } from "../tools/serve.js";

export default defineConfig({
  testDir: "browser",
  outputDir: "../test-results",
  // The timeouts are long, since no test measures time and CPU load must not cause a failure.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  workers: Math.min(availableParallelism(), 4),
  forbidOnly: Boolean(process.env.CI),
  // The reporter lists a test that passes only on its retry as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  // A test needs the release build if its title, or the title of its group, has the tag.
  projects: [
    { name: "development", grepInvert: /@release/, use: { siteDirectory: DEVELOPMENT_SITE_DIRECTORY } },
    { name: "release", use: { siteDirectory: RELEASE_SITE_DIRECTORY } },
  ],
  use: {
    launchOptions: getChromiumLaunchOptions(),
    locale: "en-GB",
    actionTimeout: 45_000,
    // A service worker would hide requests from `page.route`. The offline tests allow it.
    serviceWorkers: "block",
  },
});
