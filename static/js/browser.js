// Wrappers of browser APIs that are shorter in JavaScript than in Rust.

/** @type {Record<string, Intl.DisplayNames>} */
const regionNamesByLanguage = {};

/**
 * @param {string} code
 * @param {string} language
 */
export function getRegionName(code, language) {
  regionNamesByLanguage[language] ??= new Intl.DisplayNames(language, { type: "region" });
  return /^[a-z]{2}$/i.test(code) ? (regionNamesByLanguage[language].of(code.toUpperCase()) ?? code) : code;
}

/**
 * @param {string} tag
 * @param {string} language
 */
export function getLanguageName(tag, language) {
  return /^[a-z]{2,3}$/.test(tag) ? (new Intl.DisplayNames(language, { type: "language" }).of(tag) ?? tag) : tag;
}

// Warm-up: the first lookup loads the browser's locale data, which would otherwise delay a render.
setTimeout(() => getRegionName("DE", "en"));

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Whether this is a touch device with the Web Share API. Desktops use the clipboard instead. */
export const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * @param {string} text
 * @returns {Promise<"shared" | "cancelled" | "failed">} "failed" if the share sheet could not open
 */
export async function shareText(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    // `InvalidStateError` means that the sheet of an earlier call is still open.
    const isCancelled = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    return isCancelled ? "cancelled" : "failed";
  }
}

/**
 * @param {string} name
 * @param {string} mediaType
 * @param {BlobPart} content
 */
export function saveFile(name, mediaType, content) {
  const link = document.createElement("a");
  const type = typeof content === "string" ? `${mediaType};charset=utf-8` : mediaType;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Revoke the URL late: the save dialog may still be open.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Downloads `svg` as a PNG at up to 2x scale. Rejects if the page's Content Security Policy forbids `data:` images.
 * @param {string} name
 * @param {string} svg a complete SVG document with `width` and `height`
 */
export async function saveAsPng(name, svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  // Safari renders a blank canvas above 16 million pixels.
  const scale = Math.min(2, Math.sqrt(16e6 / (image.width * image.height)));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  saveFile(name, "image/png", await canvas.convertToBlob());
}

/**
 * Shows a widget in a new iframe. Changing an iframe's `src` would add a history entry, and an inline widget would be a
 * second Yew app that handles the first app's events.
 * @param {Element} container
 * @param {string} url of the iframe version
 * @param {string} title
 */
export async function showPreview(container, url, title) {
  await import(new URL("embed.js", url).href);
  const height = container.querySelector("iframe")?.height ?? "400";
  const frame = Object.assign(document.createElement("iframe"), { src: url, title, height });
  frame.toggleAttribute("data-auto-height");
  container.replaceChildren(frame);
}
