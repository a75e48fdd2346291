// A file that fails hash verification is never used or cached, and a corrupt cache entry is replaced.

import { gunzipSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "../../tools/browser-paths.js";
import { expect, getButton } from "./support/fixtures.js";
import { getFirstHalf, listCachedFiles, STALLED_PAGE_FAULT, test, waitForServiceWorker } from "./support/host.js";

const SOLVER_ROUTE = "#/hangman/solver?dictionary=en-words&pattern=j_zz";
const IMMUTABLE_HEADERS = { "cache-control": "max-age=31536000, immutable" };
const WASM_HEADERS = { ...IMMUTABLE_HEADERS, "content-type": "application/wasm" };
const GZIP_HEADERS = { ...IMMUTABLE_HEADERS, "content-encoding": "gzip" };

const getJazzCandidate = (page) => page.getByText("jazz", { exact: true });

const FAULTS = {
  "an empty list": {
    files: /en-words/,
    answer: (response) => response.writeHead(200, IMMUTABLE_HEADERS).end(),
  },
  "a cut list that the browser unpacks": {
    files: /en-words/,
    answer: (response, file) => response.writeHead(200, GZIP_HEADERS).end(getFirstHalf(file)),
  },
  "a well-formed list with other words": {
    files: /en-words/,
    answer: (response, file) => response.writeHead(200, IMMUTABLE_HEADERS).end(gzipSync(`${gunzipSync(file)}jezz\n`)),
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`${name} is rejected, and a retry bypasses the HTTP cache`, async ({ page, host }) => {
    host.fault = fault;
    await page.goto(host.url + SOLVER_ROUTE);
    await expect(page.getByRole("alert")).toContainText(/Could not download .*: the file arrived damaged/);
    expect((await listCachedFiles(page)).filter((file) => fault.files.test(file))).toEqual([]);

    host.fault = undefined;
    await getButton(page, "Try again").click();
    await expect(getJazzCandidate(page)).toBeVisible();
  });
}

test("a download that fails or stalls once is retried without a visible error", async ({ page, host }) => {
  const stallResponse = (response, file) => {
    host.fault = undefined;
    response.writeHead(200, IMMUTABLE_HEADERS).write(getFirstHalf(file));
  };
  const truncateResponse = (response, file) => {
    host.fault = { files: /land/, answer: stallResponse };
    response.writeHead(200, WASM_HEADERS).end(getFirstHalf(file));
  };
  host.fault = { files: /app.*wasm/, answer: truncateResponse };
  await page.clock.install();
  await Promise.all([page.waitForResponse(/land/), page.goto(`${host.url}#/chain`)]);
  // Wait for the list first, so that its download is not also treated as stalled.
  await expect(page.locator(".chain-prompt")).toBeVisible();
  const [retryResponse] = await Promise.all([page.waitForResponse(/land/), page.clock.fastForward(21_000)]);
  expect(await retryResponse.finished()).toBeNull();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a worker whose script never arrives is replaced", async ({ page, host }) => {
  const ignoreRequest = () => {
    host.fault = undefined;
  };
  host.fault = { files: /worker.*js/, answer: ignoreRequest };
  await page.goto(host.url + SOLVER_ROUTE);
  await expect(getJazzCandidate(page)).toBeVisible();
  expect(host.fault).toBeUndefined();
  expect(page.workers().length).toBeGreaterThan(0);
});

test("the site works over plain HTTP from a host that decompresses lists and omits the wasm media type", async ({
  host,
}) => {
  const options = getChromiumLaunchOptions();
  // Any hostname other than loopback makes the origin insecure.
  options.args.push("--host-resolver-rules=MAP bukva.test 127.0.0.1", "--no-proxy-server");
  const browser = await chromium.launch(options);
  try {
    const page = await browser.newPage({ locale: "en-GB" });
    host.fault = FAULTS["a cut list that the browser unpacks"];
    await page.goto(host.url.replace("127.0.0.1", "bukva.test") + SOLVER_ROUTE);
    expect(await page.evaluate(() => "subtle" in crypto)).toBe(false);
    await expect(page.getByRole("alert")).toContainText("the file arrived damaged");

    host.fault = {
      files: /\.(gz|wasm)$/,
      answer: (response, file) => response.end(file[0] === 0x1f ? gunzipSync(file) : file),
    };
    await page.reload();
    await expect(getJazzCandidate(page)).toBeVisible();
  } finally {
    await browser.close();
  }
});

test.describe("with the service worker @release", () => {
  test.use({ serviceWorkers: "allow" });

  test("an invalid file is not cached, and corrupt cache entries are replaced", async ({
    page,
    host,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to load resource/);
    // Only the service worker requests the widgets' script here.
    let faultCount = 0;
    const truncateResponse = (response, file) => {
      faultCount += 1;
      response.writeHead(200, IMMUTABLE_HEADERS).end(getFirstHalf(file));
    };
    host.fault = { files: /widgets/, answer: truncateResponse };
    await page.goto(host.url + SOLVER_ROUTE);
    await expect.poll(() => faultCount).toBe(2);
    await expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()))).toBe(true);
    expect((await listCachedFiles(page)).filter((file) => file.startsWith("widgets"))).toEqual([]);

    host.fault = undefined;
    await page.reload();
    await expect(getJazzCandidate(page)).toBeVisible();
    await waitForServiceWorker(page);
    await page.evaluate(async () => {
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
          const cachedResponse = await cache.match(request);
          const file = await cachedResponse.blob();
          await cache.put(request, new Response(file.slice(0, file.size >> 1), cachedResponse));
        }
      }
    });
    await page.reload();
    await expect(getJazzCandidate(page)).toBeVisible();

    host.release = undefined;
    await page.reload();
    await expect(getJazzCandidate(page)).toBeVisible();
  });

  test("a stalled or empty page response falls back to the cached page", async ({ page, host }) => {
    await page.goto(host.url + SOLVER_ROUTE);
    await waitForServiceWorker(page);
    const emptyPage = { ...STALLED_PAGE_FAULT, answer: (response) => response.end() };
    for (const fault of [STALLED_PAGE_FAULT, emptyPage]) {
      host.fault = fault;
      await page.reload();
      await expect(getJazzCandidate(page)).toBeVisible();
    }
  });
});
