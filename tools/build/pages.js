// Builds the static pages for search engines and link previews: the home page, each game and each article, per
// language.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Page
 * @property {string} path relative to the site root, such as `examples/chain-ru.html`
 * @property {string} subject a game's slug, or `home`
 * @property {string} language
 * @property {string} picture its file in `static/previews`
 * @property {string} html with a `%name%` placeholder for each hashed file
 */

/** @typedef {import("./prerender.js").HomePage} HomePage */

const AGENDA_START_TAG = '<div class="agenda">';

export const PICTURE_SIZE = { width: 1200, height: 630 };

/** @param {string} directory contains files named `<subject>-<language>.html` */
function readSourcePages(directory) {
  return readdirSync(directory).flatMap((file) => {
    const [, subject, language] = /^(\w+)-(\w+)\.html$/.exec(file) ?? [];
    return subject && language ? [{ file, subject, language, text: readFileSync(join(directory, file), "utf8") }] : [];
  });
}

/**
 * Returns the title and the description of `html`, both already HTML-escaped.
 * @param {string} html
 */
function parseHead(html) {
  const title = /<title>(.+?)<\/title>/.exec(html)?.[1];
  const description = /<meta name="description" content="(.+?)">/.exec(html)?.[1];
  if (!title || !description) throw new Error(`A page lacks a title or a description: ${html.slice(0, 200)}`);
  return { title, description };
}

/**
 * Splits a file of `static/pages` at its first empty line, into the head and the text for browsers without JavaScript.
 * @param {string} text
 */
function splitHeadAndBody(text) {
  const separatorIndex = text.indexOf("\n\n");
  return { head: text.slice(0, separatorIndex), body: text.slice(separatorIndex) };
}

/**
 * Returns the markup that a page shows without JavaScript: a game's text, or the home page with its text as a notice.
 * @param {Page} source
 * @param {HomePage[]} homePages
 */
function renderStaticContent({ subject, language, html }, homePages) {
  const { body } = splitHeadAndBody(html);
  if (subject !== "home") return `<main class="static-text">${body}</main>`;
  const [start, end] = homePages.find((page) => page.language === language)?.html.split(AGENDA_START_TAG) ?? [];
  if (!end) throw new Error(`The prerendered home page in "${language}" is missing, or has no ${AGENDA_START_TAG}`);
  return `${start}<noscript><div class="banner">${body}</div></noscript>${AGENDA_START_TAG}${end}`;
}

/**
 * Returns every page but index.html, each with its source file's text as `html`.
 * @param {string} staticDirectory the path of `static`
 * @returns {Page[]}
 */
export function listSourcePages(staticDirectory) {
  const appPages = readSourcePages(join(staticDirectory, "pages")).map(({ file, subject, language, text }) => {
    return { path: file, subject, language, picture: `${subject}-${language}.png`, html: text };
  });
  const articles = readSourcePages(join(staticDirectory, "examples")).map(({ file, subject, language, text }) => {
    return { path: `examples/${file}`, subject, language, picture: `article-${subject}-${language}.png`, html: text };
  });
  return [...appPages, ...articles];
}

/**
 * @param {string} staticDirectory the path of `static`
 * @param {string} template the index.html that Trunk outputs
 * @param {HomePage[]} homePages
 * @returns {Page[]}
 */
export function readPages(staticDirectory, template, homePages) {
  const sourcePages = listSourcePages(staticDirectory);
  const sources = sourcePages.filter((page) => !isArticle(page));
  /** @param {string} language */
  const findHomeSource = (language) =>
    sources.find((source) => source.subject === "home" && source.language === language);
  // Every page has every language, since static/js/shell.js selects one at run time.
  const homeTemplates = homePages.map(({ language, html }) => {
    const source = findHomeSource(language);
    return `<template lang="${language}" title="${source ? parseHead(source.html).title : ""}">${html}</template>`;
  });
  /** @param {Page} source */
  const fillTemplate = (source) =>
    template
      .replace("<!-- page head -->", () => splitHeadAndBody(source.html).head)
      .replace("<!-- page content -->", () => renderStaticContent(source, homePages))
      .replace("<!-- home templates -->", () => homeTemplates.join("\n"));

  const appPages = sources.map((source) => {
    const { subject, language } = source;
    const route = subject === "home" ? "" : ` data-route="#/${subject}"`;
    const html = fillTemplate(source)
      .replace('<html lang="en">', `<html lang="${language}">`)
      .replace('<div id="app"', `<div id="app" data-language="${language}"${route}`);
    return { ...source, html };
  });
  const indexSource = findHomeSource("en");
  if (!indexSource) throw new Error("static/pages/home-en.html is missing");
  const indexPage = { ...indexSource, path: "index.html", language: "x-default", html: fillTemplate(indexSource) };
  return [indexPage, ...appPages, ...sourcePages.filter(isArticle)];
}

/**
 * Validates `value`, the `SITE_URL` variable, and returns it HTML-escaped with a trailing slash.
 * @param {string | undefined} value
 */
export function parseSiteUrl(value) {
  if (!value) return undefined;
  if (!/^https?:\/\/[^?#]+$/.test(value) || !URL.canParse(value)) {
    throw new Error(`SITE_URL must be the site's whole address, such as https://example.org/bukva/. It is "${value}".`);
  }
  return new URL(value.replace(/\/?$/, "/")).href.replaceAll("&", "&amp;");
}

/** @param {Page} page */
const getPublicPath = ({ path }) => (path === "index.html" ? "" : path);

/** @param {Page} page */
const isArticle = ({ path }) => path.startsWith("examples/");

/**
 * Adds Open Graph tags and `hreflang` links to `page`. The URLs are relative if `address` is undefined.
 * @param {Page} page
 * @param {{ pages: Page[], address: string | undefined, picturePath: string }} site
 */
export function addMetadata(page, { pages, address, picturePath }) {
  const baseUrl = address ?? (isArticle(page) ? "../" : "./");
  const translations = pages.filter(
    (otherPage) => otherPage.subject === page.subject && isArticle(otherPage) === isArticle(page),
  );
  const { title, description } = parseHead(page.html);
  const properties = {
    type: isArticle(page) ? "article" : "website",
    title,
    description,
    image: baseUrl + picturePath,
    "image:width": PICTURE_SIZE.width,
    "image:height": PICTURE_SIZE.height,
    ...(address && { url: address + getPublicPath(page) }),
  };
  const tags = [
    ...Object.entries(properties).map(([name, value]) => `<meta property="og:${name}" content="${value}">`),
    '<meta name="twitter:card" content="summary_large_image">',
    ...translations.map(
      (otherPage) =>
        `<link rel="alternate" hreflang="${otherPage.language}" href="${baseUrl}${getPublicPath(otherPage)}">`,
    ),
    ...(address ? [`<link rel="canonical" href="${address}${getPublicPath(page)}">`] : []),
  ];
  return page.html.replace("</head>", () => `${tags.join("\n")}\n</head>`);
}

/**
 * @param {Page[]} pages
 * @param {string} siteUrl
 */
export function renderSitemap(pages, siteUrl) {
  const urls = pages.map((page) => `  <url><loc>${siteUrl}${getPublicPath(page)}</loc></url>\n`).join("");
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls}</urlset>\n`;
}
