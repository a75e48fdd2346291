import { readFileSync } from "node:fs";
import { downloadText, expect, expectAccessible, getButton, test } from "./support/fixtures.js";
import { addList, getListCard, getListNames, getPreview, putRecord, uploadFile } from "./support/lists.js";
import { seedLegacySlots, serializeFavourites } from "./support/storage.js";

const restoreBackup = (page, content) => uploadFile(page, "backup.json", content, "Restore from a file");

test.beforeEach(({ page }) => page.goto("#/lists"));

test("a backup transfers lists and stored values to another browser", async ({ page, browser, site }) => {
  await addList(page, "birds", "owl\nwren");
  await addList(page, "звери", "кот\nпёс\nёж");
  const statistics = '{"version":1,"data":7}';
  await seedLegacySlots(page, { "names-favourites": serializeFavourites(..."ABCDE"), statistics });
  await page.reload();
  const backup = await downloadText(page, getButton(page, "Save a backup"));
  await expect(page.getByText("The backup holds 2 lists")).toBeVisible();

  const otherPage = await browser.newPage();
  await otherPage.goto(`${site}#/lists`);
  await addList(otherPage, "mine", "owl\nwren");
  await seedLegacySlots(otherPage, { "names-favourites": serializeFavourites(..."XYZ") });
  await otherPage.reload();
  await restoreBackup(otherPage, backup);
  await expect(otherPage.getByText("Lists added: 1; already here: 1.")).toBeVisible();
  await expect(getListNames(otherPage)).toHaveText(["mine", "звери"]);
  expect(await downloadText(otherPage, getButton(getListCard(otherPage, "звери"), "Export"))).toBe("кот\nпёс\nёж\n");
  await expect(otherPage.getByText("Favourites added: 5; results: 0; games: 0.")).toBeVisible();
  await expect(otherPage.getByText("too large or from a later version: 1.")).toBeVisible();
  expect(JSON.parse(backup).records.map(({ data }) => data)).toContain(statistics);

  await restoreBackup(otherPage, backup);
  await expect(otherPage.getByText("Favourites added: 0;")).toBeVisible();
  await otherPage.goto(`${site}#/names`);
  await expect(otherPage.locator(".favourites li > span")).toHaveText([..."ABCDEXYZ"]);
  await otherPage.close();
});

test("a format 1 backup is restored and round-trips", async ({ page }) => {
  const file = readFileSync(new URL("../reference/backup-1.json", import.meta.url), "utf8");
  await restoreBackup(page, file);
  await expect(getListCard(page, "Птицы")).toContainText("2 entries");
  const { values, lists } = JSON.parse(file);
  const backup = JSON.parse(await downloadText(page, getButton(page, "Save a backup")));
  expect(backup).toMatchObject({ version: 2, preferences: JSON.parse(values.preferences).data, lists });
});

test("an invalid, truncated, newer or partly corrupt backup is reported without data loss", async ({ page }) => {
  await addList(page, "birds", "owl\nwren");
  await addList(page, "fish", "cod\neel");
  const backup = await downloadText(page, getButton(page, "Save a backup"));
  for (const [file, message] of [
    ["owl\nwren", "This is not a Bukva backup."],
    [backup.slice(0, -20), "damaged or cut short. Nothing was changed."],
    [backup.replace('"version":2', '"version":3'), "saved by a later version"],
    [backup.replace("eel", "eek"), "Left out as damaged: fish."],
  ]) {
    await restoreBackup(page, file);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(getListNames(page)).toHaveText(["fish", "birds"]);
  }
});

test("list changes synchronize between two tabs", async ({ page, context }) => {
  const otherTab = await context.newPage();
  await otherTab.goto("#/lists");
  await Promise.all([addList(page, "birds", "owl\nwren"), addList(otherTab, "fish", "cod\neel")]);
  await expect(getListNames(page)).toHaveCount(2);
  await getButton(getListCard(otherTab, "birds"), "Delete").click();
  await getButton(otherTab, "Yes, delete").click();
  await expect(getListNames(page)).toHaveText(["fish"]);
});

test("corrupt records are reported, do not affect other lists, and are repaired by a backup", async ({ page }) => {
  const [birdsId, fishId] = [await addList(page, "birds", "owl\nwren"), await addList(page, "fish", "cod\neel")];
  await addList(page, "trees", "oak\nelm");
  const backup = await downloadText(page, getButton(page, "Save a backup"));
  await putRecord(page, "contents", birdsId, "#bukva-list 1\nword\now");
  await putRecord(page, "cards", fishId, 42);
  await page.reload();

  await getButton(getListCard(page, "birds"), "Details").click();
  await expect(getListCard(page, "birds")).toContainText("This list is damaged.");
  expect(await downloadText(page, getButton(getListCard(page, "birds"), "Export"))).toBe("#bukva-list 1\nword\now");
  await expect(getListCard(page, fishId)).toContainText("This record cannot be read.");
  expect(await downloadText(page, getButton(getListCard(page, fishId), "Export"))).toBe("cod\neel\n");
  const partialBackup = JSON.parse(await downloadText(page, getButton(page, "Save a backup")));
  expect(partialBackup.lists.map((list) => list.name)).toEqual(["trees"]);
  await expect(page.getByText(`Left out as damaged: birds, ${fishId}.`)).toBeVisible();
  await expectAccessible(page);

  await restoreBackup(page, backup);
  await expect(getListNames(page)).toHaveText(["trees", "fish", "birds"]);
  expect(await downloadText(page, getButton(getListCard(page, "birds"), "Export"))).toBe("owl\nwren\n");
});

test("a quota error preserves the other lists and the preview, and a retry succeeds", async ({
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(site);
  // Set the quota before the first write, since Chromium caches the available space.
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await addList(page, "birds", "owl\nwren");
  await uploadFile(page, "nouns.txt", readFileSync(new URL("../reference/ru-nouns.txt", import.meta.url)));
  await getButton(page, "Save the list").click();
  await expect(getPreview(page).getByRole("alert")).toContainText("storage is full");
  await expect(getListNames(page)).toHaveText(["birds"]);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await getButton(page, "Try again").click();
  await expect(getListNames(page)).toHaveText(["nouns", "birds"]);
});

test("blocked storage is reported, and the list can be downloaded instead", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
    // Init scripts do not run in workers, so force the main-thread fallback.
    window.Worker = undefined;
  });
  await page.reload();
  await expect(page.locator(".view").getByRole("alert")).toContainText("does not let this site store lists");
  await page.getByLabel("Or paste the words").fill("owl, wren");
  await getButton(page, "Save the list").click();
  await expect(getPreview(page).getByRole("alert")).toContainText("does not let this site store lists");
  expect(await downloadText(page, getButton(page, "Download the list instead"))).toContain("owl\nwren\n");
});

test("a database from a newer release is not modified", async ({ page }) => {
  await addList(page, "birds", "owl\nwren");
  const upgradeDatabase = () =>
    new Promise((resolve) => {
      indexedDB.open("bukva", 2).onsuccess = ({ target }) => resolve(target.result.close());
    });
  await page.evaluate(upgradeDatabase);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("saved by a later version");
});
