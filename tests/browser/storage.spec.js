// The store: migration from localStorage, a closing tab, unreadable records, and an exhausted quota.

import { buildTeacherBackup } from "../../tools/bench/teacher-year.js";
import { expect, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { uploadFile } from "./support/lists.js";
import { readRawRecords, seedLegacySlots, serializeFavourites, writeRawRecords } from "./support/storage.js";

const NAMES_ROUTE = "#/names/generate?source=de&seed=1";

const getFavourites = (page) => page.locator(".favourites li > span");
const listSlotKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("bukva:")));

/** Opens a same-origin page that does not run the app. */
async function openBlankPage(context) {
  const page = await context.newPage();
  await page.route("**/blank.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("blank.html");
  return page;
}

/** Runs in the browser. Keeps every write transaction from committing. */
function stallWrites() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    const keepActive = () => this.get("").addEventListener("success", keepActive);
    keepActive();
    window.isWriteStalled = true;
    return put.apply(this, args);
  };
}

test("an interrupted migration is repeated, and later writes by an old tab are merged", async ({ page, context }) => {
  const oldTab = await openBlankPage(context);
  await seedLegacySlots(oldTab, { "names-favourites": serializeFavourites("A", "B"), unknown: "{" });
  const interruptedTab = await context.newPage();
  await interruptedTab.addInitScript(stallWrites);
  await interruptedTab.goto(NAMES_ROUTE);
  await interruptedTab.waitForFunction(() => window.isWriteStalled);
  await interruptedTab.close();
  expect(await readRawRecords(oldTab)).toEqual([]);
  expect(await listSlotKeys(oldTab)).toHaveLength(2);

  await page.goto(NAMES_ROUTE);
  await expect(getFavourites(page)).toHaveText(["A", "B"]);
  await expect.poll(() => listSlotKeys(oldTab)).toEqual([]);
  await seedLegacySlots(oldTab, { "names-favourites": serializeFavourites("A", "B", "C") });
  await expect(getFavourites(page)).toHaveText(["A", "B", "C"]);
  const records = await readRawRecords(page);
  expect(records.filter(({ path }) => path.startsWith("quarantine/")).map(({ data }) => data)).toEqual(["{"]);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the old slots stay while another tab is open @release", async ({ page, context }) => {
    await page.goto(NAMES_ROUTE);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const oldTab = await openBlankPage(context);
    await page.reload();
    await seedLegacySlots(oldTab, { "names-favourites": serializeFavourites("A", "B") });
    await expect(getFavourites(page)).toHaveText(["A", "B"]);
    await getButton(page.locator(".favourites"), "Remove A").click();
    await seedLegacySlots(oldTab, { "names-favourites": serializeFavourites("A", "B", "C") });
    await expect(getFavourites(page)).toHaveText(["B", "C"]);
    expect(await listSlotKeys(oldTab)).toEqual(["bukva:names-favourites"]);

    await oldTab.close();
    await page.reload();
    await expect.poll(() => listSlotKeys(page)).toEqual([]);
    await expect(getFavourites(page)).toHaveText(["B", "C"]);
  });
});

test("a write survives the tab closing before its transaction commits", async ({ page, context }) => {
  const closingTab = await context.newPage();
  await closingTab.goto(NAMES_ROUTE);
  await waitUntilIdle(closingTab);
  await closingTab.evaluate(stallWrites);
  await closingTab.getByRole("button", { name: "Favourite: " }).first().click();
  const name = await getFavourites(closingTab).textContent();
  await closingTab.close();
  await page.goto(NAMES_ROUTE);
  await expect(getFavourites(page)).toHaveText([name]);
});

test("an unreadable record is quarantined, and the screen shows the others", async ({ page, context }) => {
  await writeRawRecords(await openBlankPage(context), [
    { path: "names/favourites/A", data: JSON.stringify({ name: "A", source: "de" }) },
    { path: "names/favourites/B", data: JSON.stringify({ name: "B", source: "de:1,".repeat(200_000) }) },
    { path: "names/favourites/C", data: 7, created: "yesterday" },
  ]);
  await page.goto(NAMES_ROUTE);
  await expect(getFavourites(page)).toHaveText(["A"]);
  await expect(page.getByRole("alert")).toContainText("could not be read, and was set aside");
  const listPaths = async () => (await readRawRecords(page)).map(({ path }) => path.split(" ")[0]);
  await expect
    .poll(async () => (await listPaths()).filter((path) => path.includes("favourites")))
    .toEqual(["names/favourites/A", "quarantine/names/favourites/B", "quarantine/names/favourites/C"]);
});

test("with the quota exhausted, a restore names what was not saved and claims no success", async ({
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize: 1 });
  await page.goto("#/lists");
  await uploadFile(page, "backup.json", buildTeacherBackup(0.1), "Restore from a file");
  const backupSection = page.locator("section", { has: page.getByRole("heading", { name: "Backup" }) });
  await expect(backupSection.getByRole("alert")).toContainText(/Not saved: .*results.*worlds/);
  await expect(backupSection).toContainText("Favourites added: 0; results: 0; games: 0.");
  await expect(page.locator(".banner.success")).toHaveCount(0);
  await expect(page.getByText("Worlds added")).toHaveCount(0);
});
