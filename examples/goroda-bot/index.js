// Plays Goroda in the terminal: node examples/goroda-bot/index.js [--english] [--level perfect] [--seed 1]
// A line such as "Ann: London" is a message from that player of a group chat.

import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { createBot } from "./bot.js";

async function runChat() {
  const { values } = parseArgs({
    options: { english: { type: "boolean" }, level: { type: "string", default: "casual" }, seed: { type: "string" } },
  });
  const bot = await createBot({
    language: values.english ? "en" : "ru",
    level: /** @type {import("bukva").ChainLevel} */ (values.level),
    seed: values.seed === undefined ? undefined : Number(values.seed),
  });
  console.log(bot.greeting);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  terminal.prompt();
  for await (const line of terminal) {
    const [, player, message = ""] = line.trim().match(/^(?:([^:]+?)\s*:\s*)?(.*)$/s) ?? [];
    if (message === "/quit") break;
    // A reply can quote a player's text, whose control characters a terminal would execute.
    console.log((await bot.reply(message, player)).replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd"));
    if (bot.isOver()) break;
    process.stdout.write("> ");
  }
  terminal.close();
}

await runChat().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
