// Charts as standalone widgets, as exported files, and in print.

import { downloadCsvRows, downloadText, expect, getButton, test, waitUntilIdle } from "./support/fixtures.js";

const WORDS = "ab, axb, ba, bc, cd, jazz, buzz, fizz, fuzz, cat, hat, mat, rat";
const CHARTS = {
  chain: "letters balance folk pairs graph iterators lookahead longest shortest least-dull winners memorise",
  hangman: "letters hardest strategies lives optimum equilibrium seats",
  names: "steps orders filters recognisability",
};
const SETTINGS = { chain: 'top="1000"', hangman: `words="${WORDS}" lives="1" exhaustive`, names: 'seed="1"' };

for (const [game, charts] of Object.entries(CHARTS)) {
  test(`every bare chart of ${game} fits one screen and has no surrounding text`, async ({ page, blog }) => {
    await blog(`<bukva-${game} mode="explore" bare ${SETTINGS[game]}></bukva-${game}>`);
    const widget = page.locator(`bukva-${game}`);
    for (const chart of charts.split(" ")) {
      await test.step(chart, async () => {
        await widget.evaluate((element, slug) => element.setAttribute("chart", slug), chart);
        await waitUntilIdle(page);
        await expect(widget.locator(".chart").first()).toBeVisible();
        await expect(widget.locator("h2, h3, .answer, .aside, table, .topics, .widget-credit")).toHaveCount(0);
        await expect(widget.locator(".bukva")).toHaveCSS("border-top-width", "0px");
        expect((await widget.boundingBox()).height).toBeLessThan(850);
      });
    }
  });
}

test("a chart shows its values on a tap and on an arrow key", async ({ page }) => {
  const chart = page.locator(".chart-readout").first();
  const readout = chart.locator("> p");
  await page.goto("#/hangman/explore?chart=seats&words=ax,bx,cx,dx,ex&seats=2");
  await expect(page.locator(".answer")).toContainText("wins 60.0% of the words, against a fair 50.0%");
  await expect(page.getByText("Solved exactly for 5 words")).toBeVisible();
  await chart.locator("rect").last().click();
  await expect(readout).toHaveText("2: Won 40.0% · Fair share 50.0%");
  await page.keyboard.press("ArrowLeft");
  await expect(readout).toHaveText("1: Won 60.0% · Fair share 50.0%");

  await page.goto("#/hangman/explore?chart=equilibrium&words=ax,bx,cx,dx&lives=1");
  await expect(page.locator("polyline").first()).toBeAttached();
  await chart.press("End");
  await expect(readout).toHaveText(/Guaranteed 2\d\.\d% · Proven limit 2\d\.\d%/);

  await page.goto("#/chain/explore?chart=graph&words=ab,axb,ba,bc");
  await page.locator(".node").last().click();
  await expect(readout).toHaveText("C: 0");
});

test("rows limits a ranking and its table, and 0 hides the table", async ({ page, blog }) => {
  await blog(`<bukva-hangman mode="explore" chart="hardest" words="${WORDS}" lives="1" exhaustive rows="3">`);
  await expect(page.locator("tbody tr")).toHaveCount(3);
  await expect(page.locator(".hangman-intervals dt")).toHaveCount(3);
  await expect(page.getByRole("button", { name: /Show more/ })).toHaveCount(0);
  await page.locator("bukva-hangman").evaluate((element) => element.setAttribute("rows", "0"));
  await expect(page.locator(".hangman-intervals dt")).toHaveCount(13);
  await expect(page.locator("table")).toHaveCount(0);
  await expect(page.getByRole("heading", { name: "The ranking" })).toHaveCount(0);
});

test.describe(() => {
  test.use({ colorScheme: "dark", viewport: { width: 360, height: 740 } });

  test("a chart exports as CSV and as standalone PNG and SVG images", async ({ page }) => {
    await page.goto(`#/chain/explore?chart=balance&words=${encodeURIComponent("ab, axb, ba, bc")}`);
    const [, ...rows] = await downloadCsvRows(page, getButton(page, "CSV"));
    expect(rows).toEqual(["A|1|2", "B|2|2", "C|1|0"]);

    const [png] = await Promise.all([page.waitForEvent("download"), getButton(page, "PNG").click()]);
    expect(png.suggestedFilename()).toBe("bukva-chain-balance.png");
    expect(Buffer.concat(await (await png.createReadStream()).toArray()).readUInt32BE(16)).toBe(1440);

    const svg = await downloadText(page, getButton(page, "SVG"));
    expect(svg).not.toMatch(/var\(|color\(|class=|foreignObject/);
    await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
    await expect(page.locator("rect").first()).toHaveCSS("fill", "rgb(255, 255, 255)");
    await expect(page.getByText("end on the letter")).toBeInViewport({ ratio: 0.1 });
    const heights = await page.locator("g > rect").evaluateAll((bars) => bars.map((bar) => bar.getBBox().height));
    expect(heights).toEqual([110, 220, 220, 220, 110, 0]);
  });
});

for (const [locale, expectedRow] of [
  ["en-GB", "A|66.6667"],
  ["de-DE", "A|66,6667"],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`a chart's CSV has the decimal separator of ${locale}`, async ({ page }) => {
      await page.goto("#/hangman/solver?words=cat,bat,dog&pattern=___");
      expect(await downloadCsvRows(page, getButton(page, "CSV"))).toContain(expectedRow);
    });
  });
}

test("Embed this opens the chart's embed code, which has a bare option", async ({ page }) => {
  await page.goto("#/hangman/explore?length=4");
  await page.getByRole("link", { name: "Embed this" }).click();
  await page.getByLabel("The chart alone").check();
  await page.getByLabel("Most rows").fill("5");
  await expect(page.locator(".snippet")).toContainText(
    'mode="explore" chart="letters" bare="true" rows="5" length="4" dictionary="en-words"',
  );
  await expect(page.frameLocator("iframe").locator(".bare .tick-below")).toHaveCount(5);
});

test("letter graph playback advances step by step and resumes", async ({ page }) => {
  await page.goto(`#/chain/explore?chart=graph&start=a&words=${encodeURIComponent("ab, ba, axb, cd")}`);
  const drainedElements = page.locator(".chain-graph .drained");
  await expect(page.locator(".chain-graph .edge")).toHaveCount(3);
  await getButton(page, "Step").click();
  await expect(page.getByText("ab leads to B. Replies left: 1.")).toBeVisible();
  await expect(drainedElements).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".chain-graph .current text")).toHaveText("B");
  await getButton(page, "Run").click();
  await expect(page.getByText("axb leads to B, where no reply is left.")).toBeVisible();
  await expect(drainedElements).toHaveCount(2);
  await expect(getButton(page, "Run")).toBeVisible();
  await page.getByRole("combobox", { name: "First letter" }).selectOption("c");
  await expect(page.getByText("The game starts on C. Replies: 1.")).toBeVisible();
});

test("printing loads an off-screen widget and renders it with dark text and no buttons", async ({ page, blog }) => {
  await blog(
    '<div style="height: 5000px"></div><bukva-names mode="explore" chart="filters" theme="dark"></bukva-names>',
  );
  await expect(page.locator(".waiting p")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".chart")).toBeVisible();
  await expect(page.locator(".bukva")).toHaveCSS("color", "rgb(33, 29, 24)");
  await expect(page.getByRole("button", { name: "Draw again" })).toBeHidden();
});
