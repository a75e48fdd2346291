// Visits every page, mode and chart through the site's navigation.

import { expect, expectAccessible, test, waitUntilIdle } from "./support/fixtures.js";

test.describe.configure({ mode: "parallel" });

const MODES = {
  chain: ["play", "puzzle", "solver", "explore"],
  hangman: ["play", "teams", "solver", "explore"],
  names: ["generate", "world", "explore"],
};

async function expectPageAccessible(page) {
  await waitUntilIdle(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);
}

/** Solving hangman for a whole dictionary takes a minute, so cancel after the first word lengths. */
async function cancelProofs(page) {
  const proofs = page.locator(".task.stack");
  await expect(proofs.locator(".chart")).toBeVisible();
  await proofs.getByRole("button", { name: /^(Cancel|Отмена)$/ }).click();
}

async function expectEveryChartAccessible(page, game) {
  test.slow();
  await expect(page.locator(".view > *").first()).toBeVisible();
  await expectPageAccessible(page);
  // A question opens its group's first chart, and on a phone reveals the buttons of the others.
  for (const topic of (await page.locator(".topics button:not(.question + * > :first-child)").all()).slice(1)) {
    await topic.click();
    const title = await topic.textContent();
    if (game === "hangman" && ["Perfect play", "Идеальная игра"].includes(title)) await cancelProofs(page);
    await test.step(title, () => expectPageAccessible(page));
  }
}

for (const [game, modes] of Object.entries(MODES)) {
  for (const mode of modes) {
    test(`${game}/${mode} is accessible as a widget @release`, async ({ page, blog }) => {
      await blog(`<bukva-${game} mode="${mode}" seed="1"></bukva-${game}>`);
      await expectEveryChartAccessible(page, game);
    });

    test.describe(() => {
      test.use({ locale: "ru", viewport: { width: 360, height: 740 } });
      test(`${game}/${mode} is accessible on a phone, in Russian @release`, async ({ page }) => {
        await page.goto(`#/${game}/${mode}`);
        await expect(page.locator(".tabs a")).toHaveCount(modes.length + (game === "hangman" ? 1 : 0));
        await expectEveryChartAccessible(page, game);
      });
    });
  }

  for (const [language, width] of [
    ["en", 1280],
    ["ru", 360],
  ]) {
    test(`the ${language} article on ${game} draws every figure, with no scrolling @release`, async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width, height: 740 });
      await page.goto(`examples/${game}-${language}.html`);
      const widgets = await page.locator(`bukva-${game}`).all();
      expect(widgets.length).toBeGreaterThan(5);
      for (const widget of widgets) await expect(widget.locator(".widget")).toBeVisible();
      if (game === "hangman") await cancelProofs(page);
      await expectPageAccessible(page);
      for (const chart of await page.locator("[bare]:not([chart=quiz], [chart=word])").all()) {
        await expect(chart.locator(".chart").first()).toBeVisible();
      }
    });
  }
}

for (const route of ["lists", "embed", "about"]) {
  test(`the ${route} page is accessible in wide and narrow viewports @release`, async ({ page }) => {
    await page.goto(`#/${route}`);
    if (route === "embed") await expect(page.frameLocator("iframe").locator(".widget")).toBeVisible();
    await expectPageAccessible(page);
    await page.setViewportSize({ width: 360, height: 740 });
    await expectPageAccessible(page);
  });
}

test("the About page's own links lead to the licences", async ({ page, site, request }) => {
  await page.goto("#/about");
  await waitUntilIdle(page);
  const links = await page.locator(`main a[href^="${site}"]`).evaluateAll((anchors) => anchors.map(({ href }) => href));
  expect(links).toHaveLength(8);
  for (const link of links) await expect(await request.get(link)).toBeOK();
});

test("a view's settings survive a reload, and Back returns to them", async ({ page }) => {
  await page.goto("./");
  await page.goto("#/chain/explore");
  const topic = page.locator(".topics [aria-pressed]").nth(1);
  await topic.click();
  await page.reload();
  await expect(topic).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("link", { name: "Hangman" }).click();
  await expect(page).toHaveTitle(/^Hangman/);
  await page.goBack();
  await expect(topic).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await expect(page.getByRole("link", { name: "Play hangman" })).toBeVisible();
});

test("a link from a newer release shows a version notice", async ({ page }) => {
  await page.goto("#/hangman/solver?v=99");
  await expect(page.getByRole("alert")).toContainText("later version");
});
