// Imports the article titles of a wiki category. An import can stop after any batch and resume from there.

import { createError } from "./database.js";
import { extractTitle, getApiCandidates, queryApi } from "./wiki-api.js";
import { deleteDraft, loadDrafts, storeDraft } from "./wiki-draft.js";

const [ARTICLE_NAMESPACE, CATEGORY_NAMESPACE] = [0, 14];
const MAX_TITLES = 2_000_000;

/** @typedef {import("./wiki-api.js").RequestContext} RequestContext */
/** @typedef {import("./wiki-api.js").Page} Page */

/** @type {CategoryImport[]} Imports not yet saved as lists, newest first. They persist across route changes. */
let imports = [];
let onChange = () => {};

export const listImports = () => imports;

/** @param {Event} event */
const confirmUnload = (event) => event.preventDefault();

function reportChange() {
  // iOS shows no `beforeunload` prompt, so the page also warns that an import is not stored.
  if (imports.some((categoryImport) => categoryImport.isUnstored)) addEventListener("beforeunload", confirmUnload);
  else removeEventListener("beforeunload", confirmUnload);
  onChange();
}

/** Stops the running import, and removes imports with no articles. */
function stopImports() {
  for (const categoryImport of imports) categoryImport.stop();
  imports = imports.filter((categoryImport) => categoryImport.count > 0);
}

/**
 * Loads the imports stored by earlier sessions and other tabs, and calls `listener` whenever an import changes.
 * @param {() => void} listener
 * @returns {() => void} a function that unsubscribes and stops the running import
 */
export function watchImports(listener) {
  onChange = listener;
  loadDrafts().then((drafts) => {
    const newDrafts = drafts.filter(({ cursor }) => imports.every((categoryImport) => categoryImport.id !== cursor.id));
    imports = [...imports, ...newDrafts.map(CategoryImport.fromDraft)];
    reportChange();
  });
  return () => {
    if (onChange === listener) onChange = () => {};
    stopImports();
  };
}

export class CategoryImport {
  #wiki = "";
  #category = "";
  /** @type {import("./wiki-draft.js").ImportCursor} */
  #cursor = { id: Math.random(), api: "", depth: 0, queue: [], queued: new Set(), pagesSeen: 0, pagesExpected: 0 };
  /** @type {Map<string, number>} The length of each article. */
  #articles = new Map();
  #abortController = new AbortController();

  /** The current retry delay in seconds; 0 if the import is not waiting. */
  waitSeconds = 0;
  isRunning = false;
  /** Whether the latest write to IndexedDB failed. */
  isUnstored = false;
  /** @type {Error | undefined} The error that stopped the import; unset after cancellation. */
  failure;

  /**
   * @param {string} wiki a language code or a URL
   * @param {string} category a name, or the URL of its page, which overrides `wiki`
   * @param {number} depth the maximum subcategory depth
   */
  constructor(wiki, category, depth) {
    this.#wiki = wiki.trim();
    this.#category = category.trim();
    this.#cursor.depth = depth;
  }

  /** @param {import("./wiki-draft.js").Draft} draft */
  static fromDraft({ cursor, articles }) {
    const categoryImport = new CategoryImport("", "", 0);
    categoryImport.#cursor = cursor;
    categoryImport.#articles = articles;
    return categoryImport;
  }

  get id() {
    return this.#cursor.id;
  }

  get isFinished() {
    return this.count > 0 && this.#cursor.queue.length === 0;
  }

  get count() {
    return this.#articles.size;
  }

