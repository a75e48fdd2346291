// The embedding script. Defines the custom elements, and lazily loads the widget code when one nears the viewport.

import { GAMES } from "./games.js";
import { createPlaceholder } from "./placeholder.js";
import { predictHeights } from "./widget-size.js";

/** @typedef {typeof import("./widgets.js")} Widgets */

/** A cached copy of this script, possibly from an earlier release, imports this export from the current copy. */
export const widgetsUrl = new URL(WIDGETS_SCRIPT, import.meta.url).href;

/** @type {Promise<Widgets> | undefined} */
let widgetsPromise;

/**
 * @param {string} url
 * @param {HTMLElement} element the first widget
 */
async function loadWidgets(url, element) {
  /** @type {Widgets} */
  const widgets = await import(url);
  await widgets.prepare(element);
  return widgets;
}

/**
 * Loads the current release, which may have replaced this script's. A cache-busting query bypasses caches and failed
 * imports.
 * @param {HTMLElement} element
 */
async function loadLatestWidgets(element) {
  const cacheBuster = `?${Date.now()}`;
  const latestModule = await import(new URL(cacheBuster, import.meta.url).href);
  return loadWidgets(latestModule.widgetsUrl + cacheBuster, element);
}

const viewportObserver = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (isIntersecting) /** @type {BukvaElement} */ (target).load();
    }
  },
  { rootMargin: "600px" },
);

/** @type {Set<BukvaElement>} */
const pendingElements = new Set();

class BukvaElement extends HTMLElement {
  #shadow = this.attachShadow({ mode: "open" });
  /** @type {(() => void) | undefined} */
  #unmount;

  connectedCallback() {
    if (this.#unmount) return;
    this.#showPlaceholder();
    viewportObserver.observe(this);
    pendingElements.add(this);
  }

  disconnectedCallback() {
    // Deferred by a microtask: an element that is only moved is reconnected by then, and keeps its state.
    queueMicrotask(() => {
      if (this.isConnected) return;
      viewportObserver.unobserve(this);
      pendingElements.delete(this);
      this.#unmount?.();
      this.#unmount = undefined;
    });
  }

  /** Starts the widget now, without waiting for it to near the viewport. */
  async load() {
    viewportObserver.unobserve(this);
    pendingElements.delete(this);
    try {
      widgetsPromise ??= loadWidgets(widgetsUrl, this).catch(() => loadLatestWidgets(this));
      const { mount, untilIdle } = await widgetsPromise;
      if (this.isConnected) this.#unmount ??= mount(this, this.#shadow);
      // Printing does not wait for scripts, so once the code is loaded the pending widgets start too, sequentially.
      untilIdle(this.#shadow).then(() => [...pendingElements][0]?.load());
    } catch (error) {
      widgetsPromise = undefined;
      this.#showRetryButton();
      this.dispatchEvent(
        new CustomEvent("bukva-error", { bubbles: true, composed: true, detail: { message: String(error) } }),
      );
    }
  }

  get #isRussian() {
    return /^ru\b/i.test(this.closest("[lang]")?.getAttribute("lang") ?? navigator.language);
  }

  #showPlaceholder() {
    const isRussian = this.#isRussian;
    const heightSteps =
      this.dataset.heights
        ?.match(/\d+:\d+/g)
        ?.map((pair) => /** @type {[number, number]} */ (pair.split(":").map(Number))) ??
      predictHeights(this.localName.replace("bukva-", ""), (name) => this.getAttribute(name), isRussian);
    const { sizer, styles } = createPlaceholder(heightSteps, isRussian);
    this.#shadow.adoptedStyleSheets = [styles];
    this.#shadow.replaceChildren(sizer);
  }

  #showRetryButton() {
    const isRussian = this.#isRussian;
    const button = document.createElement("button");
    button.textContent = isRussian ? "Повторить" : "Try again";
    button.onclick = () => {
      this.#showPlaceholder();
      this.load();
    };
    const message = document.createElement("p");
    message.append(isRussian ? "Игра не загрузилась. " : "The game could not be loaded. ", button);
    this.#shadow.replaceChildren(message);
  }
}

/** Re-dispatches the events of widget iframes, and resizes those with `data-auto-height` to their content. */
function watchFrames() {
  const getWidgetFrames = () =>
    [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(framePageUrl));
  const framePageUrl = new URL("embed.html", import.meta.url).href;
  addEventListener("message", ({ source, origin, data }) => {
    const frame = getWidgetFrames().find(({ contentWindow }) => contentWindow === source);
    if (!frame || !framePageUrl.startsWith(`${origin}/`)) return;
    if (data.type === "bukva-resize" && frame.hasAttribute("data-auto-height")) frame.height = data.detail.height;
    frame.dispatchEvent(new CustomEvent(data.type, { bubbles: true, detail: data.detail }));
  });
  for (const frame of getWidgetFrames()) frame.contentWindow?.postMessage("bukva-measure", "*");
}

if (!customElements.get("bukva-chain")) {
  for (const game of GAMES) {
    customElements.define(`bukva-${game}`, class extends BukvaElement {});
  }
  watchFrames();
  const loadPendingElements = () => {
    for (const element of pendingElements) element.load();
  };
  addEventListener("beforeprint", loadPendingElements);
  matchMedia("print").addEventListener("change", loadPendingElements);
}
