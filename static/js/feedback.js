// The preference for sound and vibration. cues.js, which produces both, is downloaded only while it is on.

import { getAssetUrl, isDownloadCacheEnabled } from "./download.js";
import { accessLocalStorage } from "./local-storage.js";

const FEEDBACK_KEY = "bukva-feedback";

/** Dispatches `change` when the preference may have changed, in this tab or another. */
const changeTarget = new EventTarget();
/** @type {boolean | undefined} `undefined` until the stored value is read. */
let isEnabled;

/**
 * Does nothing in a widget, which must not access the host page's storage. The preference then lasts until the page
 * closes, as it does with blocked storage.
 * @template T
 * @param {(storage: Storage) => T} callback
 */
const accessStorage = (callback) => (isDownloadCacheEnabled() ? accessLocalStorage(callback) : undefined);

/** @returns {Promise<typeof import("./cues.js") | undefined>} `undefined` if the download fails */
const loadCues = () => import(getAssetUrl("cues.js")).catch(() => undefined);

/** @param {boolean | undefined} value */
function applyPreference(value) {
  isEnabled = value;
  changeTarget.dispatchEvent(new Event("change"));
}

export const getFeedbackTarget = () => changeTarget;

export function isFeedbackEnabled() {
  if (isEnabled === undefined) {
    isEnabled = Boolean(accessStorage((storage) => storage.getItem(FEEDBACK_KEY)));
    if (isEnabled) loadCues();
  }
  return isEnabled;
}

/** Inverts the preference, and confirms switching it on with a cue. */
export function toggleFeedback() {
  applyPreference(!isFeedbackEnabled());
  accessStorage((storage) => (isEnabled ? storage.setItem(FEEDBACK_KEY, "1") : storage.removeItem(FEEDBACK_KEY)));
  playCue(0);
}

/** @param {number} cueIndex the discriminant of `ui::Cue` */
export function playCue(cueIndex) {
  if (isFeedbackEnabled()) loadCues().then((cues) => cues?.playCue(cueIndex));
}

addEventListener(
  "storage",
  ({ key }) => key === FEEDBACK_KEY && isDownloadCacheEnabled() && applyPreference(undefined),
);
