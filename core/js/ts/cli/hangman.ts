import { Hangman, type HangmanStrategy } from "../node.js";
import type { Command, CommandContext, CommandResult } from "./command.js";
import type { OptionTypes } from "./flags.js";
import { playHangman } from "./hangman-play.js";
import { LIST_OPTIONS, openList } from "./list.js";
import { formatTable } from "./terminal.js";

const MAX_ROWS = 20;

const GAME_OPTIONS: OptionTypes = { ...LIST_OPTIONS, lives: "string", seed: "string" };

export const hangmanCommand: Command = {
  listCounts: [1, 1],
  modes: [
    {
      flag: "pattern",
      options: { ...GAME_OPTIONS, pattern: "string", misses: "string", strategy: "string" },
      execute: suggestLetter,
    },
    { flag: "hardest", options: { ...GAME_OPTIONS, hardest: "boolean" }, execute: findHardestWords },
    {
      flag: "daily",
      options: { ...LIST_OPTIONS, daily: "boolean", play: "boolean", date: "string", lives: "string" },
      execute: playHangman,
    },
    {
      flag: "play",
      options: { ...GAME_OPTIONS, play: "boolean", topic: "string", host: "string" },
      execute: playHangman,
    },
  ],
};

async function suggestLetter(context: CommandContext): Promise<CommandResult> {
  const { flags, labels, options } = context;
  const value = await new Hangman(await openList(context)).suggestAsync({
    pattern: flags.getString("pattern") ?? "",
    misses: flags.getString("misses"),
    strategy: flags.getString<HangmanStrategy>("strategy"),
    lives: flags.getNumber("lives"),
    seed: flags.getNumber("seed"),
    ...options,
  });
  const { letter, candidates, candidateCount, letters } = value;
  const ellipsis = candidateCount > candidates.length ? ["…"] : [];
  const rows = letters.slice(0, MAX_ROWS).map(({ letter, words }) => [letter, words]);
  const lines = [
    letter ? labels.formatGuess(letter) : labels.nothingToGuess,
    `${labels.formatCandidateCount(candidateCount)} ${[...candidates, ...ellipsis].join(", ")}`.trimEnd(),
    ...(rows.length > 0 ? ["", ...formatTable(labels.letterHeadings, rows)] : []),
  ];
  return { value, lines };
}

async function findHardestWords(context: CommandContext): Promise<CommandResult> {
  const { flags, labels, options } = context;
  const studyOptions = { lives: flags.getNumber("lives"), seed: flags.getNumber("seed"), ...options };
  const value = await new Hangman(await openList(context)).hardestWordsAsync(studyOptions);
  const rows = value.words.slice(0, MAX_ROWS).map(({ word, losses, games }) => [word, losses, games]);
  return { value, lines: rows.length > 0 ? formatTable(labels.hardestHeadings, rows) : [labels.noHardWords] };
}
