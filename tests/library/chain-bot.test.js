import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { createBot } from "../../examples/goroda-bot/bot.js";

const botScriptPath = fileURLToPath(new URL("../../examples/goroda-bot/index.js", import.meta.url));
const runBot = (input, ...options) =>
  spawnSync(process.execPath, [botScriptPath, ...options], { input, encoding: "utf8" });

test("the bot replies, rejects an unknown city and undoes a move over stdin", () => {
  const { stdout, status } = runBot("Масква\nмосква\n/undo\n!Китеж-град\n/quit\nОмск\n", "--seed", "1");
  const replies = stdout.split("\n> ").slice(1);
  assert.equal(status, 0);
  assert.match(replies[0], /нет в списке\. Может быть: Москва/);
  assert.match(replies[1], /^А.+ \(.+\)\. Вам на «.»\./);
  assert.equal(replies[2], "Назовите любой город.");
  assert.match(replies[3], /^Д/);
  assert.deepEqual(replies.slice(4), [""]);
});

test("the bot admits when it knows no answer", async () => {
  const bot = await createBot({ language: "en", level: "child", seed: 1 });
  let lastReply = "";
  while (!lastReply.includes("Score")) lastReply = await bot.reply(await bot.reply("/hint"));
  const [, playerScore, botScore = 0] = lastReply.match(/^I know no more .* Score: You (\d+)(?:, 🤖 (\d+))?\.$/u);
  assert.equal(playerScore - botScore, 1);
});

test("a line's prefix names its player, and control characters in a name are not printed", () => {
  const { stdout } = runBot("A\u202enn: Paris\nBob: /score\n", "--english");
  assert.match(stdout, /Score: A\ufffdnn 1, 🤖 1\./);
});

test("chats are independent, handle simultaneous messages in order, and resume from a save", async () => {
  const [bot, otherBot] = await Promise.all([1, 2].map((seed) => createBot({ language: "en", seed })));
  const [, hint] = await Promise.all([bot.reply("Paris", "Ann"), bot.reply("/hint", "Bob")]);
  assert.match(await bot.reply(hint, "Bob"), /^Your letter is .\.$/);
  const nextHint = await bot.reply("/hint");
  assert.equal(await bot.reply(nextHint, "Bob"), "Nobody may answer twice in a row.");
  assert.match(await bot.reply("/bot"), /^.+ \(.+\)\. Your letter/);
  const restoredBot = await createBot({ language: "en", saved: bot.save() });
  assert.equal(await restoredBot.reply("/score"), "Score: 🤖 2, Ann 1, Bob 1.");
  assert.equal(await otherBot.reply("/score"), "Score: 0.");
});

test("fifty chats need less wasm memory than one index", async () => {
  await createBot({ language: "en" });
  const initialBytes = process.memoryUsage().external;
  const bots = [];
  for (let seed = 0; seed < 50; seed++) bots.push(await createBot({ language: "en", seed }));
  assert.ok(process.memoryUsage().external - initialBytes < 4e6);
});

test("an invalid --level exits with status 1 and lists the valid levels", () => {
  const { stderr, status } = runBot("", "--english", "--level", "best");
  assert.equal(status, 1);
  assert.match(stderr, /`level`.*friendly/);
});
