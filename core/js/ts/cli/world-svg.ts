// Draws a world as a standalone SVG map, in the colours of the site's export.

import type { World, WorldPlace } from "../node.js";
import { escapeControlCharacters } from "./terminal.js";

const MAP_WIDTH = 900;
const MAP_HEIGHT = 600;
const WATER = "#d9e5e6";
const GROUND = "#faf3e1";
const INK = "#4a4237";

/** The fill, the stroke and the stroke's width of each layer. */
const LAYER_STYLES: Record<string, [string, string, number]> = {
  water: [WATER, "none", 0],
  shallows: ["none", "#c9dadd", 22],
  ground: [GROUND, INK, 1.6],
  "realm-0": ["#f6e3b4", INK, 0.6],
  "realm-1": ["#dde8c4", INK, 0.6],
  "realm-2": ["#f5d6cb", INK, 0.6],
  "realm-3": ["#e3d9ea", INK, 0.6],
  "realm-4": ["#e6dcc8", INK, 0.6],
  borders: ["none", "#8a3a2a", 1.8],
  forests: ["#d5dfbc", "#6f8459", 1],
  roads: ["none", "#a5593f", 1.2],
  rivers: ["#5b8ca6", "none", 0],
  lakes: [WATER, "#5b8ca6", 1.4],
  peaks: [GROUND, INK, 1.3],
  slopes: ["#b9ad96", "none", 0],
};

/** In descending order of priority. A feature with a `radius` has a marker. */
const LABEL_STYLES = [
  { feature: "capital", fontSize: 10, radius: 3.5, attributes: 'fill="#211d18" font-weight="bold"' },
  { feature: "realm", fontSize: 14, radius: 0, attributes: 'fill="#8a3a2a" font-weight="bold"' },
  { feature: "town", fontSize: 8, radius: 2, attributes: 'fill="#211d18"' },
  { feature: "sea", fontSize: 12, radius: 0, attributes: 'fill="#2c5f7c" font-style="italic"' },
  { feature: "mountains", fontSize: 8, radius: 0, attributes: 'fill="#6b4a1e" font-style="italic"' },
  { feature: "lake", fontSize: 8, radius: 0, attributes: 'fill="#2c5f7c" font-style="italic"' },
  { feature: "river", fontSize: 8, radius: 0, attributes: 'fill="#2c5f7c" font-style="italic"' },
];

/** The directions from a place to its label, in order of preference. */
const LABEL_DIRECTIONS = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** A rectangle, by its centre and its size. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function computeOverlapArea(left: Box, right: Box): number {
  const width = (left.width + right.width) / 2 - Math.abs(left.x - right.x);
  const height = (left.height + right.height) / 2 - Math.abs(left.y - right.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Returns the box beside `place`, within the map, that overlaps `occupiedBoxes` least. */
function positionLabel(place: WorldPlace, fontSize: number, radius: number, occupiedBoxes: Box[]): Box {
  const width = 0.62 * fontSize * place.name.replace(/[\u2e80-\ud7af]/g, "..").length;
  const height = 1.2 * fontSize;
  const clampCentre = (centre: number, size: number, limit: number) =>
    Math.max(size / 2, Math.min(centre, limit - size / 2));
  const boxes = LABEL_DIRECTIONS.slice(radius > 0 ? 1 : 0).map(([dx, dy]) => ({
    x: clampCentre(place.x + dx * (radius + 1.5 + width / 2), width, MAP_WIDTH),
    y: clampCentre(place.y + dy * (radius + 1.5 + height / 2), height, MAP_HEIGHT),
    width,
    height,
  }));
  const costs = boxes.map((box) => occupiedBoxes.reduce((area, other) => area + computeOverlapArea(box, other), 0));
  return boxes[costs.indexOf(Math.min(...costs))] as Box;
}

function escapeMarkup(text: string): string {
  return escapeControlCharacters(text).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Returns the lines of the file. */
export function formatWorldSvg({ layers, places }: World): string[] {
  const labels = LABEL_STYLES.flatMap((style) =>
    places.filter(({ feature }) => feature === style.feature).map((place) => ({ place, ...style })),
  );
  const markers = labels.filter(({ radius }) => radius > 0);
  const occupiedBoxes: Box[] = markers.map(({ place, radius }) => ({
    ...place,
    width: 2 * radius,
    height: 2 * radius,
  }));
  const texts = labels.map(({ place, fontSize, radius, attributes }) => {
    const box = positionLabel(place, fontSize, radius, occupiedBoxes);
    occupiedBoxes.push(box);
    // The width is an estimate, so the text is aligned to the edge that faces its place.
    const side = Math.abs(box.x - place.x) < box.width / 2 ? 0 : Math.sign(box.x - place.x);
    const position = `x="${(box.x - (side * box.width) / 2).toFixed(1)}" y="${(box.y + 0.35 * fontSize).toFixed(1)}"`;
    const anchor = ["end", "middle", "start"][side + 1];
    return `<text ${position} text-anchor="${anchor}" font-size="${fontSize}" ${attributes}>${escapeMarkup(place.name)}</text>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${MAP_WIDTH} ${MAP_HEIGHT}" width="${2 * MAP_WIDTH}" height="${2 * MAP_HEIGHT}" stroke-linejoin="round" stroke-linecap="round" font-family="Georgia, 'Noto Serif', serif">`,
    ...layers.map(({ name, path }) => {
      const [fill, stroke, width] = LAYER_STYLES[name] ?? ["none", INK, 1.2];
      const dashes = name === "roads" ? ' stroke-dasharray="1 5"' : "";
      return `<path id="${name}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"${dashes} d="${path}"/>`;
    }),
    `<g id="towns" fill="#b0331c" stroke="${GROUND}" stroke-width="0.8">`,
    ...markers.map(({ place, radius }) => `<circle cx="${place.x}" cy="${place.y}" r="${radius}"/>`),
    "</g>",
    `<g id="labels" stroke="${GROUND}" stroke-width="2" paint-order="stroke">`,
    ...texts,
    "</g>",
    "</svg>",
  ];
}
