// Model-based test of a teacher's sets and their results.

import { buildResult, buildResultLink } from "./support/class.js";
import { expect, getButton, test } from "./support/fixtures.js";
import { createRandomPicker, runModel, SEED } from "./support/model.js";

test.use({ hasTouch: true });

const getRows = (page) => page.locator(".class-list > li");
const getRow = (page, { id }) => getRows(page).filter({ has: page.locator(`a[href*="set=${id}&"]`) });
const getWordsField = (page) => page.getByLabel("Your words or phrases");
const openOverview = (page) => page.goto("#/hangman/class?show=sets");
const sortById = (sets) => sets.toSorted((left, right) => left.id - right.id);

const readSets = (page) =>
  getRows(page).evaluateAll((rows) =>
    rows.map((row) => ({
      id: Number(/set=(\d+)/.exec(row.querySelector("a").href)[1]),
      title: row.querySelector("a").textContent,
      resultCount: Number.parseInt(row.querySelector("a.aside")?.textContent ?? "0", 10),
    })),
  );

/** @param {{ id: number, title: string, words: string, resultCount: number }[]} sets the model, which is mutated */
function createActions(sets, pickRandom) {
  let serialNumber = 0;

  /** Adds the set whose editor is opening to the model, and gives it a title. */
  async function adoptOpenSet(page, initialWords) {
    await expect(getWordsField(page)).toHaveValue(initialWords);
    await expect(page).toHaveURL(/set=\d+/);
    const id = Number(/set=(\d+)/.exec(page.url())[1]);
    const set = { id, title: `Week ${++serialNumber}`, words: initialWords, resultCount: 0 };
    await page.getByLabel("Title").fill(set.title);
    sets.push(set);
    return set;
  }

  async function addWord(page, set) {
    set.words += `${pickRandom(["cat", "dog", "hen", "owl"])}\n`;
    await getWordsField(page).fill(set.words);
  }

  async function deleteSet(page, press, set) {
    await press(getButton(getRow(page, set), "Delete"));
    await expect(getRows(page)).toHaveCount(sets.length - 1);
  }

  return {
    async create(page, press) {
      await press(getButton(page, "New set"));
      await addWord(page, await adoptOpenSet(page, ""));
    },
    async copy(page, press) {
      const original = pickRandom(sets);
      await press(getButton(getRow(page, original), "Make a copy"));
      await adoptOpenSet(page, original.words);
    },
    async edit(page, press) {
      const set = pickRandom(sets);
      await press(getRow(page, set).getByRole("link", { name: set.title }));
      await expect(getWordsField(page)).toHaveValue(set.words);
      await addWord(page, set);
    },
    async "add a result"(page, press) {
      const set = pickRandom(sets);
      const result = buildResult(set.id, ++serialNumber, `Pupil ${serialNumber}`, { cat: true });
      await page.getByLabel("Links with pupils’ results").fill(new URL(buildResultLink(result), page.url()).href);
      await press(getButton(page, "Add the results"));
      set.resultCount++;
      await expect(getRow(page, set)).toContainText(`${set.resultCount} result`);
    },
    async delete(page, press) {
      const set = pickRandom(sets);
      await deleteSet(page, press, set);
      sets.splice(sets.indexOf(set), 1);
    },
    async "delete and bring back"(page, press) {
      await deleteSet(page, press, pickRandom(sets));
      await press(getButton(page, "Bring it back"));
    },
  };
}

test(`double taps and closed tabs lose no set, word or result (seed ${SEED})`, async ({ page }) => {
  test.slow();
  const sets = [];
  const pickRandom = createRandomPicker();
  const actions = createActions(sets, pickRandom);
  // One more set than the steps delete.
  for (let setCount = 0; setCount < 3; setCount++) {
    await openOverview(page);
    await actions.create(page, (control) => control.click());
  }
  await openOverview(page);
  const model = {
    actions,
    openView: openOverview,
    readState: async (tab) => sortById(await readSets(tab)),
    getExpectedState: () => sortById(sets).map(({ words, ...listedFields }) => listedFields),
  };
  const lastTab = await runModel(page, model, pickRandom);

  for (const { id, words } of sets) {
    await lastTab.goto(`#/hangman/class?set=${id}&show=words`);
    await expect(getWordsField(lastTab)).toHaveValue(words);
  }
});