  /** Progress from 0 to 1, relative to the page count of the categories discovered so far. */
  get fraction() {
    return Math.min(this.#cursor.pagesSeen / Math.max(this.#cursor.pagesExpected, 1), 1);
  }

  /** The category's name, without its namespace. */
  get name() {
    const [rootTitle = this.#category] = this.#cursor.queued;
    return rootTitle.slice(rootTitle.indexOf(":") + 1);
  }

  /**
   * Returns one title per line, sorted by descending article length as a proxy for popularity.
   * @param {boolean} truncatesAtComma
   */
  formatTitles(truncatesAtComma) {
    const sortedArticles = [...this.#articles].sort((a, b) => b[1] - a[1]);
    return sortedArticles.map(([title]) => (truncatesAtComma ? title.replace(/, .*/, "") : title)).join("\n");
  }

  stop() {
    this.#abortController.abort();
  }

  discard() {
    imports = imports.filter((otherImport) => otherImport !== this);
    if (this.count > 0) deleteDraft(this.id);
    reportChange();
  }

  /** Undoes `discard`. */
  async undoDiscard() {
    imports = [this, ...imports.filter((otherImport) => otherImport.id !== this.id)];
    await this.#storeBatch([]);
    reportChange();
  }

  /** @param {import("./wiki-draft.js").Articles} batch */
  async #storeBatch(batch) {
    if (this.count > 0)
      this.isUnstored = !(await storeDraft({ cursor: this.#cursor, articles: this.#articles }, batch));
  }

  /**
   * Starts or resumes.
   * @returns {Promise<boolean>} whether it has finished
   */
  async run() {
    if (this.isRunning) return false;
    stopImports();
    if (!imports.includes(this)) imports = [this, ...imports];
    this.#abortController = new AbortController();
    this.waitSeconds = 0;
    this.failure = undefined;
    this.isRunning = true;
    reportChange();
    const { signal } = this.#abortController;
    try {
      await this.#readAllBatches(signal);
    } catch (error) {
      if (!signal.aborted) this.failure = /** @type {Error} */ (error);
    }
    this.isRunning = false;
    reportChange();
    return this.isFinished;
  }

  /** @param {AbortSignal} signal */
  async #readAllBatches(signal) {
    const onWait = (/** @type {number} */ seconds) => {
      signal.throwIfAborted();
      this.waitSeconds = seconds;
      reportChange();
    };
    if (!this.#cursor.api) await this.#resolveCategory({ signal, onWait });
    while (await this.#readBatch({ signal, onWait })) reportChange();
    if (this.count === 0) throw createError("no-articles", this.name);
  }

  /**
   * Resolves the API URL and the category. Queries the name with and without "Category:", since that prefix is
   * localized.
   * @param {RequestContext} requestContext
   */
  async #resolveCategory(requestContext) {
    const isUrl = /^https?:\/\//i.test(this.#category);
    const name = isUrl ? extractTitle(this.#category) : this.#category;
    const candidates = getApiCandidates(isUrl ? this.#category : this.#wiki);
    if (name.includes("|")) throw createError("no-category", name);
    const parameters = { prop: "categoryinfo", titles: `${name}|Category:${name}`, redirects: "1" };
    for (const api of candidates) {
      // In a cross-origin request, a wrong API URL is indistinguishable from a network error.
      const isLast = api === candidates.at(-1);
      const apiResponse = await queryApi(api, parameters, requestContext, isLast ? undefined : 1).catch((error) => {
        if (isLast || !["bad-wiki", "wiki-unreachable"].includes(error.name)) throw error;
      });
      if (!apiResponse) continue;
      const category = apiResponse.query?.pages?.find(
        (page) => page.ns === CATEGORY_NAMESPACE && page.categoryinfo?.size,
      );
      if (!category) throw createError("no-category", name);
      this.#cursor.api = api;
      return this.#enqueueCategory(category, 0);
    }
  }

  /**
   * @param {Page} category
   * @param {number} depth
   */
  #enqueueCategory({ title, categoryinfo }, depth) {
    if (depth > this.#cursor.depth || this.#cursor.queued.has(title)) return;
    this.#cursor.queued.add(title);
    this.#cursor.queue.push({ title, depth, next: {} });
    this.#cursor.pagesExpected += categoryinfo?.pages ?? 0;
  }

  /**
   * @param {RequestContext} requestContext
   * @returns {Promise<boolean>} whether there was a batch to read
   */
  async #readBatch(requestContext) {
    const [category] = this.#cursor.queue;
    if (!category) return false;
    if (this.count >= MAX_TITLES) throw createError("too-many-titles");
    const parameters = {
      generator: "categorymembers",
      gcmtitle: category.title,
      gcmtype: category.depth < this.#cursor.depth ? "page|subcat" : "page",
      gcmlimit: "max",
      prop: "info|categoryinfo",
    };
    const apiResponse = await queryApi(this.#cursor.api, { ...category.next, ...parameters }, requestContext).catch(
      (error) => {
        // The continuation token has expired, so resuming restarts this category.
        if (error.code === "badcontinue") category.next = {};
        // The API has responded before, so this is a transient response, such as from a proxy or a captive portal.
        throw error.name === "bad-wiki" ? createError("wiki-garbled", error.message) : error;
      },
    );
    requestContext.signal.throwIfAborted();
    /** @type {import("./wiki-draft.js").Articles} */
    const batch = [];
    for (const page of apiResponse.query?.pages ?? []) {
      if (page.ns === CATEGORY_NAMESPACE) this.#enqueueCategory(page, category.depth + 1);
      else this.#cursor.pagesSeen += 1;
      if (page.ns === ARTICLE_NAMESPACE && !page.redirect && !this.#articles.has(page.title)) {
        this.#articles.set(page.title, page.length ?? 0);
        batch.push([page.title, page.length ?? 0]);
      }
    }
    const isTokenRepeated = JSON.stringify(apiResponse.continue) === JSON.stringify(category.next);
    // A batch may be empty and still not the last.
    if (!apiResponse.continue) this.#cursor.queue.shift();
    else category.next = apiResponse.continue;
    await this.#storeBatch(batch);
    if (isTokenRepeated) throw createError("wiki-refused", "continue");
    return true;
  }
}
