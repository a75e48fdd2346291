// Replaces `#shell`, the page that shell.js fills, with the app, and preserves the focus, the menu and a tap in progress.

import { watchFirstLoad } from "./reveal.js";

/** On a touch screen, `click` follows `pointerup` in a later task. */
const CLICK_DELAY_MS = 100;

const shell = /** @type {HTMLElement} */ (document.getElementById("shell"));

/** Resolves at once, unless the home page is yet to be painted: a download must not delay that. */
export async function waitForHomePaint() {
  if (document.hidden || !shell.querySelector(".hero")) return;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** @param {unknown} error */
export function showFailure(error) {
  console.error(error);
  const message = shell.querySelector(".load-failure");
  message?.removeAttribute("hidden");
  message?.querySelector("button")?.addEventListener("click", () => location.reload());
}

/**
 * Returns the app's counterpart of `element`, a link or a button of the shell, or else the app's main element.
 * @param {HTMLElement} root
 * @param {Element} element
 */
function findCounterpart(root, element) {
  /** @param {Element} parent */
  const findSimilarElements = (parent) =>
    [...parent.querySelectorAll(element.localName)].filter((candidate) =>
      ["class", "href"].every((name) => candidate.getAttribute(name) === element.getAttribute(name)),
    );
  return findSimilarElements(root)[findSimilarElements(shell).indexOf(element)] ?? root.querySelector("main");
}

/**
 * Keeps the shell's placeholder over the app's view until that has content, or the user interacts with the page.
 * @param {HTMLElement} root
 * @param {Element} sizer
 */
function coverView(root, sizer) {
  const overlay = Object.assign(document.createElement("div"), { className: "bukva view-cover", ariaHidden: "true" });
  const { top, left, width } = sizer.getBoundingClientRect();
  Object.assign(overlay.style, { top: `${top + scrollY}px`, left: `${left + scrollX}px`, width: `${width}px` });
  overlay.append(sizer);
  root.after(overlay);
  const revealController = new AbortController();
  const { signal } = revealController;
  function revealView() {
    overlay.remove();
    revealController.abort();
  }
  for (const type of ["pointerdown", "keydown", "hashchange"]) addEventListener(type, revealView, { signal });
  watchFirstLoad(root, { onReveal: revealView, signal });
}

/** @param {HTMLElement} root */
function replaceShell(root) {
  const { activeElement } = document;
  const focusTarget = activeElement && shell.contains(activeElement) && findCounterpart(root, activeElement);
  const menuButton = root.querySelector(".menu-button");
  if (menuButton instanceof HTMLElement && shell.querySelector(".menu-button[aria-expanded=true]")) {
    menuButton.click();
    // The app renders later, but the menu's links must be focusable here.
    menuButton.ariaExpanded = "true";
  }
  const sizer = shell.querySelector(".sizer");
  if (sizer && root.querySelector(".view")) coverView(root, sizer);
  shell.removeAttribute("id");
  shell.remove();
  if (focusTarget instanceof HTMLElement) focusTarget.focus({ preventScroll: true });
}

/**
 * Replaces the shell once the app has rendered a page in `root`. While a pointer is pressed this waits, since replacing
 * the link under it would lose the click.
 * @param {HTMLElement} root
 */
export function replaceShellOnRender(root) {
  const replaceController = new AbortController();
  const { signal } = replaceController;
  let isPointerDown = false;
  let releaseTimer = 0;

  function replaceIfReady() {
    if (isPointerDown || signal.aborted || !root.querySelector("main")) return;
    observer.disconnect();
    replaceController.abort();
    replaceShell(root);
  }

  function onPointerDown() {
    clearTimeout(releaseTimer);
    isPointerDown = true;
  }

  function onPointerRelease() {
    releaseTimer = setTimeout(() => {
      isPointerDown = false;
      replaceIfReady();
    }, CLICK_DELAY_MS);
  }

  const observer = new MutationObserver(replaceIfReady);
  observer.observe(root, { subtree: true, childList: true });
  shell.addEventListener("pointerdown", onPointerDown, { signal });
  // A context menu or a dragged link ends a press without `pointerup`.
  for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"])
    addEventListener(type, onPointerRelease, { signal });
}
