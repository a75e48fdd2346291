import {
  buildAttemptRecord,
  buildResult,
  buildResultLink,
  copyShareText,
  createWordSet,
  getCellTexts,
  getPupilLink,
  openStep,
  playWords,
  scanQrCode,
  startAsPupil,
  test,
} from "./support/class.js";
import {
  downloadCsvRows,
  downloadText,
  expect,
  expectAccessible,
  getButton,
  waitUntilIdle,
} from "./support/fixtures.js";
import { getLetterKey, getLivesCaption, waitUntilReady } from "./support/hangman.js";
import { addList, getPreview, getQuestion, getRoleMenu, uploadFile, WORKBOOK } from "./support/lists.js";
import { readRecords, writeRawRecords } from "./support/storage.js";

const getPreviewCells = (page) => getCellTexts(page.locator(".parse-grid tbody tr"));
const extractLink = (message) => message.match(/http\S+/)[0];
const getPupilNames = (page) => page.locator(".class-results tbody bdi");

test("a teacher and three pupils complete a Spanish set in separate browsers", async ({ page, otherBrowser }) => {
  test.slow();
  await page.goto("./");
  await page.getByRole("main").getByRole("link", { name: "For a class" }).click();
  await createWordSet(page, "<b>Semana 1</b>", "Palabra\tPista\nsol\t=1+1\nniño\t<b>a child</b>\n¿Qué tal?\t");
  await expect
    .poll(() => getPreviewCells(page))
    .toEqual([
      ["1", "Palabra", "Pista"],
      ["2", "sol", "=1+1"],
      ["3", "niño", "<b>a child</b>"],
      ["4", "¿Qué tal?", ""],
    ]);
  await expect(page.getByText("As understood: 3 words")).toBeVisible();
  await page.getByLabel("Picture").selectOption("flower");
  await page.getByLabel("Lives").selectOption("2");
  await expectAccessible(page);
  await openStep(page, "Link");
  await expect(page.getByText("Which language are these words in?")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "The link for pupils" })).toHaveCount(0);
  await expectAccessible(page);
  await getButton(page, "Looks like Spanish: use its alphabet").click();
  const link = await page.getByRole("textbox", { name: "The link for pupils" }).inputValue();
  expect(decodeURIComponent(link)).not.toMatch(/niño|child/);
  expect(await scanQrCode(page.locator(".qr-code svg"))).toBe(link);
  await expectAccessible(page);

  const ana = await otherBrowser();
  await ana.goto(link);
  await expect(ana.getByRole("heading", { level: 1 })).toHaveText("<b>Semana 1</b>");
  await getButton(ana, "Start").press("Enter");
  await expect(ana.getByRole("alert")).toContainText("Write your name");
  await expectAccessible(ana);
  await startAsPupil(ana, "Ana");
  await expect(ana.locator(".hangman-clue")).toHaveText("=1+1");
  await expect(ana.locator(".hangman-picture.flower")).toBeVisible();
  await expect(ana.locator(".hangman-keys button")).toHaveText([..."ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"]);
  await expect(ana.locator("a, nav")).toHaveCount(0);
  expect(await ana.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
  await expectAccessible(ana);
  await playWords(ana, "sol");
  await ana.reload();
  await expect(ana.locator(".hangman-clue")).toHaveText("<b>a child</b>");
  await playWords(ana, "nioxz", "quetal");
  await expect(ana.getByRole("heading", { name: "You guessed 2 of 3" })).toBeFocused();
  const firstResult = await copyShareText(ana, "Send the result");
  await getButton(ana, "Retry the missed words (1)").click();
  await expect(ana.getByText("Another try: word 1 of 1")).toBeVisible();
  await playWords(ana, "nioñ");
  const retryResult = await copyShareText(ana, "Send the result");
  await ana.getByText("The result as a link or a QR code").click();
  expect(await scanQrCode(ana.locator(".qr-code svg"))).toBe(extractLink(retryResult));
  await expectAccessible(ana);

  const messages = [];
  for (const [name, ...guesses] of [
    ["=1+1", "sxol", "xz", "xz"],
    ["<b>Eva</b>", "sol", "niño", "quetal"],
  ]) {
    const pupil = await otherBrowser();
    await pupil.goto(link);
    await startAsPupil(pupil, name);
    await playWords(pupil, ...guesses);
    messages.push(await copyShareText(pupil, "Send the result"));
  }

  await page.goto(extractLink(firstResult));
  await expect(page.getByText("A new result is in the table: Ana.")).toBeVisible();
  const truncatedLink = extractLink(firstResult).slice(0, -20);
  await page
    .getByLabel("Links with pupils’ results")
    .fill([...messages, retryResult, firstResult, truncatedLink].join("\n[9:41] "));
  await getButton(page, "Add the results").click();
  await expect(page.getByText("New results: 2; updated: 1; here already: 1.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Links that could not be read: 1.");
  await page.reload();
  await expect
    .poll(() => getCellTexts(page.locator(".class-results tr")))
    .toEqual([
      ["Name", "First try", "niño", "¿Qué tal?", "sol", "Remove"],
      ["<b>Eva</b>", "3 of 3", "✓", "✓", "✓", "Remove"],
      ["=1+1", "1 of 3", "✗", "✗", "✓1", "Remove"],
      ["Ana", "2 of 3", "↻", "✓", "✓", "Remove"],
      ["Missed by", "", "2 of 3", "1 of 3", "0 of 3", ""],
    ]);
  await expect(page.getByText("Results are on trust.")).toBeVisible();
  const csvRows = await downloadCsvRows(page, getButton(page, "Download CSV"));
  expect(csvRows.map((row) => row.replace(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/, "TIME"))).toEqual([
    "Name|Finished|First try|On a retry|Words in all|Misses|Hints|Attempt|niño|¿Qué tal?|sol",
    `<b>Eva</b>|TIME|3|0|3|0|0|1${"|guessed: 0 misses, 0 hints".repeat(3)}`,
    "'=1+1|TIME|1|0|3|5|0|1|missed|missed|guessed: 1 miss, 0 hints",
    `Ana|TIME|2|1|3|2|0|1|guessed on a retry${"|guessed: 0 misses, 0 hints".repeat(2)}`,
  ]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
});

test("the next pupil starts with empty state, and results persist on the device and in a backup", async ({
  page,
  site,
  otherBrowser,
}) => {
  test.slow();
  await page.goto("#/hangman/class");
  await createWordSet(page, "Pets", "cat: it purrs\nox");
  const link = await getPupilLink(page);

  const tablet = await otherBrowser();
  await tablet.goto(link);
  await startAsPupil(tablet, "Ana");
  await playWords(tablet, "cat");
  await getLetterKey(tablet, "z").click();
  await expect(getLivesCaption(tablet)).toHaveText("9 lives left");
  await tablet.reload();
  await expect(getLivesCaption(tablet)).toHaveText("9 lives left");
  const tab = await tablet.context().newPage();
  await tab.goto(link);
  await getButton(tab, "Continue as Ana").click();
  await expect(getLivesCaption(tab)).toHaveText("9 lives left");
  await tab.keyboard.type("ox");
  await getButton(tablet, "See the result").click();
  await expect(tablet.getByRole("cell", { name: "it purrs" })).toBeVisible();
  const summaryUrl = tablet.url();
  await getButton(tablet, "Next pupil").click();
  await expect(tablet.getByLabel("Your name")).toBeFocused();
  await startAsPupil(tablet, "Ben");
  await expect(tablet.locator(".hangman-word")).toHaveText("");
  await playWords(tablet, "cat");
  await getButton(tablet, "Next pupil").click();
  await startAsPupil(tablet, " ben");
  await expect(tablet.getByText("Ben has an unfinished game here. Word 2 of 2.")).toBeVisible();
  await expectAccessible(tablet);
  await expect(getButton(tablet, "Continue as Ben")).toBeFocused();
  await tablet.keyboard.press("Enter");
  await playWords(tablet, "abcdefghij");
  await expect(getButton(tablet, "Retry the missed words (1)")).toBeVisible();

  await tablet.goto(summaryUrl);
  await expect(tablet.getByRole("heading", { name: "You guessed 2 of 2" })).toBeVisible();
  await expect(tablet.locator("main")).not.toContainText(/cat|purrs/);
  await tablet.goto(link);
  await tablet.getByText("Results and games kept on this device (2)").click();
  await getButton(tablet.getByRole("listitem").filter({ hasText: "Ben" }), "Open").click();
  await expect(tablet.getByRole("heading", { name: "You guessed 1 of 2" })).toBeVisible();
  await expect(getButton(tablet, "Send the result")).toBeVisible();
  await expect(tablet.locator("main")).not.toContainText(/cat|purrs|Retry/);

  await tablet.goto(link);
  await expect(tablet.getByLabel("Your name")).toHaveValue("");
  await expect(tablet.locator("main")).not.toContainText(/cat|Ana|Ben/);
  await tablet.getByText("Results and games kept on this device (2)").click();
  await expectAccessible(tablet);
  await page.goto("#/hangman/class?show=sets");
  const batchLink = await copyShareText(tablet, "Send all the results (2)");
  expect(batchLink).toMatch(/^http\S+$/);
  await page.getByLabel("Links with pupils’ results").fill(batchLink);
  await getButton(page, "Add the results").click();
  await expectAccessible(page);
  await getButton(page, "Delete").click();
  await expect(page.locator(".class-list")).toHaveCount(0);
  await getButton(page, "Bring it back").click();
  await page.getByRole("link", { name: "2 results" }).click();
  await getButton(page, "Remove the result: Ana").click();
  await expect(getPupilNames(page)).toHaveText(["Ben"]);
  await getButton(page, "Bring it back").click();

  await page.goto("#/lists");
  const backup = await downloadText(page, getButton(page, "Save a backup"));
  const homeBrowser = await otherBrowser();
  await homeBrowser.goto(`${site}#/lists`);
  await uploadFile(homeBrowser, "backup.json", backup, "Restore from a file");
  await expect(homeBrowser.getByText("Sets for a class added: 1.")).toBeVisible();
  await homeBrowser.goto(`${site}#/hangman/class?show=sets`);
  await homeBrowser.getByRole("link", { name: "Pets" }).click();
  await expect(homeBrowser.getByLabel("Your words or phrases")).toHaveValue("cat: it purrs\nox");
  await openStep(homeBrowser, "Results");
  await expect(getPupilNames(homeBrowser)).toHaveText(["Ana", "Ben"]);

  await tablet.goto(link.replace(/.{5}&v=/, "&v="));
  await expect(tablet.getByRole("alert")).toContainText("cut short or changed");
});

test("a corrected word and a pupil who plays twice count once, and only stored results are reported", async ({
  page,
}) => {
  await page.goto("#/hangman/class");
  await createWordSet(page, "Semana", "árbol\nsol");
  const setId = Number(page.url().match(/set=(\d+)/)[1]);
  await page.goto(buildResultLink(buildResult(setId, 1, `A${" ".repeat(1_000_000)}`, { sol: true })));
  await expect(page.getByRole("alert")).toContainText("“name” must be from 0 to 60, but is 1000001");
  expect(await readRecords(page, "class/results")).toEqual([]);

  const links = [
    buildResult(setId, 1, "Ana", { arbol: false, sol: true }),
    buildResult(setId, 2, "ana", { árbol: true, sol: true }),
    buildResult(setId, 3, "Ben", { árbol: true, sol: false }),
    buildResult(setId, 4, "Eva", { árbol: true, sol: false }),
  ].map(buildResultLink);
  const textArea = page.getByLabel("Links with pupils’ results");
  await textArea.fill(links.join("\n"));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.restoreQuota = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await getButton(page, "Add the results").click();
  await expect(page.getByText("The results could not be saved")).toBeVisible();
  await expect(page.locator(".banner.success")).toHaveCount(0);
  await expect(textArea).toHaveValue(links.join("\n"));
  await page.evaluate(() => window.restoreQuota());
  await getButton(page, "Add the results").press("Enter");
  await expect(textArea).toHaveValue("");
  expect(await readRecords(page, "class/results")).toHaveLength(4);

  await page.getByRole("link", { name: "4 results" }).click();
  await expect(page.getByText("3 pupils. The hardest: “sol”, “árbol”.")).toBeVisible();
  expect(await getCellTexts(page.locator(".class-results :is(thead, tfoot) tr"))).toEqual([
    ["Name", "First try", "sol", "árbol", "Remove"],
    ["Missed by", "", "2 of 3", "1 of 3", ""],
  ]);
  await expect(page.getByRole("rowheader", { name: "attempt 2" }).locator("bdi")).toHaveText("ana");
  await expectAccessible(page);
});

test("thousands of results are paged, and reach the teacher as a file", async ({ page }) => {
  await page.goto("#/hangman/pupil");
  await expect(page.getByText("To play, open the link")).toBeVisible();
  const results = Array.from({ length: 2000 }, (_, id) =>
    buildResult(Math.floor(id / 40), id, `Pupil ${id}`, { cat: true, ox: id % 2 === 0 }),
  );
  await writeRawRecords(page, results.map(buildAttemptRecord));
  await page.reload();
  await page.getByText("Results and games kept on this device (2,000)").click();
  await expect(page.locator(".class-list li")).toHaveCount(40);
  const file = await downloadText(page, getButton(page, "Save all the results as a file (2,000)"));
  await getButton(page.getByRole("listitem").first(), "Open").click();
  await expect(page.getByText("Pupil 1999")).toBeVisible();
  await expect(getButton(page, "Send the result")).toBeVisible();

  await page.goto("#/hangman/class");
  await uploadFile(page, "bukva-results.txt", file, "Open a file of results");
  await expect(page.getByText("New results: 2,000; updated: 0; here already: 0.")).toBeVisible();
  await expect(page.locator(".class-list li")).toHaveCount(30);
  await page.getByRole("link", { name: "40 results" }).first().click();
  await expect(page.getByText("40 pupils. The hardest: “ox”.")).toBeVisible();
});

test("a set from My lists produces a worksheet that prints without the surrounding page", async ({ page }) => {
  await page.goto("#/lists");
  await addList(page, "birds", "word\tclue\nowl\tit hoots\nwren\ttiny\nswan\twhite\ncrow\tblack");
  await page.goto("#/hangman/class");
  await createWordSet(page, "Birds", "sea gull");
  await page.getByText("Take words from My lists").click();
  await page.getByLabel("From word").fill("2");
  await page.getByLabel("How many").fill("2");
  await getButton(page, "Add the words").click();
  await expect
    .poll(() => getPreviewCells(page))
    .toEqual([
      ["1", "sea gull", ""],
      ["2", "wren", "tiny"],
      ["3", "swan", "white"],
    ]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);

  await openStep(page, "Worksheet");
  await expect(page.locator(".worksheet-tasks li")).toHaveText(["S", "tiny", "white"]);
  await expect(page.locator(".worksheet .box")).toHaveCount(15);
  await expect(page.locator(".worksheet-bank li")).toHaveText(["sea gull", "swan", "wren"]);
  await page.getByLabel("Word bank").first().uncheck();
  await expect(page.locator(".worksheet")).not.toContainText("wren");
  await page.getByLabel("A page of answers").check();
  await expect(page.locator(".worksheet").last().locator("li")).toHaveText(["sea gull", "wren", "swan"]);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("a, button, input").filter({ visible: true })).toHaveCount(0);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("a set skips its header and a row without a word, and outlives a removed column", async ({ page }) => {
  await page.goto("#/hangman/class");
  await createWordSet(page, "Faults", "Spanish\tEnglish\nperro\tdog\nsol\tsun");
  const wordsInput = page.getByLabel("Your words or phrases");
  const words = page.locator(".parse-grid .word bdi");
  await expect(words).toHaveText(["perro", "sol"]);
  await wordsInput.fill("Son las 3:30\nBuenas noches");
  await expect(words).toHaveText(["Son las 3:30", "Buenas noches"]);
  await wordsInput.fill("Wort\tBedeutung\nHund\tdog");
  await expect(words).toHaveText(["Hund"]);
  await wordsInput.fill("owl\nwren: tiny");
  await expect(words).toHaveText(["owl", "wren"]);
  await getRoleMenu(page, 1).selectOption("clue");
  await expect(words).toHaveText(["tiny"]);
  await wordsInput.fill("owl\nwren");
  await expect(words).toHaveText(["owl", "wren"]);
  await wordsInput.fill("Word\tClue\nperro\tdog\n\tcat\nsol\tsun");
  await expect(words).toHaveText(["perro", "sol"]);
  await expect(page.locator(".parse-grid .skipped")).toHaveText("catSkipped: has nothing in the chosen column");
});

test("a set takes a workbook's sheet and a range of a long file, and keeps its typed words", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("#/hangman/class");
  await createWordSet(page, "Birds", "sea gull: it screams");
  await uploadFile(page, "animals.xlsx", WORKBOOK, "Take words from a file");
  await page.getByRole("combobox", { name: "Sheet", exact: true }).selectOption({ label: "Birds" });
  await expect(getPreview(page)).toContainText("Found 3 entries.");
  await expectAccessible(page);
  await getButton(page, "Add the words").click();
  await expect(getPreview(page)).toHaveCount(0);
  const longList = [..."bcdfghjklm"].flatMap((first) => [..."aeiouy"].map((second) => `${first}${second}x`));
  await uploadFile(page, "long.txt", longList.join("\n"), "Take words from a file");
  await page.getByLabel("From word").fill("59");
  await getButton(page, "Add the words").press("Enter");
  await expect(getPreview(page)).toHaveCount(0);
  await expect
    .poll(async () => (await getPreviewCells(page)).map((cells) => cells.slice(1).join("=")))
    .toEqual(["sea gull=it screams", "owl=it hoots", "wren=tiny, brown", "swan=white", "mux=", "myx="]);
});

test("an ambiguous set or challenge has no link until its question is answered, once", async ({ page }) => {
  const ambiguousText = "cat;кошка\ndog;собака\nowl;сова";
  const wordsInput = page.getByLabel("Your word");
  await page.goto("#/hangman/class");
  await createWordSet(page, "Pets", ambiguousText);
  await openStep(page, "Link");
  const link = page.getByRole("textbox", { name: "The link for pupils" });
  await expect(getQuestion(page)).toContainText("More than one column holds words.");
  await expect(link).toHaveCount(0);
  await getButton(page, "This is right").click();
  await expect(link).toBeVisible();
  await openStep(page, "Words");
  await wordsInput.fill(`${ambiguousText}\nfox;лиса`);
  await openStep(page, "Link");
  await page.reload();
  await expect(page.getByText("The set has 4 words.")).toBeVisible();

  await page.goto("#/hangman?game=challenge");
  await wordsInput.fill("cat");
  await expect(page.getByLabel("The link, with 1 word")).toBeVisible();
  await expect(page.locator(".parse-preview")).toHaveCount(0);
  await wordsInput.fill(ambiguousText);
  await expect(getQuestion(page)).toBeVisible();
  await expect(page.getByLabel("The link, with")).toHaveCount(0);
  await getButton(page, "Read “кошка”").click();
  await expect(page.locator(".parse-grid .word bdi")).toHaveText(["кошка", "собака", "сова"]);
  await expect(page.getByLabel("The link, with 3 words")).toBeVisible();
});

test("a set shows its articles on the worksheet and in the pupil's game", async ({ page }) => {
  await page.goto("#/hangman/class");
  await createWordSet(page, "Tiere", "der Hund: dog\ndie: the");
  await page.getByLabel("Language of the words").selectOption("de");
  await page.getByLabel("Show articles").check();
  const link = await getPupilLink(page);
  await openStep(page, "Worksheet");
  await expect(page.locator(".worksheet-word")).toHaveText(["der", ""]);
  await expect(page.locator(".worksheet .box")).toHaveCount(7);

  await page.goto(link);
  await startAsPupil(page, "Ana");
  await getLetterKey(page, "D").click();
  await expect(page.locator(".hangman-word .found")).toHaveText(["D"]);
  await page.reload();
  await expect(page.locator(".hangman-word")).toHaveText("derD");
  await expect(page.locator(".hangman-word .cell")).toHaveCount(4);
});

test("a challenge preserves a dash, matches each clue, and hides one player's answers from the next", async ({
  page,
}) => {
  await page.goto("#/hangman?game=challenge");
  await page.getByLabel("Your word").fill("\u0063обака - лает\nТише едешь — дальше будешь\tпословица");
  const link = await page.getByLabel("The link, with 2 words").inputValue();
  await page.goto(link);
  await expect(page.locator(".hangman-clue")).toHaveText("лает");
  await expect(page.locator(".hangman-keys button")).toHaveCount(32);
  for (const word of ["собака", "тише едешь дальше будешь"]) {
    await waitUntilReady(page);
    await page.getByLabel("The whole word").fill(word);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: /^(Next word|See the score)$/ }).click();
  }
  await page.reload();
  await expect(page.getByRole("cell", { name: "Тише едешь — дальше будешь" })).toBeVisible();

  await page.goto(link);
  await expect(page.getByText("Someone has played this challenge")).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/собака|едешь/i);
  await expectAccessible(page);
  await getButton(page, "I am a new player").click();
  await expect(page.getByText("Word 1 of 2")).toBeVisible();
  await expect(page.locator(".hangman-word")).toHaveText("");
});

test("the pupil's screen and the worksheet are in the language that the teacher chose", async ({ page }) => {
  await page.goto("#/hangman/class");
  await createWordSet(page, "Tiere", "Kuh");
  await page.getByLabel("Pupils’ screen and worksheet").selectOption("de");
  await expect(page.getByText("written by a language model")).toBeVisible();
  const link = await getPupilLink(page);
  await openStep(page, "Worksheet");
  await expect(page.locator("[lang=de] .worksheet")).toContainText("Finde die Wörter");
  await expect(getButton(page, "Print")).toBeVisible();

  await page.goto(link);
  await page.getByLabel("Dein Name").fill("Ana");
  await getButton(page, "Los").click();
  await expect(page.locator("[lang=de] .hangman-keys")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Wort 1 von 1")).toBeVisible();
  await waitUntilIdle(page);
  await page.keyboard.type("kk");
  await expect(page.locator(".hangman-board")).toContainText("hast du schon versucht");
  await page.keyboard.type("uh");
  await getButton(page, "Ergebnis ansehen").click();
  await expect(page.getByRole("heading", { name: "Du hast 1 von 1 erraten" })).toBeVisible();
});
