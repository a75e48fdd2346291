// Predicts a widget's height from its settings. tools/widget-heights.js measures the table.

import { heights, minWidths, unit } from "./widget-heights.json";

/**
 * @typedef {(name: string) => string | null} SettingGetter
 * @typedef {[number, number][]} HeightSteps pairs of minimum width and height in pixels, by ascending width
 */

/** @type {Record<string, number[][] | undefined>} By game and variant: an English and a Russian row, or one for both. */
const HEIGHT_ROWS = heights;

/** Typical heights of a single chart, with and without its text, and of a view that the table lacks. */
const DEFAULT_HEIGHT = 640;
const BARE_CHART_HEIGHT = 420;

const DEFAULT_NAME_COUNT = 12;
const NAME_ROW_HEIGHT = 65.3;
const NAME_COLUMN_WIDTH = 336;

/** The width of a post's column on a typical phone. */
const PHONE_WIDTH = 358;

/**
 * Returns the height that `count` names add to that of the default batch.
 * @param {number} count
 * @param {number} width
 */
function computeExtraNamesHeight(count, width) {
  const columnCount = Math.floor(width / NAME_COLUMN_WIDTH) || 1;
  return (Math.ceil(count / columnCount) - DEFAULT_NAME_COUNT / columnCount) * NAME_ROW_HEIGHT;
}

/**
 * @param {string} game
 * @param {SettingGetter} getSetting
 * @param {boolean} isRussian
 * @returns {HeightSteps}
 */
export function predictHeights(game, getSetting, isRussian) {
  const mode = getSetting("mode") || (game === "names" ? "generate" : "play");
  if (mode === "explore" && getSetting("chart"))
    return [[0, getSetting("bare") === null ? DEFAULT_HEIGHT : BARE_CHART_HEIGHT]];
  const variant = mode === "play" && (["words", "src", "challenge"].some(getSetting) ? "words" : getSetting("game"));
  const row = (HEIGHT_ROWS[`${game} ${variant}`] ?? HEIGHT_ROWS[`${game} ${mode}`])?.at(isRussian ? -1 : 0);
  if (!row) return [[0, DEFAULT_HEIGHT]];
  const nameCount = (mode === "generate" && Number(getSetting("count"))) || DEFAULT_NAME_COUNT;
  return minWidths.map((width, index) => [
    width,
    Number(row[index]) * unit + computeExtraNamesHeight(nameCount, width),
  ]);
}

/**
 * Returns the height that a snippet reserves until embed.js runs. It is the height on a phone, where a jump is largest
 * relative to the screen.
 * @param {string} game
 * @param {string} query the widget's attributes
 */
export function predictPhoneHeight(game, query) {
  const settings = new URLSearchParams(query);
  const isRussian = (settings.get("lang") ?? document.documentElement.lang) === "ru";
  const steps = predictHeights(game, (name) => settings.get(name), isRussian);
  return Math.round(Number(steps.findLast(([width]) => width <= PHONE_WIDTH)?.[1]));
}
