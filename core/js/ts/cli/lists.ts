import { dictionaryTitles } from "../bound/lists.js";
import { bundledLists, peopleSources, townSources } from "../node.js";
import type { Command, CommandContext, CommandResult } from "./command.js";
import { formatTable } from "./terminal.js";

export const listsCommand: Command = { listCounts: [0, 0], modes: [{ options: {}, execute: describeLists }] };

async function describeLists({ labels, language }: CommandContext): Promise<CommandResult> {
  const wordLists = bundledLists.filter((name) => !/^(towns|people)-/.test(name));
  const listRows = wordLists.map((name) => [name, dictionaryTitles[name]?.[language] ?? labels.clueListTitle]);

  const countryNames = new Intl.DisplayNames(language, { type: "region" });
  const origins = new Set(townSources.map((source) => source.replace(/-.*/, "")));
  const sourceRows = Array.from(origins, (origin) => [
    origin,
    origin.length === 2 ? (countryNames.of(origin.toUpperCase()) ?? "") : labels.cultureTitle,
    townSources.filter((source) => source.startsWith(`${origin}-`)).join(", "),
  ]);
  const lines = [
    ...formatTable(labels.listHeadings, listRows),
    "",
    ...formatTable(labels.sourceHeadings, sourceRows),
    "",
    `${labels.peopleLists} ${peopleSources.join(", ")}`,
  ];
  return { value: { bundledLists, townSources, peopleSources }, lines };
}
