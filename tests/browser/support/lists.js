// Locators and actions for the My lists page.

import { readFileSync } from "node:fs";
import { expect, getButton } from "./fixtures.js";

export const getPreview = (page) => page.getByRole("region", { name: "Preview" });
export const getPreviewWords = (page) => getPreview(page).locator(".words li");
export const getListNames = (page) => page.locator(".saved-lists h3");
export const getListCard = (page, name) =>
  page.locator(".saved-lists > li", { has: page.getByRole("heading", { name, exact: true }) });

export const getRoleMenu = (page, number) => page.getByRole("combobox", { name: `Column ${number}`, exact: true });
export const getQuestion = (page) => page.getByRole("group", { name: "Was the list read correctly?" });

/** The sheet Pets has cat and dog, and Birds has owl, wren and swan. Each has a header and clues. */
export const WORKBOOK = readFileSync(new URL("../files/two-sheets.xlsx", import.meta.url));

export function uploadFile(page, name, content, label = "Choose a file") {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Opens the preview's disclosure, unless a warning has opened it. */
export async function openMoreOptions(page) {
  const disclosure = page.locator(".parse-preview details");
  if ((await disclosure.getAttribute("open")) === null) await disclosure.getByText("More options").click();
}

/** Adds a list from a file, confirms any ambiguity, and returns its id. */
export async function addList(page, name, content) {
  await uploadFile(page, `${name}.txt`, content);
  await getButton(page, "Save the list").click();
  await expect(getListCard(page, name).or(getQuestion(page))).toBeVisible();
  if (await getQuestion(page).isVisible()) await getButton(page, "This is right").press("Enter");
  await expect(getListCard(page, name)).toContainText("Saved.");
  return (await getListCard(page, name).getByRole("link").first().getAttribute("href")).split("my:")[1];
}

/** Writes a record directly to IndexedDB, to simulate corruption or another release. */
export function putRecord(page, store, key, value) {
  const writeRecord = ([store, key, value]) =>
    new Promise((resolve) => {
      indexedDB.open("bukva").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction(store, "readwrite");
        transaction.objectStore(store).put(store === "contents" ? new TextEncoder().encode(value) : value, key);
        transaction.oncomplete = () => resolve(database.close());
      };
    });
  return page.evaluate(writeRecord, [store, key, value]);
}

export async function importCategory(page, wiki, category, depth = "None") {
  await getButton(page, "Wikipedia").click();
  await page.getByLabel("Language or wiki address").fill(wiki);
  await page.getByLabel("Category, or a link to it").fill(category);
  await page.getByLabel("Subcategories").selectOption({ label: depth });
  await getButton(page, "Import").click();
}
