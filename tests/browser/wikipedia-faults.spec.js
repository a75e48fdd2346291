// Category import against a mock wiki with scripted failures.

import { startServer } from "../../tools/serve.js";
import { test as base, expect, expectAccessible, getButton } from "./support/fixtures.js";
import { getPreviewWords, importCategory, uploadFile } from "./support/lists.js";

const HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "api-user-agent",
  "access-control-expose-headers": "retry-after",
};

const createResponder =
  (body, status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, { ...HEADERS, ...headers }).end(JSON.stringify(body));
const createBatchResponder = (titles, continuationToken) =>
  createResponder({
    batchcomplete: true,
    ...(continuationToken && { continue: { gcmcontinue: continuationToken, continue: "gcmcontinue||" } }),
    ...(titles.length > 0 && { query: { pages: titles.map((title) => ({ ns: 0, title })) } }),
  });
const createCategoryResponder = (name) =>
  createResponder({ query: { pages: [{ ns: 14, title: `Category:${name}`, categoryinfo: { size: 3, pages: 3 } }] } });
const sendCategory = createCategoryResponder("Birds");
const sendHtmlPage = (response) => response.writeHead(200, HEADERS).end("<!doctype html>");
const createRateLimitResponder = (seconds) => createResponder("Too many requests", 429, { "retry-after": seconds });
const sendMaxlagError = createResponder({ error: { code: "maxlag", info: "Waiting for a database" } }, 200, {
  "retry-after": "1",
});
const dropConnection = (response) => response.writeHead(200, HEADERS).write('{"query":', () => response.destroy());
const ignoreRequest = () => {};

const test = base.extend({
  // `await play([...answers])` imports from a mock wiki that sends these responses in order, and returns its request
  // log.
  play: async ({ page, expectedErrors }, use) => {
    expectedErrors.push(/Failed to load resource/);
    const [responders, requestLog] = [[], []];
    const { origin, close } = await startServer((request, response) => {
      if (request.method === "OPTIONS") return response.writeHead(204, HEADERS).end();
      const query = Object.fromEntries(new URL(request.url, origin).searchParams);
      requestLog.push({ query, headers: request.headers, at: performance.now() });
      responders.shift()(response);
    });
    await page.goto("#/lists");
    await use(async (answers, name = "Birds") => {
      responders.push(...answers);
      await importCategory(page, `${origin}/api.php`, name);
      return requestLog;
    });
    close();
    expect(responders).toEqual([]);
  },
});

const getContinuationTokens = (requestLog) => requestLog.slice(1).map(({ query }) => query.gcmcontinue ?? "start");

const countDraftRecords = () =>
  new Promise((resolve) => {
    indexedDB.open("bukva-import").onsuccess = ({ target: { result: database } }) => {
      database.transaction("draft").objectStore("draft").count().onsuccess = ({ target }) => resolve(target.result);
      database.close();
    };
  });

test("the import recovers from HTTP 429, maxlag, an empty batch and a dropped connection", async ({ page, play }) => {
  const requestLog = await play([
    sendCategory,
    createBatchResponder(["Owl"], "a"),
    createRateLimitResponder(2),
    sendMaxlagError,
    createBatchResponder([], "b"),
    dropConnection,
    createBatchResponder(["Wren"]),
  ]);
  await expect(getPreviewWords(page)).toHaveText(["Owl", "Wren"]);
  expect(getContinuationTokens(requestLog)).toEqual(["start", "a", "a", "a", "b", "b"]);
  // CPU load can only increase the delay.
  expect(requestLog[3].at - requestLog[2].at).toBeGreaterThan(1900);
  expect(requestLog[2].query).toMatchObject({ continue: "gcmcontinue||", maxlag: "5", origin: "*" });
  expect(requestLog[2].headers["api-user-agent"]).toContain(`Bukva/1 (${new URL(".", page.url())};`);
});

test("after a persistent failure the import resumes from its continuation token", async ({ page, play }) => {
  const requestLog = await play([
    sendCategory,
    createBatchResponder(["Owl"], "a"),
    dropConnection,
    createResponder("", 502),
    dropConnection,
    createBatchResponder(["Wren"]),
  ]);
  await expect(page.getByRole("alert")).toContainText(/Could not reach 127\.0\.0\.1.*1 title so far/);
  await expectAccessible(page);
  await getButton(page, "Resume").click();
  await expect(getPreviewWords(page)).toHaveText(["Owl", "Wren"]);
  expect(getContinuationTokens(requestLog)).toEqual(["start", "a", "a", "a", "a"]);
});

test("the import stops retrying when the wiki stays overloaded", async ({ page, play }) => {
  await play([sendCategory, ...Array(6).fill(sendMaxlagError)]);
  await expect(page.getByRole("alert")).toContainText("The wiki is overloaded.");
});

test("Cancel interrupts a retry delay, and the fetched titles remain usable", async ({ page, play }) => {
  await play([sendCategory, createBatchResponder(["Owl"], "a"), createRateLimitResponder(600)]);
  await expect(page.getByText("trying again in 600 s")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "333");
  await expectAccessible(page);
  await getButton(page, "Cancel").click();
  await getButton(page, "Use these titles").click();
  await expect(getPreviewWords(page)).toHaveText(["Owl"]);
});

test("leaving the page pauses the import", async ({ page, play }) => {
  const requestLog = await play([
    sendCategory,
    createBatchResponder(["Owl"], "a"),
    ignoreRequest,
    createBatchResponder(["Wren"]),
  ]);
  await expect.poll(() => requestLog.length).toBe(3);
  await page.getByRole("link", { name: "About and credits" }).click();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("My lists");
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText("The import of “Birds” is stopped. 1 title so far.");
  await getButton(page, "Resume").click();
  await expect(getPreviewWords(page)).toHaveText(["Owl", "Wren"]);
});

