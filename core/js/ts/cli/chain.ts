import { type ChainSuggestion, WordChain } from "../node.js";
import { playChain } from "./chain-play.js";
import type { Command, CommandContext, CommandResult } from "./command.js";
import type { OptionTypes } from "./flags.js";
import { LIST_OPTIONS, openList } from "./list.js";
import { formatTable } from "./terminal.js";

const MAX_PRINTED_WORDS = 8;
const MAX_REPLY_ROWS = 20;
const MAX_REPLIES_PER_ROW = 3;

const RULE_OPTIONS: OptionTypes = { ...LIST_OPTIONS, skip: "string", countries: "string", "min-population": "string" };

export const chainCommand: Command = {
  listCounts: [1, 1],
  modes: [
    { options: { ...RULE_OPTIONS, budget: "string" }, execute: analyseList },
    {
      flag: "play",
      options: {
        ...RULE_OPTIONS,
        play: "boolean",
        level: "string",
        vocabulary: "string",
        start: "string",
        "step-back": "boolean",
        seed: "string",
      },
      execute: async (context) => playChain(await openChain(context), context),
    },
    {
      flag: "after",
      options: { ...RULE_OPTIONS, after: "string", used: "string", budget: "string" },
      execute: listReplies,
    },
  ],
};

async function openChain(context: CommandContext): Promise<WordChain> {
  const { flags } = context;
  return new WordChain(await openList(context), {
    skip: flags.getString("skip"),
    countries: flags.getItems("countries"),
    minPopulation: flags.getNumber("min-population"),
  });
}

async function analyseList(context: CommandContext): Promise<CommandResult> {
  const { flags, labels, options } = context;
  const chain = await openChain(context);
  const searchOptions = { budget: flags.getNumber("budget"), ...options };
  const rank = chain.rank();
  const longest = await chain.longestAsync(searchOptions);
  const solve = await chain.solveAsync(searchOptions);

  const { words, optimal, upperBound } = longest;
  const rows = rank.map(({ letter, starts, ends }) => {
    const letterOutcome = solve.find((outcome) => outcome.letter === letter);
    return [letter, starts, ends, labels.outcomes[letterOutcome?.outcome ?? "unknown"], letterOutcome?.word ?? ""];
  });
  const lines = [
    optimal
      ? labels.formatProvenLongest(words.length, chain.size)
      : labels.formatBoundedLongest(words.length, upperBound),
    abbreviateList(words, MAX_PRINTED_WORDS).join(" → "),
    "",
    labels.ranking,
    ...formatTable(labels.rankingHeadings, rows),
  ];
  return { value: { rank, longest, solve }, lines };
}

async function listReplies(context: CommandContext): Promise<CommandResult> {
  const { flags, labels, options } = context;
  const chain = await openChain(context);
  const replies = await chain.suggestAsync({
    after: flags.getString("after"),
    used: flags.getItems("used"),
    budget: flags.getNumber("budget"),
    ...options,
  });
  // Equivalent replies share a row, so that one last letter does not fill the table.
  const groups = new Map<string, ChainSuggestion & { words: string[] }>();
  for (const reply of replies) {
    const key = `${reply.endsOn} ${reply.outcome}`;
    const group = groups.get(key) ?? { ...reply, words: [] };
    group.words.push(reply.word);
    groups.set(key, group);
  }
  const rows = [...groups.values()].slice(0, MAX_REPLY_ROWS).map(({ words, endsOn, replies, outcome }) => {
    return [endsOn, replies, labels.outcomes[outcome], abbreviateList(words, MAX_REPLIES_PER_ROW).join(", ")];
  });
  return { value: replies, lines: rows.length > 0 ? formatTable(labels.replyHeadings, rows) : [labels.noReplies] };
}

function abbreviateList(words: string[], maxCount: number): string[] {
  return words.length > maxCount ? [...words.slice(0, maxCount), "…"] : words;
}
