// Exports a chart as SVG. A rendered chart is HTML around small SVGs, so this lays out a clone and converts its DOM to
// SVG shapes.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

const COLOUR_PROPERTIES = ["fill", "stroke"];
const STROKE_PROPERTIES = [
  "stroke-width",
  "stroke-dasharray",
  "stroke-linejoin",
  "stroke-linecap",
  "vector-effect",
  "opacity",
];
const FONT_PROPERTIES = ["font-family", "font-size", "font-weight"];
const ANCHOR_PROPERTIES = ["text-anchor", "dominant-baseline"];

/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let colourContext;

/**
 * Converts `colour` to `rgb()` or `rgba()`: image editors do not support the stylesheet's colour spaces.
 * @param {string} colour
 */
function convertToRgb(colour) {
  colourContext ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!colourContext || colour === "none") return colour;
  colourContext.clearRect(0, 0, 1, 1);
  colourContext.fillStyle = colour;
  colourContext.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha = 0] = colourContext.getImageData(0, 0, 1, 1).data;
  if (alpha === 0) return "none";
  return alpha === 255 ? `rgb(${red},${green},${blue})` : `rgba(${red},${green},${blue},${(alpha / 255).toFixed(2)})`;
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @type {(name: string, attributes: Record<string, string | number>) => Element} */
const createSvgElement = (name, attributes) => setAttributes(document.createElementNS(SVG_NAMESPACE, name), attributes);

/** @param {DOMRect} box */
const getBounds = ({ x, y, width, height }) => ({ x, y, width, height });

/** @type {(style: CSSStyleDeclaration, names: string[]) => Record<string, string>} */
const getStyleValues = (style, names) => Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));

/**
 * Deep-clones `original` with its computed styles inlined as attributes.
 * @param {Element} original within an SVG
 */
function cloneWithInlineStyles(original) {
  const style = getComputedStyle(original);
  const copy = /** @type {Element} */ (original.cloneNode());
  copy.removeAttribute("class");
  for (const child of original.childNodes)
    copy.append(child instanceof Element ? cloneWithInlineStyles(child) : child.cloneNode());
  if (original instanceof SVGSVGElement) copy.setAttribute("overflow", "visible");
  if (original instanceof SVGTextElement)
    setAttributes(copy, getStyleValues(style, [...FONT_PROPERTIES, ...ANCHOR_PROPERTIES]));
  if (original instanceof SVGGeometryElement || original instanceof SVGTextElement) {
    setAttributes(copy, getStyleValues(style, STROKE_PROPERTIES));
    for (const name of COLOUR_PROPERTIES) copy.setAttribute(name, convertToRgb(style.getPropertyValue(name)));
  }
  return copy;
}

/**
 * Returns one range for each rendered line of `text`.
 * @param {Text} text
 */
function getLineRanges(text) {
  /** @type {Range[]} */
  const lines = [];
  for (const { 0: word, index } of text.data.matchAll(/[^\s-]+-?|-/g)) {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const line = lines.at(-1);
    if (line?.getBoundingClientRect().y === range.getBoundingClientRect().y) line.setEnd(text, range.endOffset);
    else lines.push(range);
  }
  return lines;
}

/**
 * @param {Element} element
 * @returns {Element[]} SVG shapes in viewport coordinates
 */
function convertToShapes(element) {
  const bounds = getBounds(element.getBoundingClientRect());
  if (element instanceof SVGSVGElement) return [setAttributes(cloneWithInlineStyles(element), bounds)];
  const style = getComputedStyle(element);
  const fill = convertToRgb(style.backgroundColor);
  const shapes = fill === "none" ? [] : [createSvgElement("rect", { ...bounds, fill, rx: style.borderTopLeftRadius })];
  for (const child of element.childNodes) {
    if (child instanceof Element) shapes.push(...convertToShapes(child));
    for (const line of child instanceof Text ? getLineRanges(child) : []) {
      const { x, y, height } = line.getBoundingClientRect();
      const textStyle = {
        ...getStyleValues(style, FONT_PROPERTIES),
        fill: convertToRgb(style.color),
        "dominant-baseline": "central",
      };
      const text = createSvgElement("text", { x, y: y + height / 2, ...textStyle });
      // XML cannot hold control characters.
      text.textContent = line.toString().replace(/\p{Cc}/gu, "");
      shapes.push(text);
    }
  }
  return shapes;
}

/**
 * Serializes `figure` as SVG, independently of viewport and theme: see `.chart-stage` in the stylesheet.
 * @param {Element} figure
 */
export function renderChartSvg(figure) {
  const layoutContainer = document.createElement("div");
  layoutContainer.className = "chart-stage view";
  layoutContainer.append(figure.cloneNode(true));
  figure.closest(".bukva")?.append(layoutContainer);
  const { x, y, width, height } = layoutContainer.getBoundingClientRect();
  const svgRoot = createSvgElement("svg", {
    width,
    height: Math.ceil(height),
    viewBox: `${x} ${y} ${width} ${Math.ceil(height)}`,
  });
  svgRoot.append(...convertToShapes(layoutContainer));
  layoutContainer.remove();
  return new XMLSerializer().serializeToString(svgRoot);
}
