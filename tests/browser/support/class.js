// Actions of a teacher and pupils, each in a separate browser context.

import { createRequire } from "node:module";
import { deflateSync } from "node:zlib";
import { test as base, expect, getButton } from "./fixtures.js";
import { getLetterKey, waitUntilReady } from "./hangman.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

export const test = base.extend({
  // `await otherBrowser()` returns a page in an isolated browser context with a phone viewport.
  otherBrowser: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async () => {
      const viewport = { width: 390, height: 720 };
      const context = await browser.newContext({ viewport, permissions: ["clipboard-read", "clipboard-write"] });
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      contexts.push(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** @type {(page: Page, name: string) => Promise<void>} */
export const openStep = (page, name) => page.locator(".class-steps").getByRole("link", { name }).click();

/**
 * @param {Page} page
 * @param {string} title
 * @param {string} words
 */
export async function createWordSet(page, title, words) {
  await getButton(page, "New set").click();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Your words or phrases").fill(words);
}

/** @param {Page} page */
export async function getPupilLink(page) {
  await page.getByRole("link", { name: "Get the link" }).click();
  return page.getByRole("textbox", { name: "The link for pupils" }).inputValue();
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function startAsPupil(page, name) {
  await page.getByLabel("Your name").fill(name);
  await getButton(page, "Start").click();
}

/**
 * Clicks the letters of each string in `guesses`, and advances to the next word after each string.
 * @param {Page} page
 * @param {...string} guesses
 */
export async function playWords(page, ...guesses) {
  for (const letters of guesses) {
    await waitUntilReady(page);
    for (const letter of letters) await getLetterKey(page, letter).click();
    await page.getByRole("button", { name: /^(Next word|See the result)$/ }).press("Enter");
  }
}

/**
 * Clicks the share button `name`, and returns the clipboard text.
 * @param {Page} page
 * @param {string} name
 */
export async function copyShareText(page, name) {
  await getButton(page, name).click();
  await expect(getButton(page, "Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/**
 * Builds a result as the teacher's page stores it. Its end time grows with `id`.
 * @param {number} set
 * @param {number} id
 * @param {string} name
 * @param {Record<string, boolean>} outcomes Whether each word was guessed.
 */
export function buildResult(set, id, name, outcomes) {
  const counts = { misses: 0, hints: 0, retries: 0, won_on_retry: false };
  const marks = Object.entries(outcomes).map(([word, won]) => ({ word, won, ...counts }));
  return { id, set, title: `Set ${set}`, name, ended: 1_800_000_000_000 + id, marks };
}

/** @typedef {ReturnType<typeof buildResult>} PupilResult */

/** @type {(result: PupilResult) => string} Builds a result link of version 1. */
export const buildResultLink = (result) =>
  `./#/hangman/class?result=${deflateSync(JSON.stringify([1, result])).toString("base64url")}z`;

/**
 * Builds the raw record of the finished attempt that gives `result`.
 * @param {PupilResult} result
 */
export function buildAttemptRecord({ id, set, title, name, ended, marks }) {
  const words = marks.map(({ word }) => word);
  const pairs = words.map((word) => [word, ""]);
  const assignment = { id: set, title, language: "", picture: "balloons", lives: 10, words: pairs };
  const round = [...words.keys()];
  const attempt = { words, marks, round, place: words.length, retries: 0, game: null, has_game_ended: false };
  const data = JSON.stringify({ id, name, assignment, attempt, ended });
  return { path: `pupil/attempts/${set}/${id}`, created: id, data };
}

/** @type {(rows: Locator) => Promise<string[][]>} */
export const getCellTexts = (rows) =>
  rows.evaluateAll((rowElements) =>
    rowElements.map((row) => [...row.children].map((cell) => cell.firstChild?.textContent ?? "")),
  );

/**
 * Reads a QR code from its pixels, with a decoder that shares no code with the encoder.
 * @param {Locator} qrCode
 * @returns {Promise<string | undefined>}
 */
export async function scanQrCode(qrCode) {
  const imageUrl = `data:image/png;base64,${(await qrCode.screenshot()).toString("base64")}`;
  const scannerPage = await qrCode.page().context().newPage();
  await scannerPage.addScriptTag({ path: createRequire(import.meta.url).resolve("jsqr") });
  const text = await scannerPage.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return window.jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data;
  }, imageUrl);
  await scannerPage.close();
  return text;
}
