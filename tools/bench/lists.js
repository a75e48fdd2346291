// Benchmarks list parsing, whose time and memory should be linear in the entry count.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Dictionary, init } from "bukva";
import {
  createUpperBoundRow,
  formatMegabytes,
  formatNumber,
  getWasmMemory,
  measureMedianMs,
  readReferenceWords,
} from "./harness.js";

const ENTRY_COUNTS = [60_000, 600_000];
/** Linear growth is a ratio of 10. The margin allows for CPU caches and for buffers that double in capacity. */
const MAX_GROWTH_RATIO = 15;
const MAX_MEGABYTES = 120;

/** @type {Record<string, (words: string[]) => Uint8Array>} */
const FILE_GENERATORS = {
  "UTF-8 lines": (words) => Buffer.from(words.join("\n")),
  "Windows-1251 CSV": (words) => {
    const table = `id;word;count\r\n${words.map((word, rowIndex) => `${rowIndex};${word};${rowIndex % 997}`).join("\r\n")}`;
    // In Windows-1251, А to я are contiguous, at an offset of 0x350 from their code points.
    return Uint8Array.from(table, (character) =>
      character < "А" ? character.charCodeAt(0) : character.charCodeAt(0) - 0x350,
    );
  },
  "UTF-8 table with details": (words) => {
    const formatRow = (/** @type {string} */ word, /** @type {number} */ index) =>
      `${word};a clue of some words ${index};Unit ${index % 40};${index % 2 ? "Peru" : "RU"};${index % 997} 000`;
    return Buffer.from(["word;clue;topic;country;population", ...words.map(formatRow)].join("\n"));
  },
  "Anki notes": (words) =>
    Buffer.from(
      `#separator:tab\n#html:true\n${words.map((word, rowIndex) => `<b>${word}</b>\tclue&nbsp;${rowIndex}`).join("\n")}`,
    ),
  "Quizlet cards": (words) =>
    Buffer.from(words.map((word, rowIndex) => `${word}\ta clue of some words ${rowIndex};`).join("")),
  "JSON with clues": (words) =>
    Buffer.from(JSON.stringify(words.map((word, id) => ({ word, clue: `a clue of some words ${id}` })))),
  "XLSX with clues": (words) => {
    const formatCell = (/** @type {string} */ text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
    return writeWorkbook(
      words.map((word, index) => `<row>${formatCell(word)}${formatCell(`a clue ${index}`)}</row>`).join(""),
    );
  },
  "JSON objects": (words) => Buffer.from(JSON.stringify(words.map((word, id) => ({ id, word })))),
};

/**
 * Zips a workbook with Python's zipfile.
 * @param {string} rows the content of the element `sheetData`
 */
function writeWorkbook(rows) {
  const program = `import io, sys, zipfile
source, output = zipfile.ZipFile(sys.argv[1]), io.BytesIO()
with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
    for name in source.namelist():
        archive.writestr(name, sys.stdin.buffer.read() if name.endswith("sheet1.xml") else source.read(name))
sys.stdout.buffer.write(output.getvalue())`;
  const template = fileURLToPath(new URL("../../tests/cases/workbook.xlsx", import.meta.url));
  const input = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  return execFileSync("python3", ["-c", program, template], { input, maxBuffer: 2 ** 26 });
}

/**
 * Generates a file of format `kind` with `entryCount` distinct entries: real nouns with one of ten prefixes.
 * @param {string} kind
 * @param {number} entryCount
 */
function generateFile(kind, entryCount) {
  const nouns = readReferenceWords("ru-nouns.txt");
  const getPrefix = (/** @type {number} */ index) => "бвгджзклмн"[Math.floor(index / nouns.length)];
  return FILE_GENERATORS[kind](
    Array.from({ length: entryCount }, (_, index) => getPrefix(index) + nouns[index % nouns.length]),
  );
}

/**
 * @param {Uint8Array} bytes
 * @param {number} entryCount
 */
function parseAndVerify(bytes, entryCount) {
  const dictionary = Dictionary.parse(bytes);
  if (dictionary.size !== entryCount) throw new Error(`Parsed ${dictionary.size} entries of ${entryCount}`);
  dictionary.free();
}

/**
 * Measures the peak in a child process, since wasm memory never shrinks.
 * @param {string} kind
 * @param {number} entryCount
 */
function measurePeakMegabytes(kind, entryCount) {
  return Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), kind, String(entryCount)]));
}

export default async function* runBenchmarks() {
  const formatRatio = (/** @type {number} */ ratio) => `${formatNumber(ratio)}×`;
  for (const kind of Object.keys(FILE_GENERATORS)) {
    const [durations, peaks] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (const entryCount of ENTRY_COUNTS) {
      const [bytes, label] = [generateFile(kind, entryCount), `${kind}, ${formatNumber(entryCount)} entries`];
      const [elapsedMs, peak] = [
        measureMedianMs(() => parseAndVerify(bytes, entryCount), 5),
        measurePeakMegabytes(kind, entryCount),
      ];
      durations.push(elapsedMs);
      peaks.push(peak);
      yield createUpperBoundRow({ label: `${label}: time to read`, measurement: elapsedMs });
      yield createUpperBoundRow({
        label: `${label}: added wasm memory`,
        measurement: peak,
        limit: MAX_MEGABYTES,
        formatValue: formatMegabytes,
      });
    }
    for (const [metric, [smallListValue, largeListValue]] of Object.entries({ time: durations, memory: peaks })) {
      yield createUpperBoundRow({
        label: `${kind}: growth in ${metric}`,
        measurement: largeListValue / smallListValue,
        limit: MAX_GROWTH_RATIO,
        formatValue: formatRatio,
      });
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [kind, entryCount] = [process.argv[2], Number(process.argv[3])];
  await init();
  const memory = await getWasmMemory();
  const initialBytes = memory.buffer.byteLength;
  parseAndVerify(generateFile(kind, entryCount), entryCount);
  const workbookBytes = kind.startsWith("XLSX") ? (await getWasmMemory("workbook")).buffer.byteLength : 0;
  console.log((memory.buffer.byteLength - initialBytes + workbookBytes) / 2 ** 20);
}
