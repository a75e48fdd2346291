// A real MediaWiki on loopback, seeded with fixture pages.

import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const resolveRepositoryPath = (relativePath) => fileURLToPath(new URL(`../../../${relativePath}`, import.meta.url));

export const SETTLEMENTS_CATEGORY = "Населённые пункты по алфавиту";

/** More titles than the API's batch size of 500. */
export const settlements = readFileSync(resolveRepositoryPath("tests/reference/ru-cities.txt"), "utf8")
  .split("\n")
  .filter((name) => /^[А-Я][а-я]{7}$/.test(name))
  .slice(0, 560);

const formatCategoryLink = (name) => `[[Категория:${name}]]`;

const PAGES = [
  ...settlements.map((name) => [name, formatCategoryLink(SETTLEMENTS_CATEGORY)]),
  ["Орёл (город)", `Самая длинная статья. ${formatCategoryLink(SETTLEMENTS_CATEGORY)}`],
  ["Питер", `#REDIRECT [[Орёл (город)]]\n${formatCategoryLink(SETTLEMENTS_CATEGORY)}`],
  ["Шаблон:Село", formatCategoryLink(SETTLEMENTS_CATEGORY)],
  // Звери → Кошки → Львы → Звери
  ["Категория:Кошки", formatCategoryLink("Звери")],
  ["Категория:Львы", formatCategoryLink("Кошки")],
  ["Категория:Звери", formatCategoryLink("Природа") + formatCategoryLink("Львы")],
  ["Ёж", `Длиннее всех. ${formatCategoryLink("Звери")}`],
  ["Рысь", `Средняя. ${formatCategoryLink("Кошки")}`],
  ["Лев, царь зверей", formatCategoryLink("Львы")],
];

function buildXmlDump() {
  const formatPage = ([
    title,
    text,
  ]) => `<page><title>${title}</title><revision><timestamp>2024-01-01T00:00:00Z</timestamp>
    <contributor><ip>127.0.0.1</ip></contributor><text>${text}</text></revision></page>`;
  return `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="ru">
    ${PAGES.map(formatPage).join("\n")}</mediawiki>`;
}

/** Installs MediaWiki if it is missing, and serves it on a free port. */
export async function startMediaWiki() {
  mkdirSync(resolveRepositoryPath(".tools"), { recursive: true });
  writeFileSync(resolveRepositoryPath(".tools/wiki-pages.xml"), buildXmlDump());
  const server = spawn(
    resolveRepositoryPath("tools/mediawiki.sh"),
    ["serve", resolveRepositoryPath(".tools/wiki-pages.xml")],
    {
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  let log = "";
  const origin = await new Promise((resolve, reject) => {
    server.stderr.on("data", (chunk) => {
      log += chunk;
      const startupMatch = log.match(/\((http:\/\/127\.0\.0\.1:\d+)\) started/);
      if (startupMatch) resolve(startupMatch[1]);
    });
    server.on("error", reject).on("exit", () => reject(new Error(`MediaWiki did not start:\n${log}`)));
  });
  return { origin, close: () => server.kill() };
}
