// Word chain state survives a second tab, a reload, navigation and an accidental tap.

import { RELEASES } from "../released/releases.js";
import { getHeadline, getMoves, submitWord } from "./support/chain.js";
import { expect, expectAccessible, getButton, openTab, test, waitUntilIdle } from "./support/fixtures.js";
import { readRawRecords, seedLegacySlots, writeRawRecords } from "./support/storage.js";

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */

/** @param {import("@playwright/test").Page} page */
async function switchToRussian(page) {
  await getButton(page, "Русский").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await waitUntilIdle(page);
}

test("two tabs share one game, which is counted once and can be restored", async ({ page, context }) => {
  const otherTab = await context.newPage();
  for (const tab of [page, otherTab]) await tab.goto("#/chain/play?words=ab,bc,cd,de,ef,fg,gh");
  await submitWord(page, "ab");
  for (const tab of [page, otherTab]) await expect(getMoves(tab)).toHaveText(["bc", "ab"]);
  await submitWord(otherTab, "cd");
  for (const tab of [page, otherTab]) await expect(getMoves(tab)).toHaveText(["de", "cd", "bc", "ab"]);

  await getButton(page, "New game").click();
  await expect(getMoves(otherTab)).toHaveCount(0);
  await submitWord(otherTab, "ef");
  await expect(getMoves(page)).toHaveText(["fg", "ef"]);
  await page.getByText("Games put aside: 1").click();
  await getButton(page, "Move 4: de").click();
  await expect(getMoves(otherTab)).toHaveCount(4);
  await expect(getButton(page, "Move 2: fg")).toBeVisible();
  await getButton(otherTab, "New game").click();
  await getButton(otherTab, "Bring it back").click();
  await expect(getMoves(page)).toHaveCount(4);

  await getButton(page, "Give up").click();
  await expect(getHeadline(otherTab)).toHaveText("Swallow won!");
  await getButton(otherTab, "Play again").click();
  await expect(getMoves(page)).toHaveCount(0);
  await submitWord(page, "gh");
  await expect(getHeadline(otherTab)).toHaveText("You won!");
  await otherTab.close();
  await page.reload();
  await page.getByText("Results: 2 games").click();
  await getButton(page, "Clear").click();
  await getButton(page, "Bring it back").click();
  await page.getByText("Results: 2 games").click();
  await expect(page.locator(".chain-results td")).toHaveText(["You against Swallow · Friendly", "2", "1"]);
  await expectAccessible(page);
});

test("the remaining time and the players persist, and a comeback resets the timer", async ({ page }) => {
  const timer = page.getByRole("timer");
  const getRemainingSeconds = async () => Number.parseInt(await timer.innerText(), 10);
  await page.goto("#/chain/play?words=ab,bc,xy,yz&players=Ann,Bob,Cy&timer=600");
  await submitWord(page, "bc");
  await expect(getHeadline(page)).toHaveText("Cy, start on any letter");
  await expect.poll(getRemainingSeconds).toBeLessThan(597);
  await openTab(page, "Solver");
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await openTab(page, "Play");
  expect(await getRemainingSeconds()).toBeLessThan(597);
  await page.reload();
  const secondsBeforeComeback = await getRemainingSeconds();
  expect(secondsBeforeComeback).toBeLessThan(597);
  expect(secondsBeforeComeback).toBeGreaterThan(500);

  await submitWord(page, "cx");
  await getButton(page, "Insist: it exists").click();
  await expect(getHeadline(page)).toHaveText("Cy, your move on X");
  expect(await getRemainingSeconds()).toBeGreaterThan(secondsBeforeComeback);

  await getButton(page, "Give up").click();
  await expect(getHeadline(page)).toHaveText("Ann, your move on X");
  await getButton(page, "Give up").press("Enter");
  await getButton(page, "Play again").click();
  await openTab(page, "Explore");
  await openTab(page, "Play");
  await submitWord(page, "xy");
  await expect(getHeadline(page)).toHaveText("Bob, your move on Y");
  await expect(timer).toBeVisible();
});

