// Mounts a view in a custom element, and synchronizes it with the element's attributes.

import { prepareWidget, Widget } from "bukva:app-wasm";
import { enableDownloadCache, getSiteUrl } from "./download.js";
import { startInstance } from "./instance.js";
import { compileMainModule, compileSplit, prefetchGame } from "./modules.js";
import { isSetting } from "./settings.js";
import { ignoreDoubleTaps } from "./taps.js";
import { attachBehindPlaceholder, releaseReservedHeight } from "./widget-layout.js";

const IDLE_POLL_INTERVAL_MS = 300;

const styles = new CSSStyleSheet();
styles.replaceSync(STYLES);

/** @param {HTMLElement} element the first widget, which a cached embed.js of an earlier release does not pass */
export async function prepare(element = document.documentElement) {
  if (document.documentElement.dataset.bukvaSite === getSiteUrl()) enableDownloadCache();
  const modulePromise = compileMainModule();
  prefetchGame(element.localName.replace("bukva-", ""), element.getAttribute("mode") ?? "");
  await startInstance(await modulePromise, compileSplit);
  await prepareWidget(serializeSettings(element));
}

/** @param {HTMLElement} element */
function serializeSettings(element) {
  const settings = new URLSearchParams();
  for (const { name, value } of element.attributes) {
    if (isSetting(name)) settings.set(name, value);
  }
  const language = element.closest("[lang]")?.getAttribute("lang");
  if (language) settings.set("lang", language);
  // Resolve `src` here: the worker has no access to the page's base URL.
  const source = settings.get("src");
  if (source && URL.canParse(source, document.baseURI)) settings.set("src", new URL(source, document.baseURI).href);
  return settings.toString();
}

/**
 * Stops character keys from propagating: the host page sees the retargeted event, and would treat typing as shortcuts.
 * @param {Event} event
 */
function stopTypingPropagation(event) {
  if (event instanceof KeyboardEvent && event.key.length === 1) event.stopPropagation();
}

/**
 * @param {HTMLElement} element
 * @param {ShadowRoot} shadow
 * @returns {() => void} a function that unmounts the view and cancels its tasks
 */
export function mount(element, shadow) {
  const unmountController = new AbortController();
  const { signal } = unmountController;
  const root = document.createElement("div");
  root.className = "bukva";
  // A click anywhere in the widget gives it keyboard focus.
  root.tabIndex = -1;
  for (const type of ["keydown", "keyup", "keypress"]) root.addEventListener(type, stopTypingPropagation, { signal });
  ignoreDoubleTaps(shadow, signal);
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, styles];
  attachBehindPlaceholder(shadow, root, signal);

  /** @type {(name: string, detail?: unknown) => void} */
  const dispatchWidgetEvent = (name, detail) => {
    // Deferred by a microtask, so that a listener may modify or remove the widget.
    queueMicrotask(() =>
      element.dispatchEvent(new CustomEvent(`bukva-${name}`, { bubbles: true, composed: true, detail })),
    );
  };
  const widget = new Widget(
    root,
    element.localName.replace("bukva-", ""),
    serializeSettings(element),
    dispatchWidgetEvent,
  );
  const observer = new MutationObserver((mutations) => {
    if (mutations.some(({ attributeName }) => isSetting(String(attributeName)))) releaseReservedHeight(root);
    widget.update(serializeSettings(element));
  });
  observer.observe(element, { attributes: true });
  dispatchWidgetEvent("ready");

  return () => {
    unmountController.abort();
    observer.disconnect();
    widget.destroy();
    shadow.replaceChildren();
  };
}

/**
 * Resolves once the widget in `shadow` has no running task, so that starting the next widget does not slow it down.
 * A cached embed.js of an earlier release imports it by this name.
 * @param {ShadowRoot} shadow
 */
export async function untilIdle(shadow) {
  do await new Promise((resolve) => setTimeout(resolve, IDLE_POLL_INTERVAL_MS));
  while (shadow.querySelector(".working"));
}
