import type { CellCounts } from "../node.js";
import type { Command, CommandContext, CommandResult } from "./command.js";
import { LIST_OPTIONS, openList } from "./list.js";
import { formatTable } from "./terminal.js";

const MAX_SKIPPED_ROWS = 10;

export const checkCommand: Command = { listCounts: [1, 1], modes: [{ options: LIST_OPTIONS, execute: checkList }] };

async function checkList(context: CommandContext): Promise<CommandResult> {
  const { labels } = context;
  const dictionary = await openList(context);
  const { report } = dictionary;
  const health = dictionary.health();
  const { propertyNames } = labels;
  const outcomes = Object.entries(labels.cellOutcomes) as [keyof CellCounts, string][];
  const cellCounts = outcomes
    .filter(([key]) => report.cells[key] > 0)
    .map(([key, label]) => `${label} ${report.cells[key]}`);
  const otherScriptEntries = [...health.otherScript.examples, ...health.mixedScript.examples];
  const properties: [string, string | number | undefined][] = [
    [propertyNames.encoding, report.encoding],
    [propertyNames.layout, report.layout],
    [propertyNames.sheet, report.sheets[report.sheet ?? 0]],
    [propertyNames.cells, cellCounts.join(", ")],
    [propertyNames.duplicates, report.duplicates],
    [propertyNames.skipped, report.skipped.length],
    [propertyNames.alphabet, health.alphabet.map(({ letter }) => letter).join(" ")],
    [propertyNames.deadEnds, health.deadEnds.join(" ")],
    [propertyNames.otherScriptEntries, otherScriptEntries.join(", ")],
  ];
  const rows = properties.filter(([, value]) => value !== undefined && value !== "").map((row) => row.map(String));
  const lines = formatTable([propertyNames.entries, String(health.size)], rows);
  const columnRows = report.columns.map(({ name, role, examples }, index) => [
    index + 1,
    name,
    role ?? "",
    examples[0] ?? "",
  ]);
  if (columnRows.length > 0) lines.push("", ...formatTable(labels.columnHeadings, columnRows));
  const skippedRows = report.skipped.slice(0, MAX_SKIPPED_ROWS).map(({ line, text, reason }) => [line, text, reason]);
  if (skippedRows.length > 0) lines.push("", ...formatTable(labels.skippedHeadings, skippedRows));
  return { value: { report, health }, lines };
}
