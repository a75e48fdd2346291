// Links, stored values and backups from earlier releases still open.

import { RELEASES } from "../released/releases.js";
import { expect, test } from "./support/fixtures.js";
import { getListNames, uploadFile } from "./support/lists.js";

/** @typedef {import("../released/releases.js").Backup} Backup */

/**
 * Runs in the browser, and writes a backup's contents as version 1 of the stores held them.
 * @param {Backup} backup
 * @returns {Promise<void>}
 */
function writeStores({ values, lists }) {
  for (const [name, text] of Object.entries(values)) localStorage.setItem(`bukva:${name}`, text);
  return new Promise((resolve, reject) => {
    const openRequest = indexedDB.open("bukva", 1);
    openRequest.onerror = () => reject(openRequest.error);
    openRequest.onupgradeneeded = () => {
      const metadataStore = openRequest.result.createObjectStore("cards");
      const contentStore = openRequest.result.createObjectStore("contents");
      for (const { id, name, size, saved, content } of lists) {
        metadataStore.put({ version: 1, name, size, saved }, id);
        contentStore.put(new TextEncoder().encode(content), id);
      }
    };
    openRequest.onsuccess = () => resolve(openRequest.result.close());
  });
}

/**
 * Opens `link` with a fresh page load, and waits for the text `shows`.
 * @param {import("@playwright/test").Page} page
 * @param {import("../released/releases.js").Link} link
 */
async function expectLinkShowsText(page, { link, shows }) {
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByText(shows).filter({ visible: true }).first(), link).toBeVisible();
}

for (const { commit, links, backup, stored } of RELEASES) {
  test.describe(`release ${commit}`, () => {
    for (const link of links) {
      test(`${link.link.split("?")[0]} shows “${link.shows}” in an empty browser`, ({ page }) =>
        expectLinkShowsText(page, link));
    }

    test("its stored data still loads", async ({ page }) => {
      // A same-origin page that does not run the app.
      await page.route("**/blank.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
      await page.goto("blank.html");
      await page.evaluate(writeStores, backup);
      for (const link of stored) await expectLinkShowsText(page, link);
    });

    test("its backup is restored", async ({ page }) => {
      await page.goto("#/lists");
      await uploadFile(page, "backup.json", JSON.stringify(backup), "Restore from a file");
      // The lists appear before the stored values are merged.
      await expect(page.getByText("The backup was read.")).toBeVisible();
      await expect(getListNames(page)).toHaveText(backup.lists.map((list) => list.name));
      for (const link of stored) await expectLinkShowsText(page, link);
    });
  });
}
