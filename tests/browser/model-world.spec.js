// Model-based test of a world and its history: each gesture is one step, and no step is lost.

import { expect, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { createRandomPicker, runModel, SEED } from "./support/model.js";

test.use({ hasTouch: true });

const getRows = (page) => page.locator(".gazetteer li");

/** @returns {Promise<{ name: string, isLocked: boolean, isTown: boolean }[]>} */
const readPlaces = (page) =>
  getRows(page).evaluateAll((rows) =>
    rows.map((row) => ({
      name: row.querySelector(".name").textContent,
      isLocked: row.querySelector("[aria-pressed=true]") !== null,
      isTown: row.matches(".town"),
    })),
  );

/** The snapshots that Undo and Redo move between, and the index of the current one. */
class History {
  index = 0;

  constructor(places) {
    this.snapshots = [places];
  }

  get places() {
    return this.snapshots[this.index];
  }

  addSnapshot(places) {
    this.snapshots.splice(++this.index, Number.POSITIVE_INFINITY, places);
  }
}

function createActions(history, pickRandom) {
  const expectCurrentPlaces = (page) => expect.poll(() => readPlaces(page)).toEqual(history.places);
  const pickUnlockedTown = () =>
    history.places.indexOf(pickRandom(history.places.filter(({ isTown, isLocked }) => isTown && !isLocked)));

  /** New names are random, so the model adopts them once it has checked which places have changed. */
  async function adoptNewNames(page, shouldChange) {
    const oldPlaces = history.places;
    const readChanges = async () => (await readPlaces(page)).map(({ name }, index) => name !== oldPlaces[index].name);
    await expect.poll(readChanges).toEqual(oldPlaces.map(shouldChange));
    history.addSnapshot(await readPlaces(page));
  }

  /** Undo and Redo are steppers, which act at every tap, so they get single taps. */
  async function moveInHistory(page, label, offset) {
    await getButton(page, label).click();
    history.index += offset;
    await expectCurrentPlaces(page);
  }

  const actions = {
    async "new names"(page, press) {
      await press(getButton(page, "New names"));
      await adoptNewNames(page, ({ isLocked }) => !isLocked);
    },
    async reroll(page, press) {
      const townIndex = pickUnlockedTown();
      await press(getButton(page, `Reroll ${history.places[townIndex].name}`));
      await adoptNewNames(page, (_, index) => index === townIndex);
    },
    async lock(page, press) {
      const townIndex = pickUnlockedTown();
      const town = history.places[townIndex];
      await press(getButton(page, `Lock ${town.name}`));
      history.addSnapshot(history.places.with(townIndex, { ...town, isLocked: true }));
      await expectCurrentPlaces(page);
    },
    async rename(page, press) {
      const townIndex = pickUnlockedTown();
      const name = `${history.places[townIndex].name}by`;
      await press(getRows(page).nth(townIndex).locator(".name"));
      await page.getByLabel("Name", { exact: true }).fill(name);
      await press(getButton(page, "Save"));
      history.addSnapshot(history.places.with(townIndex, { name, isLocked: true, isTown: true }));
      await expectCurrentPlaces(page);
    },
    async undo(page, press) {
      if (history.index === 0) await actions["new names"](page, press);
      await moveInHistory(page, "Undo", -1);
    },
    async redo(page, press) {
      if (history.index === history.snapshots.length - 1) await actions.undo(page, press);
      await moveInHistory(page, "Redo", 1);
    },
    async "delete and bring back"(page, press) {
      await press(getButton(page, "Delete"));
      await expect(getButton(page, "Delete")).toBeDisabled();
      await press(getButton(page, "Bring it back"));
      await expectCurrentPlaces(page);
    },
  };
  return actions;
}

test(`double taps and closed tabs lose no step of a world (seed ${SEED})`, async ({ page }) => {
  test.slow();
  await page.goto(`#/names/world?cultures=ie&towns=8&seed=${SEED}`);
  await expect(getRows(page).first()).toBeVisible();
  await waitUntilIdle(page);
  const history = new History(await readPlaces(page));
  const pickRandom = createRandomPicker();
  const model = {
    actions: createActions(history, pickRandom),
    openView: async (tab) => tab.url() === "about:blank" && tab.goto("#/names/world"),
    readState: async (tab) => ({
      places: await readPlaces(tab),
      canUndo: await getButton(tab, "Undo").isEnabled(),
      canRedo: await getButton(tab, "Redo").isEnabled(),
    }),
    getExpectedState: () => ({
      places: history.places,
      canUndo: history.index > 0,
      canRedo: history.index < history.snapshots.length - 1,
    }),
  };
  const lastTab = await runModel(page, model, pickRandom);

  // A double tap that acted twice would have left a step that the model does not have.
  while (history.index > 0) await model.actions.undo(lastTab);
  await expect(getButton(lastTab, "Undo")).toBeDisabled();
});