test("an import survives reloads until it is saved as a list", async ({ page, play }) => {
  const requestLog = await play([
    sendCategory,
    createBatchResponder(["Owl"], "a"),
    ignoreRequest,
    createBatchResponder(["Wren"]),
  ]);
  await expect.poll(() => requestLog.length).toBe(3);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The import of “Birds” is stopped. 1 title so far.");
  await getButton(page, "Resume").click();
  await expect(getPreviewWords(page)).toHaveText(["Owl", "Wren"]);
  expect(getContinuationTokens(requestLog)).toEqual(["start", "a", "a"]);

  await page.reload();
  await getButton(page, "Check and save").click();
  await expect(getPreviewWords(page)).toHaveText(["Owl", "Wren"]);
  await getButton(page, "Save the list").click();
  await expect.poll(() => page.evaluate(countDraftRecords)).toBe(0);
});

test("when an import cannot be stored, the page shows a warning and prompts before unload", async ({ page, play }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const requestLog = await play([sendCategory, createBatchResponder(["Owl"], "a"), ignoreRequest]);
  await expect.poll(() => requestLog.length).toBe(3);
  const canUnload = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await canUnload()).toBe(false);
  await expect(page.getByText("This browser will not store the import.")).toBeVisible();
  await getButton(page, "Cancel").click();
  await getButton(page, "Discard").click();
  await expect.poll(canUnload).toBe(true);
});

test("an expired continuation token restarts the category, and a repeated token does not loop", async ({
  page,
  play,
}) => {
  const sendExpiredTokenError = createResponder({ error: { code: "badcontinue", info: "Invalid continue param." } });
  const requestLog = await play([
    sendCategory,
    createBatchResponder(["Owl"], "a"),
    sendExpiredTokenError,
    createBatchResponder(["Owl"], "a"),
    createBatchResponder(["Wren"], "a"),
  ]);
  await expect(page.getByRole("alert")).toContainText("refused the request: Invalid continue param.");
  await getButton(page, "Resume").click();
  await expect(page.getByRole("alert")).toContainText("2 titles so far.");
  expect(getContinuationTokens(requestLog)).toEqual(["start", "a", "start", "a"]);
});

test("a site that is not a wiki is reported as such", async ({ page, play }) => {
  await play([sendHtmlPage]);
  await expect(page.getByRole("alert")).toContainText("No MediaWiki answers at");
});

test("an import survives an HTML response, Cancel, a typo, another import and Discard", async ({ page, play }) => {
  const imports = page.locator(".wiki-imports > div");
  const birdsImport = imports.filter({ hasText: "“Birds”" });
  await play([sendCategory, createBatchResponder(["Owl"], "a"), sendHtmlPage, createBatchResponder(["Wren"])]);
  await expect(birdsImport).toContainText("sent a web page in place of titles");
  await getButton(page, "Resume").click();
  await expect(getPreviewWords(page)).toHaveText(["Owl", "Wren"]);
  await getButton(page, "Cancel").click();
  await play([createBatchResponder([])], "Brids");
  await getButton(imports.filter({ hasText: "no category “Brids”" }), "Discard").click();

  await uploadFile(page, "trees.txt", "oak\nelm");
  await play([createCategoryResponder("Fish"), createBatchResponder(["Cod"])], "Fish");
  await expect(imports).toHaveText([/“Fish” is finished, with 1 title/, /“Birds” is finished, with 2 titles/]);
  await expect(getPreviewWords(page)).toHaveText(["oak", "elm"]);
  await expectAccessible(page);
  await getButton(birdsImport, "Discard").click();
  await getButton(page, "Bring it back").click();
  await expect(imports).toHaveCount(2);

  await page.reload();
  await getButton(birdsImport, "Check and save").click();
  await expect(getPreviewWords(page)).toHaveText(["Owl", "Wren"]);
  await getButton(page, "Save the list").click();
  await expect.poll(() => page.evaluate(countDraftRecords)).toBe(2);
  await expect(imports).toHaveText([/“Fish”/]);
});

test("an import stored by the first release loads completely alongside a new one", async ({ page, play }) => {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const openRequest = indexedDB.open("bukva-import", 1);
        openRequest.onupgradeneeded = () => {
          const draftStore = openRequest.result.createObjectStore("draft");
          const queued = new Set(["Category:Fish"]);
          const place = {
            id: 0.5,
            api: `${location.origin}/api.php`,
            depth: 0,
            queue: [],
            queued,
            pagesSeen: 2,
            pagesExpected: 2,
          };
          draftStore.put([["Cod", 1]], [0.5, 1]);
          draftStore.put([["Eel", 9]], [0.5, 2]);
          draftStore.put({ place, count: 2 }, "place");
        };
        openRequest.onsuccess = () => resolve(openRequest.result.close());
      }),
  );
  await play([sendCategory, createBatchResponder(["Owl"])]);
  await expect(getPreviewWords(page)).toHaveText(["Owl"]);
  await page.reload();
  await getButton(page.locator(".wiki-imports > div", { hasText: "“Fish”" }), "Check and save").click();
  await expect(getPreviewWords(page)).toHaveText(["Eel", "Cod"]);
  await getButton(page, "Save the list").click();
  await expect.poll(() => page.evaluate(countDraftRecords)).toBe(2);
});

test("the page and an import work where reading `indexedDB` throws", async ({ page, play }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await page.reload();
  await play([sendCategory, createBatchResponder(["Owl"])]);
  await expect(getPreviewWords(page)).toHaveText(["Owl"]);
  await expect(page.getByText("This browser will not store the import.")).toBeVisible();
});
