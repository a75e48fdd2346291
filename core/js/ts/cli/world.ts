import { writeFile } from "node:fs/promises";
import {
  BukvaError,
  type Culture,
  loadPeople,
  makeWorldAsync,
  type TownSource,
  type World,
  type WorldShape,
} from "../node.js";
import type { Command, CommandContext, CommandResult } from "./command.js";
import { findBundledList, LIST_OPTIONS } from "./list.js";
import { TRAINING_OPTIONS, trainModel } from "./names.js";
import { formatTable, printWarning } from "./terminal.js";
import { UsageError } from "./usage.js";
import { formatWorldSvg } from "./world-svg.js";

export const worldCommand: Command = {
  listCounts: [1, 5],
  modes: [
    {
      options: {
        ...LIST_OPTIONS,
        ...TRAINING_OPTIONS,
        towns: "string",
        people: "string",
        shape: "string",
        seed: "string",
        svg: "string",
      },
      execute: generateWorld,
    },
  ],
};

async function generateWorld(context: CommandContext): Promise<CommandResult> {
  const { flags, labels, options } = context;
  const cultures: Culture[] = [];
  for (const list of flags.lists) {
    cultures.push({ model: await trainModel(context, list), ...(await loadInhabitants(list)) });
  }
  const world = await makeWorldAsync({
    cultures,
    towns: flags.getNumber("towns"),
    people: flags.getNumber("people"),
    shape: flags.getString<WorldShape>("shape"),
    seed: flags.getNumber("seed"),
    ...options,
  });
  if (world.shortfall) printWarning(world.shortfall.message);

  const svgPath = flags.getString("svg");
  if (svgPath === "-") {
    if (flags.has("json")) throw new UsageError((messages) => messages.formatConflict("json", "svg -"));
    return { value: world, lines: formatWorldSvg(world) };
  }
  if (svgPath !== undefined) await writeSvg(svgPath, world);
  const rows = world.places.map(({ name, feature, culture, x, y }) => {
    const position = feature === "person" ? ["", ""] : [x, y];
    return [name, labels.features[feature], flags.lists[culture] ?? "", ...position];
  });
  return { value: world, lines: [labels.formatSeed(world.seed), "", ...formatTable(labels.placeHeadings, rows)] };
}

/** The people who fit a bundled list of towns. Without them, the culture's model generates the personal names. */
async function loadInhabitants(list: string): Promise<Pick<Culture, "given" | "family">> {
  const source = findBundledList(list)?.match(/^towns-(.+)/)?.[1] as TownSource | undefined;
  if (!source) return {};
  try {
    return { given: await loadPeople(source), family: await loadPeople(source, { part: "family" }) };
  } catch (error) {
    if (error instanceof BukvaError && error.code === "unknown-dictionary") return {};
    throw error;
  }
}

async function writeSvg(path: string, world: World): Promise<void> {
  await writeFile(path, `${formatWorldSvg(world).join("\n")}\n`).catch((error: Error) => {
    throw new UsageError((messages) => messages.formatWriteFailure(path, error.message));
  });
}
