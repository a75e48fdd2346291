// A game of word chain against the computer.

import type { ChainLevel, ChainMove, ChainRefusal, WordChain } from "../node.js";
import type { CommandContext, CommandResult } from "./command.js";
import { runDialogue } from "./dialogue.js";

const HUMAN_PLAYER = 0;

export async function playChain(chain: WordChain, context: CommandContext): Promise<CommandResult> {
  const { flags, language } = context;
  const labels = context.labels.chainGame;
  const countryNames = new Intl.DisplayNames(language, { type: "region" });
  const game = chain.newGame({
    level: flags.getString<ChainLevel>("level"),
    vocabulary: flags.getNumber("vocabulary"),
    start: flags.getString("start"),
    stepBack: flags.has("step-back"),
    seed: flags.getNumber("seed"),
  });

  function formatStatus(): string {
    const { letter, alternate, wordsLeft, winner, players, moves } = game.state;
    const letters = [letter, alternate].filter(Boolean).join("/");
    if (winner === undefined) return letter ? labels.formatTurn(letters, wordsLeft) : labels.anyWord;
    const exit = players.find(({ out }) => out)?.out;
    const cause = exit === "no-words" ? labels.formatExhaustedLetter(letters) : exit && labels.exits[exit];
    const result = winner === HUMAN_PLAYER ? labels.win : labels.loss;
    return [cause, result, labels.formatLength(moves.length)].filter(Boolean).join(" ");
  }

  function formatMove({ word, written, country }: ChainMove): string {
    // A user's list may have any text as a country, and `DisplayNames` throws for it.
    const detail = written ?? (country && /^[A-Z]{2}$/.test(country) ? countryNames.of(country) : country);
    return labels.formatComputerMove(detail ? `${word} (${detail})` : word);
  }

  function formatRefusal(reason: ChainRefusal): string {
    if (reason.code !== "not-in-list") return reason.message;
    const suggestions = reason.suggestions.length > 0 ? [labels.formatSuggestions(reason.suggestions.join(", "))] : [];
    return [reason.message, ...suggestions, labels.insist].join(" ");
  }

  async function playMove(text: string, signal: AbortSignal): Promise<string[]> {
    const move = game.move(text.replace(/^!/, ""), { insist: text.startsWith("!") });
    if (!move.accepted) return [formatRefusal(move.reason)];
    const reply = await game.computerMoveAsync({ signal });
    return reply.accepted && reply.word !== undefined ? [formatMove(reply), formatStatus()] : [formatStatus()];
  }

  const commands = {
    "/hint": () => {
      const hint = game.takeHint();
      return [hint ? labels.formatHint(hint.word ?? hint.pattern) : labels.noHint];
    },
    "/undo": () => {
      while (game.undo() && game.state.turn !== HUMAN_PLAYER);
      return [formatStatus()];
    },
    "/resign": () => {
      game.resign();
      return [formatStatus()];
    },
  };
  const formatFarewell = () => labels.formatLength(game.state.moves.length);
  const isOver = () => game.state.over;
  await runDialogue({ greeting: [formatStatus()], commands, playMove, isOver, formatFarewell }, context);
  return { value: game.state, lines: [] };
}
