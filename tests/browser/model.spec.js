// Model-based test: random actions in two tabs must never lose state that the model records.

import { expect, openTab, test, waitUntilIdle } from "./support/fixtures.js";
import { actAndClose, createRandomPicker, SEED } from "./support/model.js";
import { readRawRecords } from "./support/storage.js";

const STEP_COUNT = 60;

/** Each begins and ends with A, so they chain in any order. */
const CITIES = "Ankara Accra Atlanta Alexandria Adana Antalya Asmara Astana Abuja Agra Ancona Aurora".split(" ");
/** With 12 lives and no vowels, these neither win nor lose a game. */
const LETTERS = "tnsrldcmp";

const getTexts = (page, selector) => page.locator(selector).allTextContents();
const getFirstInput = (page) => page.locator(".view input[type=text]").first();

/**
 * `act` performs an action and `read` returns the view's displayed state. A shared view has the same state in every
 * tab. Any other view is per-tab: it restores that tab's state, or else the latest state of any tab.
 */
const VIEWS = {
  chain: {
    link: "#/chain/play?players=Ann,Bob",
    gameIndex: 0,
    tabName: /^(Play|Игра)$/,
    isShared: true,
    async act(page, count) {
      if (count >= CITIES.length) return false;
      await page.locator(".chain-say input").fill(CITIES[count]);
      await page.keyboard.press("Enter");
      await expect(page.locator(".chain-history b")).toHaveText(CITIES.slice(0, count + 1).reverse());
    },
    read: (page) => getTexts(page, ".chain-history b"),
  },
  hangman: {
    link: "#/hangman/play?lives=12&host=hard",
    gameIndex: 1,
    tabName: /^(Play|Игра)$/,
    isShared: true,
    async act(page, count) {
      if (count >= LETTERS.length) return false;
      await page.locator(".hangman-keys").getByText(LETTERS[count].toUpperCase(), { exact: true }).click();
    },
    read: async (page) => [
      await getTexts(page, ".hangman-word"),
      (await getTexts(page, ".hangman-picture figcaption")).join().match(/\d+/)?.[0],
    ],
  },
  solver: {
    link: "#/hangman/solver?dictionary=en-words",
    gameIndex: 1,
    tabName: /^(Solver|Подсказчик)$/,
    act: (page, count) => getFirstInput(page).fill("_".repeat(count + 6)),
    read: (page) => getFirstInput(page).inputValue(),
  },
  favourites: {
    link: "#/names/generate?count=30&seed=1",
    gameIndex: 2,
    tabName: /^(Generate|Генератор)$/,
    isShared: true,
    act: (page) => page.locator(".name-cards [aria-pressed=false]").first().click(),
    read: async (page) => [await getTexts(page, ".name-cards .name"), await getTexts(page, ".favourites li > span")],
  },
  world: {
    link: "#/names/world?cultures=ie&towns=5&seed=1",
    gameIndex: 2,
    tabName: /^(World|Мир)$/,
    isShared: true,
    act: (page) => page.locator(".view .button.primary").first().click(),
    read: (page) => getTexts(page, ".gazetteer .name"),
  },
};

class Player {
  /** Per view: the action count, and the displayed state after the latest action. */
  actionCounts = {};
  latestStates = {};

  async act(tab) {
    const { page, view } = tab;
    const actionCount = this.actionCounts[view] ?? 0;
    const previousState = await VIEWS[view].read(page);
    if ((await VIEWS[view].act(page, actionCount)) === false) return;
    await expect.poll(() => VIEWS[view].read(page)).not.toEqual(previousState);
    await waitUntilIdle(page);
    this.actionCounts[view] = actionCount + 1;
    this.note(tab, await VIEWS[view].read(page));
  }

  note(tab, displayedState) {
    this.latestStates[tab.view] = displayedState;
    tab.own[tab.view] = displayedState;
    tab.shown = displayedState;
  }

  /** Acts, closes the tab before its writes are committed, and continues in a new tab. */
  async actAndRestart(tab) {
    await actAndClose(tab.page, () => this.act(tab));
    Object.assign(tab, { page: await tab.page.context().newPage(), own: {} });
    await tab.page.goto("#/");
    await this.open(tab, tab.view);
  }

  async open(tab, view) {
    const { gameIndex, tabName } = VIEWS[view];
    await tab.page.locator(".brand").click();
    await tab.page.locator(".masthead nav a").nth(gameIndex).click();
    await openTab(tab.page, tabName);
    tab.view = view;
    tab.shown = tab.own[view] ?? this.latestStates[view];
  }

  async reload(tab) {
    await tab.page.reload();
    await waitUntilIdle(tab.page);
    tab.own = {};
    if (!VIEWS[tab.view].isShared) this.note(tab, tab.shown);
  }

  async check({ page, view, shown }, step) {
    await waitUntilIdle(page);
    const expected = VIEWS[view].isShared ? this.latestStates[view] : shown;
    await expect.poll(() => VIEWS[view].read(page), { message: `${view} after ${step}` }).toEqual(expected);
    // Transactions run in order, so this waits for the tab's pending reads and writes.
    await readRawRecords(page);
  }
}

test(`random actions in two tabs lose no state (seed ${SEED})`, async ({ page, context }) => {
  test.slow();
  const pickRandom = createRandomPicker();
  const viewNames = Object.keys(VIEWS);
  const player = new Player();
  const firstTab = { page, own: {} };
  for (const view of viewNames) {
    firstTab.view = view;
    await page.goto(VIEWS[view].link);
    await waitUntilIdle(page);
    await player.act(firstTab);
  }
  const secondTab = { page: await context.newPage(), own: {} };
  await secondTab.page.goto("#/");
  await player.open(secondTab, "chain");

  const tabs = [firstTab, secondTab];
  const steps = {
    act: (tab) => player.act(tab),
    "act and close": (tab) => player.actAndRestart(tab),
    open: (tab) => player.open(tab, pickRandom(viewNames)),
    "join the other tab": (tab) => player.open(tab, tabs.find((other) => other !== tab).view),
    "tap the open tab": (tab) => openTab(tab.page, VIEWS[tab.view].tabName),
    reload: (tab) => player.reload(tab),
    language: (tab) => tab.page.locator(".switches button[lang]").click(),
  };
  for (let stepNumber = 1; stepNumber <= STEP_COUNT; stepNumber++) {
    const tab = pickRandom(tabs);
    const step = pickRandom([...Object.keys(steps), "act", "act", "open"]);
    await tab.page.bringToFront();
    await player.check(tab, `step ${stepNumber - 1}`);
    await steps[step](tab);
    await player.check(tab, `step ${stepNumber}, ${step}`);
  }

  const finalTab = { page: await context.newPage(), own: {} };
  await Promise.all(tabs.map((tab) => tab.page.close()));
  await finalTab.page.goto("#/");
  for (const view of viewNames) {
    await player.open(finalTab, view);
    await player.check(finalTab, "a restart");
  }
});
