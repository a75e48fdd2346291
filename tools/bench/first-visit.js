// Measures a first visit: the gzipped bytes that the server sends, and the time, until the first move is answered.

import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "../browser-paths.js";
import { startServer } from "../serve.js";
import { startThrottledServer } from "./throttled-server.js";

/**
 * @typedef {object} Step waits for `selector` to be visible, and then acts on the element
 * @property {string} selector
 * @property {boolean} [click]
 * @property {string} [submit] text to submit through the input's form
 * @property {boolean} [isChanged] also waits until the text differs from that at the previous step with this selector
 *
 * @typedef {object} Visit
 * @property {string} label
 * @property {string} locale
 * @property {number} byteBudget
 * @property {string} [route] the hash of the site's URL
 * @property {string} [widgetHtml] a widget to open in a third-party page, instead of `route`
 * @property {Step[]} steps the measurement ends with the last of them
 * @property {Step[]} [verificationSteps] must succeed afterwards, and are not measured
 *
 * @typedef {{ byteCount: number, elapsedMs: number, files: { path: string, byteCount: number }[] }} Measurement
 */

/** Lighthouse's slow 4G. */
export const SLOW_4G_LINK = { bitsPerSecond: 1.6e6, roundTripMs: 150 };

const STEP_TIMEOUT_MS = 90_000;

/** The pupil's link of docs/teachers.md. */
const PUPIL_ROUTE =
  "#/hangman/pupil?set=eNoVjEEOAiEQBL9C5szB1dWsfMQD4TCyEyQSIMOgJsa_C7eu6k7bRX8h7mCOy3Xdtst6OmuQKInAwI3oqeTBRKAhYQ4dw_SDavTSecIdUyoltzmJL2pgloOGd-F9RGvBo4wKVe3MMQdVScBpC-Uzb3pKTaHyyMO6n_sDSl4tAwz&v=1";

const HOME_LINK_SELECTOR = '.game-card a[href="#/hangman"]';

/** @type {Step[]} */
const HANGMAN_STEPS = [
  { selector: ".view:not(:has([aria-busy=true])) .hangman-keys button", click: true },
  { selector: ".hangman-keys :is(.hit, .miss)" },
];

/** @type {Step[]} */
const NAMES_STEPS = [
  { selector: ".name-cards" },
  { selector: ".namer .button.primary", click: true },
  { selector: ".name-cards", isChanged: true },
];

/** @type {(city: string) => Step[]} */
const buildChainSteps = (city) => [
  { selector: ".view:not(:has([aria-busy=true])) .chain-say input", submit: city },
  // The first opponent knows few cities, and may answer by giving up.
  { selector: ".chain-history li:nth-child(2), .chain-tile.over" },
];

/** @type {(visit: Omit<Visit, "locale">) => Visit[]} */
const repeatPerLanguage = (visit) => ["en", "ru"].map((locale) => ({ ...visit, locale }));

/** @type {Visit[]} The budgets are fixed: a change that exceeds one must load less, or load later. */
export const VISITS = [
  ...repeatPerLanguage({
    label: "Home",
    byteBudget: 100_000,
    route: "",
    steps: [{ selector: HOME_LINK_SELECTOR }],
    verificationSteps: [{ selector: HOME_LINK_SELECTOR, click: true }, ...HANGMAN_STEPS],
  }),
  ...[
    ["en", "apple, banana, cherry"],
    ["ru", "яблоко, банан, вишня"],
  ].map(([locale, words]) => ({
    label: "Hangman widget with its own words",
    locale,
    byteBudget: 650_000,
    widgetHtml: `<bukva-hangman words="${words}"></bukva-hangman>`,
    steps: HANGMAN_STEPS,
  })),
  ...repeatPerLanguage({
    label: "Pupil's link",
    byteBudget: 650_000,
    route: PUPIL_ROUTE,
    steps: [{ selector: ".class-start input", submit: "Ana" }, ...HANGMAN_STEPS],
  }),
  ...repeatPerLanguage({ label: "Hangman", byteBudget: 750_000, route: "#/hangman", steps: HANGMAN_STEPS }),
  { label: "Word chain", locale: "en", byteBudget: 850_000, route: "#/chain", steps: buildChainSteps("London") },
  { label: "Word chain", locale: "ru", byteBudget: 850_000, route: "#/chain", steps: buildChainSteps("Москва") },
  ...repeatPerLanguage({ label: "Place names", byteBudget: 700_000, route: "#/names", steps: NAMES_STEPS }),
];

