import { type NameFeature, NameModel, type TrainOptions } from "../node.js";
import type { Command, CommandContext, CommandResult } from "./command.js";
import type { OptionTypes } from "./flags.js";
import { LIST_OPTIONS, openList } from "./list.js";
import { printWarning } from "./terminal.js";

export const TRAINING_OPTIONS: OptionTypes = { kind: "string", order: "string" };

const GENERATION_OPTIONS: OptionTypes = {
  count: "string",
  seed: "string",
  feature: "string",
  "multi-word": "string",
  "starts-with": "string",
  "ends-with": "string",
  contains: "string",
  excludes: "string",
  pattern: "string",
  "min-length": "string",
  "max-length": "string",
  temperature: "string",
};

export const namesCommand: Command = {
  listCounts: [1, 1],
  modes: [{ options: { ...LIST_OPTIONS, ...TRAINING_OPTIONS, ...GENERATION_OPTIONS }, execute: generateNames }],
};

export async function trainModel(context: CommandContext, list?: string): Promise<NameModel> {
  const { flags } = context;
  const kind = flags.getString<NonNullable<TrainOptions["kind"]>>("kind");
  return NameModel.train(await openList(context, list), { kind, order: flags.getNumber("order") });
}

async function generateNames(context: CommandContext): Promise<CommandResult> {
  const { flags, options } = context;
  const model = await trainModel(context);
  const batch = await model.generateAsync({
    count: flags.getNumber("count"),
    seed: flags.getNumber("seed"),
    feature: flags.getString<NameFeature>("feature"),
    multiWord: flags.getBoolean("multi-word"),
    startsWith: flags.getString("starts-with"),
    endsWith: flags.getString("ends-with"),
    contains: flags.getString("contains"),
    excludes: flags.getString("excludes"),
    pattern: flags.getString("pattern"),
    minLength: flags.getNumber("min-length"),
    maxLength: flags.getNumber("max-length"),
    temperature: flags.getNumber("temperature"),
    ...options,
  });
  if (batch.shortfall) printWarning(batch.shortfall.message);
  if (batch.shortfall && batch.names.length === 0) process.exitCode = 1;
  return { value: batch, lines: batch.names };
}
