import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import {
  downloadCsvRows,
  downloadText,
  expect,
  expectAccessible,
  getButton,
  openTab,
  test,
  waitUntilIdle,
} from "./support/fixtures.js";
import { readRecords, seedLegacySlots } from "./support/storage.js";
import { doubleTap } from "./support/taps.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const getGazetteerNames = (page, kind = "li") => page.locator(`.gazetteer ${kind} > .name`);
const getTowns = (page) => getGazetteerNames(page, ":is(.town, .capital)");
const getCoastline = (page) => page.locator(".atlas .ground");
const getCulture = (page, number) => page.getByRole("group", { name: `Culture ${number}` });
const readReference = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

async function readNames(page) {
  await expect(getGazetteerNames(page).first()).toBeVisible();
  await waitUntilIdle(page);
  return getGazetteerNames(page).allTextContents();
}

async function expectReadableLabels(page) {
  const boxes = await page.locator(".map-labels text").evaluateAll((texts) =>
    texts.map((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      // A line's bounding box is taller than its glyphs.
      return {
        left,
        right,
        top: top + 2,
        bottom: bottom - 2,
        size: Number.parseFloat(getComputedStyle(text).fontSize),
      };
    }),
  );
  expect(boxes.length).toBeGreaterThan(3);
  for (const [index, box] of boxes.entries()) {
    expect(box.size).toBeGreaterThanOrEqual(12);
    const overlapsBox = (otherBox) =>
      box.left < otherBox.right && otherBox.left < box.right && box.top < otherBox.bottom && otherBox.top < box.bottom;
    expect(boxes.slice(0, index).filter(overlapsBox)).toEqual([]);
  }
}

