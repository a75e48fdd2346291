// The bot's dialogue logic, independent of the terminal or a messenger: `reply` maps a chat's message to a response.

import { inLanguage, loadDictionary, WordChain } from "bukva";

/** The bot's name at the table. A messenger's user identifiers cannot collide with it. */
const BOT_PLAYER = "🤖";

const MESSAGES = {
  ru: {
    greeting:
      "Сыграем в города! Отвечать может любой, но не два раза подряд. Команды: /bot — мой ход, /hint — подсказка, /score — счёт, /undo — ход назад, /quit — выход.",
    defaultPlayer: "Вы",
    yourLetter: (/** @type {string} */ letter) => `Вам на «${letter}».`,
    anyLetter: "Назовите любой город.",
    didYouMean: "Может быть:",
    insist: "Если такой город есть, повторите его с «!» в начале.",
    score: "Счёт:",
    stumped: "Я больше не знаю городов на эту букву.",
    gameOver: "Игра окончена.",
  },
  en: {
    greeting:
      "Let's play cities! Anyone may answer, but not twice in a row. Commands: /bot for my move, /hint, /score, /undo, /quit.",
    defaultPlayer: "You",
    yourLetter: (/** @type {string} */ letter) => `Your letter is ${letter}.`,
    anyLetter: "Name any city.",
    didYouMean: "Did you mean:",
    insist: "If it exists, say it again with ! in front.",
    score: "Score:",
    stumped: "I know no more cities on that letter.",
    gameOver: "The game is over.",
  },
};

/**
 * One index for each language, which all chats share. It holds promises, so that concurrent chats load a list once.
 * @type {Map<import("bukva").Language, Promise<WordChain>>}
 */
const chainsByLanguage = new Map();

/** @param {import("bukva").Language} language */
function getChain(language) {
  let chain = chainsByLanguage.get(language);
  if (!chain) {
    chain = loadDictionary(`${language}-cities`).then((cities) => WordChain.createAsync(cities));
    chainsByLanguage.set(language, chain);
    chain.catch(() => chainsByLanguage.delete(language));
  }
  return chain;
}

/**
 * Creates the bot of one chat. `saved` is an earlier result of its `save`.
 * @param {{
 *   language?: import("bukva").Language,
 *   level?: import("bukva").ChainLevel,
 *   seed?: number | undefined,
 *   saved?: string | undefined,
 * }} options
 */
export async function createBot({ language = "ru", level = "casual", seed, saved }) {
  const messages = MESSAGES[language];
  const countryNames = new Intl.DisplayNames(language, { type: "region" });
  const chain = await getChain(language);
  // One process may run chats in both languages, so each call sets its language with `inLanguage`.
  const table = inLanguage(language, () => (saved ? chain.restoreTable(saved) : chain.newTable({ level, seed })));

  function formatScores() {
    const players = table.state.players.sort((left, right) => right.score - left.score);
    return `${messages.score} ${players.map(({ name, score }) => `${name} ${score}`).join(", ") || 0}.`;
  }

  function formatStatus() {
    const { over, letter } = table.state;
    if (over) return `${messages.gameOver} ${formatScores()}`;
    return letter ? messages.yourLetter(letter.toUpperCase()) : messages.anyLetter;
  }

  /** @param {import("bukva").ChainRefusal} reason */
  function formatRefusal(reason) {
    if (reason.code === "stumped") return `${messages.stumped} ${formatScores()}`;
    if (reason.code !== "not-in-list") return reason.message;
    const suggestionText =
      reason.suggestions.length > 0 ? `${messages.didYouMean} ${reason.suggestions.join(", ")}? ` : "";
    return `${reason.message} ${suggestionText}${messages.insist}`;
  }

  async function playBotMove() {
    const move = await inLanguage(language, () => table.computerMoveAsync(BOT_PLAYER));
    if (!move.accepted) return formatRefusal(move.reason);
    return `${move.word}${move.country ? ` (${countryNames.of(move.country)})` : ""}. ${formatStatus()}`;
  }

  /**
   * @param {string} message
   * @param {string} player
   */
  async function handleMessage(message, player) {
    if (message === "/bot") return playBotMove();
    if (message === "/score") return formatScores();
    if (message === "/hint") return (await table.hintsAsync())[0]?.word ?? formatStatus();
    if (message === "/undo") {
      const { players, lastPlayer = -1 } = table.state;
      if (players[lastPlayer]?.name === BOT_PLAYER) table.undo();
      table.undo();
      return formatStatus();
    }
    const insist = message.startsWith("!");
    const move = inLanguage(language, () => table.move(player, message.replace(/^!/, ""), { insist }));
    if (!move.accepted) return formatRefusal(move.reason);
    // A lone player may not answer twice in a row, so the bot replies until a second one joins.
    const isAlone = table.state.players.every(({ name }) => name === player || name === BOT_PLAYER);
    return isAlone && !move.over ? playBotMove() : formatStatus();
  }

  /** @type {Promise<unknown>} */
  let previousReply = Promise.resolve();

  return {
    greeting: messages.greeting,
    /**
     * Handles the chat's messages in order of arrival, so that none changes the table during the bot's move.
     * @param {string} message
     * @param {string} player the sender's name or identifier
     */
    reply(message, player = messages.defaultPlayer) {
      const reply = previousReply.then(() => handleMessage(message, player));
      previousReply = reply.catch(() => {});
      return reply;
    },
    isOver: () => table.state.over,
    save: () => JSON.stringify(table),
  };
}
