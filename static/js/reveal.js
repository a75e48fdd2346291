// Decides when a mounted view replaces its placeholder.

const BUSY_SELECTOR = ".working, .waiting, [aria-busy=true], .chain-waiting:not(:has(.banner))";

/** One task may start another after a render, so a view is idle only if it stays so for this long. */
const IDLE_DEBOUNCE_MS = 30;
/** A view that is still busy is revealed after these delays, so that its progress and its Cancel button are usable. */
const PROGRESS_TIMEOUT_MS = 1000;
const SPINNER_TIMEOUT_MS = 8000;

/**
 * Watches the first load of the view in `root`.
 * @param {Element} root
 * @param {{ onReveal: () => void, onIdle?: () => void, signal: AbortSignal }} options `onReveal` is called when the view
 *   is idle or has been busy for too long, and may be called again. `onIdle` is called once, after it.
 */
export function watchFirstLoad(root, { onReveal, onIdle, signal }) {
  const spinnerTimer = setTimeout(onReveal, SPINNER_TIMEOUT_MS);
  let progressTimer = 0;
  let idleTimer = 0;

  function stopWatching() {
    observer.disconnect();
    for (const timer of [spinnerTimer, progressTimer, idleTimer]) clearTimeout(timer);
  }

  function finishLoad() {
    stopWatching();
    onReveal();
    onIdle?.();
  }

  function checkView() {
    clearTimeout(idleTimer);
    if (root.querySelector(".working progress")) progressTimer ||= setTimeout(onReveal, PROGRESS_TIMEOUT_MS);
    if (root.querySelector(".view *") && !root.querySelector(BUSY_SELECTOR)) {
      idleTimer = setTimeout(finishLoad, IDLE_DEBOUNCE_MS);
    }
  }

  const observer = new MutationObserver(checkView);
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  signal.addEventListener("abort", stopWatching);
  checkView();
}
