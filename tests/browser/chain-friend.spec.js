// Two-player word chain across two devices that exchange only links.

import { deflateSync, inflateSync } from "node:zlib";
import { getHeadline, getMoves, getWordInput, submitWord } from "./support/chain.js";
import { expect, expectAccessible, getButton, test } from "./support/fixtures.js";
import { readRawRecords } from "./support/storage.js";

/** @typedef {import("@playwright/test").Page} Page */

const PHONE_OPTIONS = { viewport: { width: 390, height: 720 }, permissions: ["clipboard-read", "clipboard-write"] };
test.use(PHONE_OPTIONS);

/**
 * Clicks the send button and returns the link, which goes to the clipboard when there is no share sheet.
 * @param {Page} page
 * @returns {Promise<string>}
 */
async function copyGameLink(page) {
  await page.locator(".chain-send button").click();
  await expect(getButton(page, "Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/**
 * Applies `transform` to the JSON payload of `link`, and re-encodes it with a valid checksum.
 * @param {string} link
 * @param {(json: string) => string} transform
 */
function forgeLink(link, transform) {
  return link.replace(/(?<=game=)[\w-]+(?=z&)/, (payload) => {
    const json = inflateSync(Buffer.from(payload, "base64url")).toString();
    return deflateSync(transform(json)).toString("base64url");
  });
}

test("two browsers play by exchanging links, and detect stale and tampered links", async ({ page: ann, browser }) => {
  const bobContext = await browser.newContext({ ...PHONE_OPTIONS, locale: "en-GB", serviceWorkers: "block" });
  const bob = await bobContext.newPage();

  await ann.goto("#/chain/play?dictionary=ru-cities");
  await ann.getByLabel("Opponent").selectOption("friend");
  await submitWord(ann, "Омск");
  await expect(getWordInput(ann)).toBeHidden();
  await getButton(ann, "Undo").click();
  await submitWord(ann, "Москва");
  await ann.getByLabel("Your name").fill("Ann");
  const firstLink = await copyGameLink(ann);
  await expect(getButton(ann, "Undo")).toBeDisabled();
  await ann.goto(firstLink);
  await expect(ann.getByText("That is your own link.")).toBeVisible();
  await expectAccessible(ann);

  await bob.goto(firstLink);
  await expect(bob.locator(".chain-last")).toContainText(/Ann.*Москва/);
  await expect(getHeadline(bob)).toHaveText("Your move, on А");
  await getButton(bob, "Hint").click();
  await submitWord(bob, "Амстердам");
  await bob.getByLabel("Your name").fill("Bob");
  const secondLink = await copyGameLink(bob);

  // Ann starts a second game before opening Bob's link.
  await getButton(ann, "New game").click();
  await expect(getMoves(ann)).toHaveCount(0);
  await submitWord(ann, "Париж");
  await expect(getMoves(ann)).toHaveCount(1);
  await ann.goto(secondLink);
  await expect(getMoves(ann)).toHaveText(["Амстердам", "Москва"]);
  const games = ann.locator(".chain-friends [aria-pressed]");
  await expect(games).toHaveText(["Bob your move Move 2: Амстердам", "Friend not sent Move 1: Париж"]);
  await games.last().click();
  await expect(getMoves(ann)).toHaveText(["Париж"]);
  await games.first().click();
  await expect(getMoves(ann)).toHaveCount(2);
  await submitWord(ann, "Минск");
  const thirdLink = await copyGameLink(ann);

  const recordsBeforeRefusals = await readRawRecords(bob);
  await bob.goto(forgeLink(thirdLink, (json) => json.replace('"turns":[', `$&${'{"word":"Аа"},'.repeat(30_000)}`)));
  await expect(bob.getByRole("alert")).toContainText("30003");
  await bob.goto(forgeLink(thirdLink, (json) => json.replace("&friend=", `&skip=${" ".repeat(1_000_000)}$&`)));
  await expect(bob.getByRole("alert")).toContainText("settings");
  await bob.goto(thirdLink.replace(/(?<=game=.{40}).{8}/, ""));
  await expect(bob.getByRole("alert")).toContainText("cut short or changed");
  await bob.goto(forgeLink(thirdLink, (json) => json.replace("[1,", "[2,")));
  await expect(bob.getByRole("alert")).toContainText("later version");
  await bob.goto(forgeLink(thirdLink, (json) => json.replace("Амстердам", "Париж")));
  await expect(bob.getByRole("alert")).toContainText("move 2 breaks the rules");
  expect(await readRawRecords(bob)).toEqual(recordsBeforeRefusals);
  await bob.goto(forgeLink(thirdLink, (json) => json.replace('"Минск"}', '"Минск"},{"exit":"resigned"}')));
  await expect(bob.getByRole("alert")).toContainText("moves of yours that were not made in this browser");
  await bob.goto(forgeLink(thirdLink, (json) => json.replace("Москва", "Тула")));
  await expect(bob.getByRole("alert")).toContainText("move 1 was “Москва”, but the link has “Тула”");
  await expectAccessible(bob);
  await getButton(bob, "Go on from the link").click();
  await expect(getMoves(bob)).toHaveText(["Минск", "Амстердам", "Тула"]);
  await getButton(bob, "Bring it back").click();
  await expect(getMoves(bob)).toHaveText(["Амстердам", "Москва"]);

  await bob.goto(thirdLink);
  await expect(getHeadline(bob)).toHaveText("Your move, on К");
  await bob.goto(firstLink);
  await expect(bob.getByText("That link is an old one.")).toBeVisible();
  await bob.reload();
  await expect(getMoves(bob)).toHaveText(["Минск", "Амстердам", "Москва"]);
  await getButton(bob, "Give up").click();
  await expect(getHeadline(bob)).toHaveText("Ann won!");
  await expect(bob.locator(".chain-ending")).toContainText("Hints: 1");

  await ann.goto(await copyGameLink(bob));
  await expect(getHeadline(ann)).toHaveText("You won!");
  await expect(ann.locator(".chain-ending")).toContainText("Hints: none");
  await ann.getByText("Results: 1 game").click();
  await expect(ann.locator(".chain-results td")).toHaveText(["You against Bob", "1", "1"]);
  await bobContext.close();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a move counts as sent only after a share or a copy has succeeded", async ({ page }) => {
    await page.addInitScript(() => {
      const errorNames = ["AbortError", "NotAllowedError"];
      navigator.share = async () => {
        const errorName = errorNames.shift();
        document.documentElement.dataset.shareOutcome = errorName ?? "shared";
        if (errorName) throw new DOMException("", errorName);
      };
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    await page.goto("#/chain/play?words=oak,kiwi,ivy&friend=1");
    await submitWord(page, "oak");
    const sendButton = page.locator(".chain-send button");
    const linkField = page.locator(".chain-send textarea");
    const status = page.locator(".chain-friends .badge");

    await sendButton.tap();
    await expect(page.locator("html")).toHaveAttribute("data-share-outcome", "AbortError");
    await expect(status).toHaveText("not sent");
    await expect(linkField).toHaveCount(0);
    await getButton(page, "Undo").tap();
    await submitWord(page, "kiwi");

    await sendButton.tap();
    await expect(linkField).toHaveValue(/game=/);
    await expect(status).toHaveText("not sent");
    await expect(getButton(page, "Undo")).toBeEnabled();

    await expect(async () => {
      await sendButton.tap();
      await expect(getButton(page, "Undo")).toBeDisabled({ timeout: 500 });
    }).toPass();
    await expect(page.locator("html")).toHaveAttribute("data-share-outcome", "shared");
  });
});

test("a widget starts a friend game with custom words, and its link opens on the site", async ({ page, blog }) => {
  await blog(`<bukva-chain words="oak, kiwi, ivy, yew, kale" friend></bukva-chain>`);
  await submitWord(page, "oak");
  await page.goto(await copyGameLink(page));
  await submitWord(page, "kiwi");
  await expect(getMoves(page)).toHaveText(["kiwi", "oak"]);
  await expect(getHeadline(page)).toHaveText("Friend to move, on I");
});