test("a world built and edited in a phone viewport is restored from storage and from its link", async ({
  page,
  context,
  browser,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("#/names/generate?source=ie&names=Kilmarrow");
  await getButton(page, "Favourite: Kilmarrow").click();
  await openTab(page, "World");
  await expect(getTowns(page)).toHaveCount(24);
  await expect(page.locator(".atlas")).toBeInViewport({ ratio: 1 });
  expect(await readRecords(page, "names/worlds")).toEqual([]);
  const sampleCoastline = await getCoastline(page).getAttribute("d");
  await page.getByLabel("Shape").selectOption("continent");
  await expect(getCoastline(page)).not.toHaveAttribute("d", sampleCoastline);
  await expect(page.getByLabel("My worlds")).toHaveCount(0);
  await page.getByLabel("Title").fill("The Three Shores");
  await page.getByLabel("Towns", { exact: true }).fill("40");
  await page.keyboard.press("Enter");
  await expect(getTowns(page)).toHaveCount(40);
  await page.getByRole("group", { name: "Culture 3" }).getByLabel("In the style of").selectOption("ru-ru");
  await expect(getGazetteerNames(page, ".realm-2 .person").first()).toHaveText(/^[А-Я][а-яё]+ [А-Я]/);
  const initialNames = await readNames(page);
  expect(new Set(initialNames).size).toBe(initialNames.length);
  await expectReadableLabels(page);
  await getButton(page, "Zoom in").click();
  await expectReadableLabels(page);

  const [townToRename, townToFavourite, townToReroll, townToLock] = await getTowns(page).allTextContents();
  await getButton(page, townToRename).click();
  await page.getByLabel("Name", { exact: true }).fill(townToLock.toUpperCase());
  await expect(page.getByText("This world already has")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Name", { exact: true }).fill("<b>=Keep</b>");
  await page.keyboard.press("Enter");
  await getButton(page, townToFavourite).click();
  await getButton(page, "★ Kilmarrow").click();
  await getButton(page, `Reroll ${townToReroll}`).click();
  await expect(getTowns(page).nth(2)).not.toHaveText(new RegExp(`^(${townToReroll}|—)$`));
  await getButton(page, `Lock ${townToLock}`).click();
  expect((await readNames(page)).filter((name) => !initialNames.includes(name))).toHaveLength(3);
  await getButton(page, "New names").click();
  await expect(getButton(page, initialNames[0])).toHaveCount(0);
  const editedNames = await readNames(page);
  expect(editedNames).toEqual(expect.arrayContaining(["<b>=Keep</b>", "Kilmarrow", townToLock]));
  const coastlinePath = await getCoastline(page).getAttribute("d");

  await getButton(page, "Copy the link").click();
  await expect(getButton(page, "Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const getSharedValue = (url) => new URLSearchParams(url.split("?")[1]).get("shared");
  await expect.poll(() => getSharedValue(page.url())).toBe(getSharedValue(link));
  const addressBarLink = page.url();
  await page.close();
  const laterTab = await context.newPage();
  await laterTab.goto("#/names/world");
  const recipientPage = await browser.newPage({ locale: "ru" });
  await recipientPage.goto(addressBarLink);
  for (const otherPage of [laterTab, recipientPage]) {
    await expect(getGazetteerNames(otherPage)).toHaveText(editedNames);
    await expect(getCoastline(otherPage)).toHaveAttribute("d", coastlinePath);
    await expect(otherPage.getByLabel(/^(Title|Заглавие)$/)).toHaveValue("The Three Shores");
  }
  await recipientPage.close();
});

test("a world exports in five formats, synchronizes with a second tab, and can be restored", async ({
  page,
  context,
}) => {
  await page.goto("#/names/world?cultures=de;ie:70,no:30&towns=80&shape=coast&seed=3");
  const displayedNames = await readNames(page);
  const downloadExport = (name) => downloadText(page, page.getByRole("button", { name }));
  const { places, shape } = JSON.parse(await downloadExport("JSON"));
  expect(shape).toBe("coast");
  expect(places).toHaveLength(displayedNames.length);
  expect(await downloadCsvRows(page, getButton(page, "CSV"))).toHaveLength(displayedNames.length + 1);
  const [svgLabels, svgFurniture] = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      return ["#labels text", "#frame, #compass, #scale"].map((selector) =>
        [...svg.querySelectorAll(selector)].map((node) => node.id || node.textContent),
      );
    },
    await downloadExport("SVG"),
  );
  const mapPlaces = places.filter(({ feature }) => feature !== "person");
  expect(svgLabels.sort()).toEqual(mapPlaces.map(({ name }) => name).sort());
  expect(svgFurniture).toEqual(["frame", "compass", "scale"]);
  expect((await downloadExport("PNG")).slice(1, 4)).toBe("PNG");
  const bases = (await downloadExport("Name bases")).split("\r\n").map((line) => line.split("|"));
  expect(bases.map((fields) => [fields.length, fields[5].split(",").length])).toEqual([
    [6, 200],
    [6, 200],
  ]);

  await getButton(page, "New names").click();
  expect(await readNames(page)).not.toContain(displayedNames[0]);
  const secondTab = await context.newPage();
  await secondTab.goto("#/names/world");
  await readNames(secondTab);
  await secondTab.locator(".atlas .targets rect").last().click();
  await expect(secondTab.getByLabel("Name", { exact: true })).toBeFocused();
  await expect(secondTab.locator(".name-editor")).toBeInViewport({ ratio: 0.99 });
  await secondTab.keyboard.type("Farwater");
  await getButton(secondTab, "Save").dblclick();
  await expect(getGazetteerNames(page).filter({ hasText: "Farwater" })).toHaveCount(1);
  await getButton(page, "Undo").click();
  const editedNames = await readNames(page);
  expect(editedNames.filter((name, index) => name !== displayedNames[index])).toEqual(["Farwater"]);
  await getButton(page, "Delete").click();
  await expect(getButton(secondTab, "Delete")).toBeDisabled();
  await expect(getTowns(secondTab)).toHaveCount(24);
  await getButton(page, "Bring it back").click();
  await expect(getGazetteerNames(secondTab)).toHaveText(editedNames);

  await page.goto("#/names/world?shared=eNoLz");
  await expect(page.locator(".banner").filter({ hasText: /link/ })).toBeVisible();
  await expect(getGazetteerNames(page)).toHaveText(editedNames);
});

test("operations are undone and redone one gesture at a time, also after a reload", async ({ page }) => {
  await page.goto("#/names/world?cultures=de;ie:70,no:30&towns=8&seed=3");
  const snapshots = [await readNames(page)];
  await expect(getButton(page, "Undo")).toBeDisabled();
  const slider = page.getByRole("slider").first();
  const gestures = [
    () => getButton(page, "New names").click(),
    () => getButton(page, "New names").press("Enter"),
    async () => {
      for (let count = 0; count < 3; count++) await page.getByLabel("Towns", { exact: true }).press("ArrowUp");
      await expect(getTowns(page)).toHaveCount(11);
    },
    async () => {
      await slider.hover();
      const { x, y, height } = await slider.boundingBox();
      await page.mouse.down();
      await waitUntilIdle(page);
      await page.mouse.move(x, y + height / 2, { steps: 6 });
      await page.mouse.up();
      await waitUntilIdle(page);
      await expect(slider).toHaveValue("1");
    },
  ];
  for (const performGesture of gestures) {
    await performGesture();
    snapshots.push(await readNames(page));
  }
  expect(new Set(snapshots.map(String)).size).toBe(snapshots.length);
  await page.keyboard.press("Control+z");
  await expect(getGazetteerNames(page)).toHaveText(snapshots[3]);
  await page.reload();
  for (const names of snapshots.slice(0, 3).reverse()) {
    await getButton(page, "Undo").click();
    await expect(getGazetteerNames(page)).toHaveText(names);
  }
  await expect(getButton(page, "Undo")).toBeDisabled();
  await getButton(page, "Redo").click();
  await page.keyboard.press("Control+Shift+z");
  await expect(getGazetteerNames(page)).toHaveText(snapshots[2]);
});

test("each culture has its own pasted list, and a failed operation changes nothing", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.goto("#/names/world?cultures=de;ie&towns=6&seed=3");
  const lists = ["towns-cn.txt", "towns-ie.txt"].map((name) => readReference(`../reference/${name}`));
  const latinTowns = readReference("../reference/towns-de-latin.txt").trim().split("\n");
  const russianTowns = lists[1].trim().split("\n");
  lists[1] = russianTowns.map((town, index) => `${latinTowns[index % latinTowns.length]}\t${town}`).join("\n");
  for (const [index, list] of lists.entries()) {
    const culture = getCulture(page, index + 1);
    const oldNames = await readNames(page);
    await culture.getByLabel("In the style of").selectOption({ label: "Paste a list…" });
    await culture.getByLabel("Names to learn from").fill(list);
    if (index === 1) await culture.getByLabel("Column 2").selectOption("word");
    expect(await readNames(page)).toEqual(oldNames);
    await getButton(culture, "Use this list").click();
    await expect(getGazetteerNames(page, `.realm-${index} .capital`)).toHaveText(/^[А-ЯЁ]/);
  }
  const names = await readNames(page);
  const readStoredLists = async () => (await readRecords(page, "names/worlds"))[0].cultures.map(({ list }) => list);
  await expect.poll(readStoredLists).toEqual(lists);

  await getCulture(page, 2).getByLabel("Names to learn from").fill("a".repeat(50_001));
  await expect(page.getByRole("alert")).toContainText("may have up to 50,000");
  await expect(getButton(getCulture(page, 2), "Use this list")).toBeDisabled();
  await getButton(getCulture(page, 2), "Cancel").click();

  await context.route("**/towns-fr-latin*", (route) => route.abort());
  await getCulture(page, 1).getByLabel("In the style of").selectOption("fr-latin");
  await expect(getButton(page, "Try again")).toBeInViewport();
  await expect(getCulture(page, 1).getByLabel("In the style of")).toHaveValue("own");
  expect(await readNames(page)).toEqual(names);
  await context.unrouteAll();
  await getButton(page, "Try again").click();
  await expect(getGazetteerNames(page, ".realm-0 .capital")).toHaveText(/^\p{Script=Latin}/u);
});

test("a released world finishes its pending naming, and an oversized link stores nothing", async ({ page }) => {
  const slot = JSON.parse(JSON.parse(readReference("../released/069b0dd.json")).backup.values["names-worlds"]);
  const [world] = slot.data;
  const link = structuredClone(world);
  link.cultures[0].source = Array(5000).fill("de:1").join(",");
  await page.goto(`#/names/world?shared=${deflateSync(JSON.stringify([1, link])).toString("base64url")}z`);
  await expect(page.getByRole("alert")).toContainText("source");
  await expect(page).not.toHaveURL(/shared/);
  expect(await readRecords(page, "names/worlds")).toEqual([]);

  const oldCapital = world.places.findLast(({ feature }) => feature === "capital").name;
  world.pending = { seed: 1, avoid: world.places.map(({ name }) => name) };
  for (const place of world.places) place.name = "";
  world.cultures[1].source = "own";
  world.cultures[2].source = "my:absent";
  await seedLegacySlots(page, {
    "names-worlds": JSON.stringify(slot),
    "names-pasted": JSON.stringify({ version: 1, data: readReference("../reference/towns-cn.txt") }),
  });
  await page.reload();
  await expect(page.getByText("Culture 3: This list is not stored in this browser.")).toBeVisible();
  expect(await readNames(page)).not.toContain("—");
  await expect(getGazetteerNames(page, ".capital")).toHaveText([/^\p{Script=Latin}/u, /^[А-ЯЁ]/, oldCapital]);

  await getButton(page, `Reroll ${oldCapital}`).click();
  await expect(page.getByRole("alert")).toContainText("The world is unchanged. Culture 3");
  await expect(getButton(page, "Undo")).toBeDisabled();
});

test("a double tap adds or removes only one world or culture, and a deleted world stays deleted", async ({ page }) => {
  await page.goto("#/names/world?cultures=de;ie;br&towns=5&seed=3&first=300");
  await readNames(page);
  await getButton(page, "Remove").first().dblclick();
  await expect(page.getByRole("group", { name: /^Culture \d/ })).toHaveCount(2);
  const savedNames = await readNames(page);
  await getButton(page, "New world").dblclick();
  await expect(page.getByLabel("My worlds").locator("option")).toHaveCount(2);
  await readNames(page);
  const deletedWorldUrl = page.url();
  await doubleTap(getButton(page, "Delete"));
  await expect(getGazetteerNames(page)).toHaveText(savedNames);

  // The URL has the whole world, and may remain in the history or in another tab.
  await page.goto(deletedWorldUrl);
  await expect(page).not.toHaveURL(deletedWorldUrl);
  expect(await readNames(page)).toEqual(savedNames);
  expect((await readRecords(page, "names/worlds")).map(({ model }) => model)).toEqual([["", "", "", "300"]]);
  await page.getByText("More settings").click();
  await expect(page.getByLabel("Source size")).toHaveValue("300");
});

test("a world works as a widget", async ({ page, blog }) => {
  await blog('<bukva-names mode="world" cultures="jp;it" shape="archipelago" towns="8" seed="5"></bukva-names>');
  await expect(getTowns(page)).toHaveCount(8);
  await page.locator("bukva-names").evaluate((widget) => widget.setAttribute("towns", "9"));
  await expect(getTowns(page)).toHaveCount(9);
  await expect(getGazetteerNames(page, ".capital")).toHaveCount(2);
  await expect(page.getByLabel("Shape")).toHaveValue("archipelago");
  await waitUntilIdle(page);
  const eventDetailPromise = page.evaluate(
    () => new Promise((resolve) => document.addEventListener("bukva-world", ({ detail }) => resolve(detail))),
  );
  await getButton(page, "New names").click();
  expect((await eventDetailPromise).places[0]).toMatchObject({ name: (await readNames(page))[0], feature: "realm" });
});
