// Locators and actions for word chain tests.

import { expect, waitUntilIdle } from "./fixtures.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
export const getWordInput = (page) => page.getByRole("textbox", { name: /Your (word|city)|Ваше слово|Ваш город/ });

/** @param {Page} page */
export const getHeadline = (page) => page.locator(".chain-prompt h2");

/** @param {Page} page */
export const getMoves = (page) => page.locator(".chain-history b");

/**
 * @param {Page} page
 * @param {string} word
 */
export async function submitWord(page, word) {
  await expect(getWordInput(page)).toBeVisible();
  await waitUntilIdle(page);
  await getWordInput(page).fill(word);
  await getWordInput(page).press("Enter");
}
