// A render-blocking script that fills `#shell`, the page that is shown until the app starts: the prerendered home page
// in the user's language, or a placeholder for any other route.

import { accessLocalStorage } from "./local-storage.js";
import { createPlaceholder } from "./placeholder.js";
import { HAS_GAMES_KEY, readPreferences } from "./preferences.js";
import { predictHeights } from "./widget-size.js";

/** The modes that the app shows without its header. */
const BARE_MODES = ["pupil"];

const { documentElement } = document;
const preferences = readPreferences();

/**
 * On a game's static page, opens that game's route. A shared link moves to the site root and keeps the user's language.
 * @param {HTMLElement} root
 */
function redirectFromStaticPage(root) {
  const { route, language } = root.dataset;
  if (language && /[?&]v=/.test(location.hash)) {
    delete root.dataset.language;
    history.replaceState(null, "", `./${location.hash}`);
  } else if (route && !location.hash) {
    history.replaceState(null, "", route);
  }
}

/**
 * Selects the home page's template as the app selects its language: the preference, the static page's, the browser's.
 * @param {HTMLElement} root
 */
function selectTemplate(root) {
  const templates = [...document.querySelectorAll("template")];
  const tags = [preferences.language ?? root.dataset.language, ...navigator.languages, "en"];
  const matches = tags.flatMap((tag) =>
    templates.filter(({ lang }) => lang === `${tag}`.toLowerCase().split(/[-_]/)[0]),
  );
  return /** @type {HTMLTemplateElement} */ (matches[0]);
}

/**
 * @param {HTMLElement} shell
 * @param {HTMLTemplateElement} template
 */
function renderRoute(shell, template) {
  const [, page, mode = "", query] = /^[#/]*([^/?#]*)\/*([^/?#]*)[^?]*(.*)/.exec(location.hash) ?? [];
  const content = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  if (page) {
    const settings = new URLSearchParams(query);
    settings.set("mode", mode);
    const isRussian = template.lang === "ru";
    const heightSteps = predictHeights(page, (name) => settings.get(name), isRussian);
    const { sizer, styles } = createPlaceholder(heightSteps, isRussian);
    document.adoptedStyleSheets = [styles];
    content.querySelector("main")?.replaceChildren(sizer);
    content.querySelector("footer")?.remove();
    if (BARE_MODES.includes(mode)) content.querySelector("header")?.remove();
  } else if (template.title) {
    document.title = template.title;
  }
  const failureMessage = shell.querySelector(".load-failure");
  if (failureMessage) content.querySelector("main")?.before(failureMessage);
  shell.replaceChildren(content);
}

/**
 * Operates the skip button and the menu.
 * @param {HTMLElement} shell
 * @param {MouseEvent | KeyboardEvent} event
 */
function handleHeaderEvent(shell, event) {
  const menuButton = shell.querySelector(".menu-button");
  if (event instanceof KeyboardEvent) {
    if (event.key === "Escape" && menuButton instanceof HTMLElement && menuButton.ariaExpanded === "true") {
      menuButton.click();
      menuButton.focus();
    }
  } else if (menuButton && event.target === menuButton) {
    menuButton.ariaExpanded = String(menuButton.ariaExpanded !== "true");
  } else if (event.target === shell.querySelector(".skip")) {
    shell.querySelector("main")?.focus();
  }
}

function startShell() {
  documentElement.classList.remove("parsing");
  const shell = /** @type {HTMLElement} */ (document.getElementById("shell"));
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  redirectFromStaticPage(root);
  const template = selectTemplate(root);
  documentElement.lang = template.lang;
  renderRoute(shell, template);
  shell.onclick = shell.onkeydown = (/** @type {MouseEvent | KeyboardEvent} */ event) =>
    handleHeaderEvent(shell, event);
  addEventListener("hashchange", () => {
    // handover.js removes the id when the app takes over.
    if (!shell.id) return;
    renderRoute(shell, template);
    shell.querySelector("main")?.focus();
    scrollTo(0, 0);
  });
}

documentElement.dataset.theme = preferences.theme ?? "auto";
documentElement.classList.toggle("has-saved-games", accessLocalStorage((storage) => HAS_GAMES_KEY in storage) ?? false);
// The markup for browsers without JavaScript must not be painted. The event precedes the app's deferred script.
documentElement.classList.add("parsing");
document.addEventListener("readystatechange", startShell, { once: true });
