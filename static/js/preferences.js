// The language and the theme. They are in localStorage, since the scripts that run before the app read them.

import { accessLocalStorage } from "./local-storage.js";

/** @typedef {{ language?: string | null, theme?: string | null }} Preferences */

const PREFERENCES_KEY = "bukva:preferences";
/** Present once a game is stored. The home page then reserves a row for unfinished games. */
export const HAS_GAMES_KEY = "bukva-has-games";

/** @type {((preferences: Preferences) => void) | undefined} */
let onChange;

/** @returns {Preferences} */
export function readPreferences() {
  // Blocked or corrupt storage means no preference.
  return accessLocalStorage((storage) => JSON.parse(storage.getItem(PREFERENCES_KEY) ?? "{}").data) ?? {};
}

/** @param {Preferences} preferences */
export function writePreferences(preferences) {
  onChange?.(preferences);
  // With blocked or full storage, the preferences last until the page closes.
  accessLocalStorage((storage) => storage.setItem(PREFERENCES_KEY, JSON.stringify({ version: 1, data: preferences })));
}

/** @param {(preferences: Preferences) => void} callback receives each change by this tab or another */
export function watchPreferences(callback) {
  onChange = callback;
  addEventListener("storage", ({ key }) => key === PREFERENCES_KEY && callback(readPreferences()));
}
