// The lock that lets the page, its workers and the service worker download a file only once.

/** Timeout for a download lock: a phone may freeze the tab that holds it. */
const LOCK_TIMEOUT_MS = 20_000;

/**
 * Runs `callback` under a Web Lock on `url`.
 * @template Result
 * @param {string} url
 * @param {() => Promise<Result>} callback
 */
export async function withDownloadLock(url, callback) {
  /** @type {Promise<Result> | undefined} */
  let resultPromise;
  try {
    await navigator.locks.request(url, { signal: AbortSignal.timeout(LOCK_TIMEOUT_MS) }, () => {
      resultPromise = callback();
      return resultPromise;
    });
  } catch {
    // If the lock request failed, `callback` runs below without the lock.
  }
  return resultPromise ?? callback();
}