test("a save from an earlier release resumes under its settings, and a finished one is counted", async ({ page }) => {
  const { backup } = RELEASES.find(({ commit }) => commit === "1a5e331");
  const { data } = JSON.parse(backup.values["chain-games"]);
  const save = JSON.parse(data[0].game);
  save.turns.push({ exit: "resigned" });
  data.push({ settings: "dictionary=ru-cities&players=A%2CB&seed=1", game: JSON.stringify(save), over: true });
  await page.goto("#/about");
  await seedLegacySlots(page, { "chain-games": JSON.stringify({ version: 1, data }) });
  await page.reload();
  await page.goto(`#/chain/play?${data[0].settings}`);
  await expect(getMoves(page)).toHaveText(["Норильск", "Абакан", "Москва"]);
  await page.goto(`#/chain/play?${data[1].settings}`);
  await page.getByText("Results: 1 game").click();
  await expect(page.locator(".chain-results td")).toHaveText(["A", "1", "1", "B", "1", "0"]);
});

test("a move writes one game and its city, and every archived game is listed", async ({ page }) => {
  const settings = "dictionary=en-cities&players=Ann%2CBob";
  await page.goto(`#/chain/play?${settings}`);
  await submitWord(page, "Oslo");
  const readChainRecords = async () => (await readRawRecords(page)).filter(({ path }) => path.startsWith("chain/"));
  await expect.poll(readChainRecords).toHaveLength(2);
  const game = JSON.parse((await readChainRecords()).at(-1).data);
  const archivedGames = Array.from({ length: 45 }, (_, id) => ({
    path: `chain/games/archived/${settings}/${id}`,
    data: JSON.stringify({ ...game, id, is_shelved: true }),
  }));
  await writeRawRecords(page, archivedGames);
  await page.reload();
  await page.getByText("Games put aside: 45").click();
  await expect(page.locator(".chain-shelved button")).toHaveCount(20);
  await getButton(page, "Show more (25 left)").click();
  await expect(page.locator(".chain-shelved button")).toHaveCount(40);

  const revisions = (await readChainRecords()).map(({ revision }) => revision);
  await submitWord(page, "Osaka");
  await expect(page.getByText("Your atlas: 2 cities, 2 countries")).toBeVisible();
  await expect
    .poll(async () => (await readChainRecords()).filter(({ revision }) => !revisions.includes(revision)))
    .toMatchObject([{ path: "chain/atlas/347,1355" }, { path: `chain/games/current/${settings}` }]);
});

test("the Solver's used words and a game survive Clear, a list change and a language change", async ({ page }) => {
  await page.goto("#/chain/solver");
  await page.getByLabel("The last city, or a letter").fill("Oslo");
  await getButton(page, "Mark as used").click();
  await page.getByText("Used cities: 1").click();
  await getButton(page, "Clear").click();
  await page.getByLabel("The last city, or a letter").fill("Lima");
  await getButton(page, "Mark as used").click();
  await getButton(page, "Bring it back").click();
  await page.getByLabel("Dictionary").selectOption("ru-cities");
  await expect(page.getByText("Used cities: 0")).toBeVisible();
  await getButton(page, "Bring it back").press("Enter");
  await expect(page.locator(".chain-used li")).toHaveText(["Oslo", "Lima"]);

  await page.goto("#/chain/play?level=friendly");
  await submitWord(page, "Paris");
  await expect(getMoves(page)).toHaveCount(2);
  await switchToRussian(page);
  await expect(getMoves(page)).toHaveText([/^S/, "Paris"]);
  await page.goto("#/chain/solver");
  await expect(page.getByLabel("Словарь")).toHaveValue("en-cities");
  await expect(page.getByText("Названо городов: 2")).toBeVisible();
});