/**
 * Runs in the page, so that the latency of the automation protocol adds no time, and no bytes of background downloads.
 * @param {{ steps: Step[], timeoutMs: number }} script
 * @returns {Promise<{ endedAtMs: number, elapsedMs: number }>} Unix time, and the time since navigation
 */
async function runSteps({ steps, timeoutMs }) {
  const waitForFrame = () => new Promise(requestAnimationFrame);
  /** @type {Map<string, string | null>} */
  const previousTexts = new Map();
  /** @param {Step} step */
  function findElement({ selector, isChanged }) {
    const element = (document.querySelector("bukva-hangman")?.shadowRoot ?? document).querySelector(selector);
    if (!element?.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return undefined;
    return isChanged && element.textContent === previousTexts.get(selector) ? undefined : element;
  }
  for (const step of steps) {
    const deadline = performance.now() + timeoutMs;
    let element;
    do {
      if (performance.now() > deadline) throw new Error(`Timeout of ${timeoutMs} ms waiting for ${step.selector}`);
      await waitForFrame();
      element = findElement(step);
    } while (!element);
    previousTexts.set(step.selector, element.textContent);
    if (step.click && element instanceof HTMLElement) element.click();
    if (step.submit && element instanceof HTMLInputElement) {
      element.value = step.submit;
      element.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
      await waitForFrame();
      element.form?.requestSubmit();
    }
  }
  return { endedAtMs: Date.now(), elapsedMs: performance.now() };
}

/**
 * Serves a post with `widgetHtml` from another origin. Its own bytes are neither throttled nor counted.
 * @param {string} siteOrigin
 * @param {Visit} visit
 */
function startBlogServer(siteOrigin, { locale, widgetHtml }) {
  const html = `<!doctype html><html lang="${locale}"><meta charset="utf-8"><title>A post</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script type="module" src="${siteOrigin}/embed.js"></script><h1>A post</h1>${widgetHtml}</html>`;
  return startServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(html));
}

/**
 * Returns the bytes sent for each path, in order of first packet. A file that is downloaded twice is counted twice.
 * @param {import("./throttled-server.js").Packet[]} packets
 */
function sumBytesByFile(packets) {
  /** @type {Map<string, number>} */
  const byteCounts = new Map();
  for (const { path, byteCount } of packets) byteCounts.set(path, (byteCounts.get(path) ?? 0) + byteCount);
  return [...byteCounts].map(([path, byteCount]) => ({ path, byteCount }));
}

/**
 * Runs `visit` in a new browser with a phone's viewport and service workers allowed. Bytes are counted on the server,
 * so prefetches, the requests of workers and partial downloads are included.
 * @param {import("./throttled-server.js").CompressedSite} site
 * @param {Visit} visit
 * @returns {Promise<Measurement>}
 */
export async function measureFirstVisit(site, visit) {
  const browser = await chromium.launch(getChromiumLaunchOptions());
  const host = await startThrottledServer(site, SLOW_4G_LINK);
  const blog = visit.widgetHtml ? await startBlogServer(host.origin, visit) : undefined;
  try {
    const viewport = { width: 390, height: 720 };
    const page = await browser.newPage({ locale: visit.locale, viewport, serviceWorkers: "allow" });
    const script = JSON.stringify({ steps: visit.steps, timeoutMs: STEP_TIMEOUT_MS });
    await page.addInitScript(`globalThis.stepsPromise = (${runSteps})(${script})`);
    await page.goto(blog?.origin ?? `${host.origin}/${visit.route}`, { waitUntil: "commit" });
    /** @type {Awaited<ReturnType<typeof runSteps>>} */
    const { endedAtMs, elapsedMs } = await page.evaluate("stepsPromise");
    await page.evaluate(runSteps, { steps: visit.verificationSteps ?? [], timeoutMs: STEP_TIMEOUT_MS });
    const files = sumBytesByFile(host.sentPackets.filter(({ sentAtMs }) => sentAtMs <= endedAtMs));
    return { byteCount: files.reduce((sum, file) => sum + file.byteCount, 0), elapsedMs, files };
  } finally {
    await browser.close();
    host.close();
    blog?.close();
  }
}

/** @param {Visit} visit */
export const formatVisitName = ({ label, locale }) => `${label}, ${locale}`;

/** @param {Measurement} measurement */
export const formatFileList = ({ files }) =>
  files.map(({ path, byteCount }) => `${byteCount.toLocaleString("en").padStart(11)}  ${path}`).join("\n");
