// A game of hangman, in which the computer hosts.

import { BukvaError, type Dictionary, Hangman, type HangmanHost, type HangmanMoveResult } from "../node.js";
import type { CommandContext, CommandResult } from "./command.js";
import { runDialogue } from "./dialogue.js";
import { openList } from "./list.js";
import { UsageError } from "./usage.js";

/** The language of `dictionary`, if it is one that has bundled clues and a daily word. */
function findBundledLanguage(dictionary: Dictionary): "en" | "ru" | undefined {
  return (["en", "ru"] as const).find((language) => language === dictionary.language?.split("-")[0]);
}

export async function playHangman(context: CommandContext): Promise<CommandResult> {
  const { flags, options } = context;
  const labels = context.labels.hangmanGame;
  const dictionary = await openList(context);
  const hangman = new Hangman(dictionary);
  const language = findBundledLanguage(dictionary);
  if (language) await hangman.loadClues();
  if (flags.has("daily") && !language) throw new UsageError((messages) => messages.noDailyWord);
  const daily = flags.has("daily") ? await Hangman.dailyWord({ language, date: flags.getString("date") }) : undefined;
  const gameOptions = {
    word: daily?.word,
    topic: flags.getString("topic"),
    host: flags.getString<HangmanHost>("host"),
    lives: flags.getNumber("lives"),
    seed: flags.getNumber("seed"),
    ...options,
  };
  const game = await hangman.newGameAsync(gameOptions).catch((error: unknown) => {
    const topics = dictionary.topics();
    if (error instanceof BukvaError && error.code === "no-such-topic" && topics.length > 0) {
      error.message += ` ${labels.formatTopics(topics.join(", "))}`;
    }
    throw error;
  });

  function formatStatus(): string[] {
    const { pattern, livesLeft, misses, status, word = "", clue } = game.state;
    const board = labels.formatBoard([...pattern].join(" "), livesLeft, [...misses].join(" "));
    if (status === "playing") return [board];
    const result = `${status === "won" ? labels.win : labels.loss} ${labels.formatAnswer(word)}`;
    return [board, result, ...(clue ? [clue] : [])];
  }

  const formatResult = (result: HangmanMoveResult) => (result.accepted ? formatStatus() : [result.reason.message]);
  await runDialogue(
    {
      greeting: [...(daily ? [labels.formatDailyTitle(daily.number)] : []), labels.rules, ...formatStatus()],
      commands: { "/hint": () => formatResult(game.hint()), "/clue": () => [game.state.clue ?? labels.noClue] },
      playMove: async (text, signal) => formatResult(await game.moveAsync(text, { signal })),
      isOver: () => game.state.over,
      // The daily word stays secret, since its game can be started again.
      formatFarewell: () => (daily ? labels.unfinished : labels.formatAnswer(String(game.toJSON().word))),
    },
    context,
  );
  return { value: game.state, lines: [] };
}
