/**
 * Attributes that are not widget settings: global HTML attributes, event handlers, and `theme`, which only CSS reads.
 */
const RESERVED_ATTRIBUTE_PATTERN = /^(class|style|id|title|hidden|slot|dir|role|tabindex|theme)$|^(data-|aria-|on)/;

/**
 * Whether `name` is a widget setting. Also prevents an untrusted query string from setting an event handler or a style.
 * @param {string} name
 */
export function isSetting(name) {
  return /^[a-z][a-z0-9-]*$/.test(name) && !RESERVED_ATTRIBUTE_PATTERN.test(name);
}
