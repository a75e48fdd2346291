// A map link, a remembered Map view and `mode="map"` each show a world of one culture.

import { RELEASES } from "../released/releases.js";
import { downloadText, expect, expectAccessible, getButton, test, waitUntilIdle } from "./support/fixtures.js";
import { readRecords, writeRawRecords } from "./support/storage.js";

/** The capital and the towns of `land=5`, as the Map screen placed them. */
const RELEASED_POSITIONS = "657,230 329,310 519,271 432,454 601,528 312,53 820,391 75,211 583,67 733,517 212,195".split(
  " ",
);
const RELEASED_FEATURES = [
  ["land", "capital"],
  Array(10).fill("town"),
  ["river", "river", "river", "lake", "lake", "mountains", "mountains", "sea"],
].flat();

const getNames = (page) => page.locator(".gazetteer .name");
const releasedLinks = RELEASES.map(({ links }) => links.find(({ link }) => link.includes("#/names/map")).link);
const parseNames = (link) => new URLSearchParams(link.split("?")[1]).get("names").split("\n");

test("released map links open with their names and town positions, beside the remembered map", async ({ page }) => {
  await page.goto("#/about");
  const data = JSON.stringify({ path: "/names/map", query: "source=ie-latin&land=3&names=Mine%0AKept&locked=1" });
  await writeRawRecords(page, [{ path: "site/views//names/map", data }]);
  await page.reload();
  for (const link of releasedLinks) {
    await page.goto(link);
    await expect(getNames(page)).toHaveText(parseNames(link));
    const { places } = JSON.parse(await downloadText(page, getButton(page, "JSON")));
    expect(places.slice(1, 12).map(({ x, y }) => `${x},${y}`)).toEqual(RELEASED_POSITIONS);
  }
  await expect(page.locator(".tabs [aria-current]")).toHaveText("World");
  await page.getByLabel("My worlds").selectOption({ label: "Mine" });
  await expect(getButton(page, "Reroll Kept")).toBeDisabled();
  await page.reload();
  await expect(getButton(page, "Reroll Kept")).toBeDisabled();
  expect(await readRecords(page, "names/worlds")).toHaveLength(releasedLinks.length + 1);
});

test("a map needs no source for the names that it has, exports them escaped, and limits its blend", async ({
  page,
}) => {
  await page.goto(`#/names/map?source=own&land=5&names=${encodeURIComponent("a<img src=x>&b")}`);
  await expect(page.getByText("Still without a name: 19.")).toBeVisible();
  const parsedLabels = await page.evaluate(
    (text) =>
      [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("#labels text, parsererror")].map(
        (node) => node.textContent,
      ),
    await downloadText(page, getButton(page, "SVG")),
  );
  expect(parsedLabels).toEqual(["a<img src=x>&b"]);

  await page.goto(`#/names/map?source=${Array(5000).fill("de:1").join(",")}`);
  await expect(page.getByRole("alert")).toContainText("16");
});

test("the map widget reads its attributes, and emits its places in the released order", async ({ page, blog }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await blog(
    `<bukva-names mode="map" words="${parseNames(releasedLinks[0]).concat(parseNames(releasedLinks[1]))}" land="5"
      names="Atlantis&#10;Poseidonia" locked="1" kind="classic" order="2" temperature="1.5"></bukva-names>`,
  );
  await expect(getNames(page).first()).toHaveText("Atlantis");
  await waitUntilIdle(page);
  await page.getByText("More settings").click();
  await expect(page.getByRole("slider")).toHaveValue("15");
  await expect(getButton(page, "Classic")).toHaveAttribute("aria-pressed", "true");
  const eventDetailPromise = page.evaluate(
    () => new Promise((resolve) => document.addEventListener("bukva-map", ({ detail }) => resolve(detail))),
  );
  await getButton(page, "New names").click();
  await expect(getNames(page).first()).not.toHaveText("Atlantis");
  const names = await getNames(page).allTextContents();
  expect(names[1]).toBe("Poseidonia");
  expect(await eventDetailPromise).toEqual({
    places: RELEASED_FEATURES.map((feature, index) => ({ name: names[index], feature })),
  });
  await expectAccessible(page);
});
