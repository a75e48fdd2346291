// Message channel between the page's `Engine` and one worker.

import { isDownloadCacheEnabled } from "./download.js";
import { compileMainModule, compileSplit } from "./modules.js";

/** Each worker holds its own copy of a dictionary, so this bounds memory use on phones. */
const MAX_WORKERS = 4;

/**
 * A worker that has not started within this time is replaced, once. In Chromium, the request for its script may never
 * complete if a new service worker takes control at the same time.
 */
const START_TIMEOUT_MS = 5000;

const scriptUrl = new URL(WORKER_SCRIPT, import.meta.url);

let isWorkerBlocked = false;

export function getPoolSize() {
  return Math.min(navigator.hardwareConcurrency || 1, MAX_WORKERS);
}

export function areWorkersBlocked() {
  return isWorkerBlocked;
}

/**
 * Replies to a worker's request for the compiled packs of a split.
 * @param {Worker} worker
 * @param {{ splitRequestId: number, split: string }} request
 */
async function sendSplit(worker, { splitRequestId, split }) {
  try {
    worker.postMessage({ splitRequestId, packs: await compileSplit(split) });
  } catch (error) {
    worker.postMessage({ splitRequestId, error });
  }
}

/** @param {URL} url */
function spawnWorker(url) {
  if (url.origin === self.origin) return new Worker(url, { type: "module" });
  // A worker's script must be same-origin, so a blob script imports the cross-origin one.
  const stubUrl = URL.createObjectURL(new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" }));
  try {
    return new Worker(stubUrl, { type: "module" });
  } finally {
    URL.revokeObjectURL(stubUrl);
  }
}

export class Channel {
  /** @type {Worker | undefined} */
  #worker;
  #isClosed = false;
  /** @type {Promise<((message: unknown) => void) | void>} */
  #senderPromise;

  /**
   * @param {(message: unknown) => void} onMessage
   * @param {(cause: unknown) => void} onFailure receives an Error if the engine failed to load, or a string if it crashed
   */
  constructor(onMessage, onFailure) {
    /** @param {(value: unknown) => void} callback */
    const guardCallback = (callback) => (/** @type {unknown} */ value) => {
      if (!this.#isClosed) callback(value);
    };
    this.#senderPromise = this.#openConnection(guardCallback(onMessage), guardCallback(onFailure)).catch(
      guardCallback(onFailure),
    );
  }

  /** @param {unknown} message */
  postMessage(message) {
    this.#senderPromise.then((send) => send?.(message));
  }

  close() {
    this.#isClosed = true;
    this.#worker?.terminate();
  }

  /**
   * @param {(message: unknown) => void} onMessage
   * @param {(cause: unknown) => void} onFailure
   */
  async #openConnection(onMessage, onFailure) {
    const startMessage = { module: await compileMainModule(), isCacheEnabled: isDownloadCacheEnabled() };
    if (this.#isClosed) return;
    const worker = isWorkerBlocked ? undefined : await this.#startWorker(startMessage).catch(() => undefined);
    if (worker) {
      worker.onmessage = ({ data }) => (data.splitRequestId ? sendSplit(worker, data) : onMessage(data));
      worker.onerror = (event) => onFailure(event.message || "worker");
      return (/** @type {unknown} */ message) => worker.postMessage(message);
    }
    /** @type {typeof import("./worker.js")} */
    const { startServer } = await import(scriptUrl.href);
    // The script loaded, so the worker was blocked and the network did not fail.
    isWorkerBlocked = true;
    return startServer(startMessage, onMessage, compileSplit);
  }

  /**
   * Resolves on the worker's first message. A blocked worker reports failure only through its `error` event.
   * @param {import("./worker.js").StartMessage} startMessage
   * @param {boolean} [canRetry]
   * @returns {Promise<Worker>}
   */
  #startWorker(startMessage, canRetry = true) {
    let retryTimer = 0;
    /** @type {Promise<Worker>} */
    const workerPromise = new Promise((resolve, reject) => {
      // The query keeps a retry from waiting in the HTTP cache for the first request.
      const worker = spawnWorker(canRetry ? scriptUrl : new URL("?retry", scriptUrl));
      this.#worker = worker;
      worker.onmessage = () => resolve(worker);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        reject(event);
      };
      worker.postMessage(startMessage);
      const replaceWorker = () => {
        worker.terminate();
        if (!this.#isClosed) resolve(this.#startWorker(startMessage, false));
      };
      if (canRetry) retryTimer = setTimeout(replaceWorker, START_TIMEOUT_MS);
    });
    return workerPromise.finally(() => clearTimeout(retryTimer));
  }
}
