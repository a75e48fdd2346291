// A large list is downloaded as a head and a tail. A game starts on the head, and a move that needs the tail waits.

import { getMoves, getWordInput, submitWord } from "./support/chain.js";
import { createWordSet, getPupilLink, startAsPupil } from "./support/class.js";
import { expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { getStatusMessage, readStoredGame, waitUntilReady } from "./support/hangman.js";
import { holdResponses } from "./support/loading.js";

const TAIL_PATTERN = /\.tail\.tsv/;
const WAITING_MESSAGE = "Loading the rest of the list…";
/** In the tail of en-cities. */
const RARE_CITY = "Nantwich";

async function guessFirstLetter(page) {
  await waitUntilReady(page);
  await page.locator(".hangman-keys button").first().click();
}

/** Guesses a letter, and waits for the answer. */
async function playFirstLetter(page) {
  await guessFirstLetter(page);
  await expect(getStatusMessage(page)).not.toContainText(/Tap a letter|Нажмите букву/);
  await waitUntilIdle(page);
}

for (const [locale, city] of [
  ["en-GB", "London"],
  ["ru-RU", "Питер"],
]) {
  test.describe(`in ${locale}, without the tail`, () => {
    test.use({ locale });
    test.beforeEach(({ page }) => holdResponses(page, TAIL_PATTERN).then(() => undefined));

    test("word chain accepts a well-known city, and the computer replies", async ({ page }) => {
      await page.goto("#/chain");
      await submitWord(page, city);
      // The first opponent knows few cities, and may reply by giving up.
      await expect(getMoves(page).nth(1).or(page.locator(".chain-tile.over"))).toBeVisible();
      await waitUntilIdle(page);
    });

    for (const settings of ["", "host=easy", "topic=birds&host=evil", "game=daily"]) {
      test(`hangman answers a guess at #/hangman?${settings}`, async ({ page }) => {
        await page.goto(`#/hangman?${settings}`);
        await playFirstLetter(page);
      });
    }
  });
}

for (const [hostName, openGame] of [
  ["the site", ({ page }) => page.goto("#/chain?level=casual")],
  ["a widget", ({ blog }) => blog("<bukva-chain></bukva-chain>")],
]) {
  test(`in ${hostName}, a rare city waits for the tail and is then accepted`, async ({ page, blog }) => {
    const releaseTails = await holdResponses(page, TAIL_PATTERN);
    await openGame({ page, blog });
    await submitWord(page, "London");
    await expect(getMoves(page)).toHaveCount(2);
    await getButton(page, "Undo").click();
    await expect(getMoves(page)).toHaveCount(0);
    await submitWord(page, RARE_CITY);
    await expect(page.locator(".working")).toContainText(WAITING_MESSAGE);
    await expect(page.locator("[aria-live=polite]").filter({ hasText: WAITING_MESSAGE })).toHaveCount(1);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(getMoves(page)).toHaveCount(0);
    await expectAccessible(page);

    releaseTails();
    await expect(getMoves(page)).toHaveCount(2);
    await expect(getMoves(page).filter({ hasText: RARE_CITY })).toHaveCount(1);
    await expect(getWordInput(page)).toHaveValue("");
  });
}

test("the timer pauses while the tail loads or has failed, and a retry plays the move", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  let failTails;
  const failurePromise = new Promise((resolve) => {
    failTails = resolve;
  });
  await context.route(TAIL_PATTERN, (route) => failurePromise.then(() => route.abort()));
  await page.clock.install();
  await page.goto("#/chain?players=Ann,Bob&timer=60");
  await submitWord(page, "London");
  await expect(getMoves(page)).toHaveCount(1);
  await submitWord(page, RARE_CITY);
  await expect(page.locator(".working")).toContainText(WAITING_MESSAGE);
  const timer = page.getByRole("timer");
  const remainingTime = await timer.textContent();
  await page.clock.runFor(3000);
  await expect(timer).toHaveText(remainingTime);

  failTails();
  await expect(page.getByRole("alert")).toContainText("Could not download “en-cities”");
  await page.clock.runFor(3000);
  await expect(timer).toHaveText(remainingTime);

  await context.unroute(TAIL_PATTERN);
  await getButton(page, "Try again").click();
  await expect(getMoves(page)).toHaveCount(2);
  await expect(getMoves(page).filter({ hasText: RARE_CITY })).toHaveCount(1);
  await expect(timer).not.toHaveText("60 s");
});

test("the evil host's first answer waits for the tail", async ({ page }) => {
  const releaseTails = await holdResponses(page, TAIL_PATTERN);
  await page.goto("#/hangman?host=evil");
  await guessFirstLetter(page);
  await expect(page.locator(".working")).toContainText(WAITING_MESSAGE);
  releaseTails();
  await expect(getStatusMessage(page)).toContainText(/There is no|Yes, the word has/);
});

test("a seed selects the same word from the head as from the whole list", async ({ page }) => {
  // `lives` does not affect the selection. It separates the two stored series of a seed.
  const selectWords = async (lives) => {
    const words = [];
    for (let seed = 1; seed <= 5; seed++) {
      await page.goto(`#/hangman?host=hard&seed=${seed}&lives=${lives}`);
      await playFirstLetter(page);
      await expect.poll(() => readStoredGame(page)).toMatchObject({ seed, lives });
      words.push((await readStoredGame(page)).word);
    }
    return words;
  };
  const releaseTails = await holdResponses(page, TAIL_PATTERN);
  const headWords = await selectWords(9);
  releaseTails();
  await page.goto("#/hangman/solver?pattern=j_zz");
  await expect(page.getByText("jazz", { exact: true })).toBeVisible();
  expect(await selectWords(8)).toEqual(headWords);
});

test("a widget with its own words and a pupil's link download no bundled list", async ({ page, context, blog }) => {
  const listUrls = [];
  context.on("request", (request) => request.url().includes(".tsv") && listUrls.push(request.url()));
  await blog('<bukva-hangman words="otter, badger, weasel"></bukva-hangman>');
  await playFirstLetter(page);
  await page.goto("#/hangman/class");
  await createWordSet(page, "Animals", "otter\nbadger");
  await page.goto(await getPupilLink(page));
  await startAsPupil(page, "Ann");
  await playFirstLetter(page);
  expect(listUrls).toEqual([]);
});
