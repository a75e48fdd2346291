// Replaces a widget's placeholder with its view, without changing the widget's height.

import { watchFirstLoad } from "./reveal.js";

/** A view that is shorter than its placeholder by up to this many pixels is padded. Beyond that, the widget shrinks. */
const MAX_PADDING = 160;

/**
 * Adds `root` to `shadow`, hidden behind the placeholder until its view has content.
 * @param {ShadowRoot} shadow
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted on unmount
 */
export function attachBehindPlaceholder(shadow, root, signal) {
  const placeholder = shadow.querySelector(".placeholder");
  // A cached embed.js of an earlier release has no placeholder.
  if (!placeholder) return shadow.replaceChildren(root);
  root.classList.add("covered", "reserved");
  // At its final position: if the view moved when revealed, scroll anchoring would scroll the page after it.
  placeholder.before(root);

  function revealView() {
    placeholder?.remove();
    root.classList.remove("covered");
  }

  function limitPadding() {
    if (!root.classList.contains("reserved")) return;
    const reservedHeight = root.offsetHeight;
    root.classList.remove("reserved");
    root.classList.toggle("reserved", reservedHeight - root.offsetHeight <= MAX_PADDING);
  }

  watchFirstLoad(root, { onReveal: revealView, onIdle: limitPadding, signal });
}

/**
 * Lets the widget take the height of its content, since the reserved height was predicted for other settings.
 * @param {HTMLElement} root
 */
export function releaseReservedHeight(root) {
  root.classList.remove("reserved");
}
