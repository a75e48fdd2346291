/**
 * Whether the pack `fileName` is a language of a class's screens. As with a list, the page caches it on first use, and
 * the service worker does not precache it.
 * @param {string} fileName
 */
export const isOnDemandPack = (fileName) => /^split_locale_(de|fr|es)\./.test(fileName);
