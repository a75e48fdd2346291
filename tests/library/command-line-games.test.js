import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Hangman } from "bukva";
import { CLI_PATH, runCli } from "./support.js";

const directory = mkdtempSync(join(tmpdir(), "bukva-"));
after(() => rmSync(directory, { recursive: true }));

function writeList(name, text) {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

const chainList = writeList("chain.txt", "kiwi\nice\negg\ngrape\n");
const hangmanList = writeList("hangman.csv", "word,clue,topic\notter,Swims\u202e well,animals\nplum,A fruit,fruit\n");

test("word chain is played to its end over a pipe", () => {
  const input = "kiwy\nkiwi\n/undo\n/what\n\nkiwi\nkiwi\n/hint\n/hint\negg\nunread\n";
  const { stdout, status } = runCli(`chain ${chainList} --play --level perfect`, input);
  assert.equal(status, 0);
  const lines = stdout.trimEnd().split("\n");
  assert.match(lines[2], /not in the list\. Did you mean kiwi\?/);
  assert.deepEqual(lines.slice(3, 7), ["Computer: ice", "Your letter is “e” (1 left).", lines[1], lines[0]]);
  assert.deepEqual(lines.slice(-3), [
    "Hint: egg",
    "Computer: grape",
    "Nothing is left on “e”. The computer wins. Length of the chain: 4.",
  ]);
});

test("with --json, the dialogue goes to stderr and the final state to stdout", () => {
  const { stdout, stderr } = runCli(`chain ${chainList} --play --json --lang ru`, "!ski\n/resign\n");
  const { moves, winner } = JSON.parse(stdout);
  assert.deepEqual([moves.map(({ word }) => word), winner], [["ski", "ice"], 1]);
  assert.match(stderr, /Вы сдались\. Победил компьютер\./);
});

test("hangman is won or lost over a pipe, and a clue is printed as text", () => {
  const won = runCli(`hangman ${hangmanList} --play --topic animals`, "t\nt\nz\n/clue\notter\n").stdout;
  assert.deepEqual(won.split("\n").slice(2, 9), [
    "_ _ _ _ _   Lives: 10",
    "_ t t _ _   Lives: 10",
    "You have already tried “t”.",
    "_ t t _ _   Lives: 9   Misses: z",
    "Swims\\u202e well",
    "o t t e r   Lives: 9   Misses: z",
    "You win! The word is “otter”.",
  ]);
  const lost = runCli(`hangman ${hangmanList} --play --topic fruit --lives 1 --lang ru`, "z").stdout;
  assert.match(lost, /Жизней не осталось\. Загадано слово «plum»\.\nA fruit\n$/);
});

test("--daily plays the library's daily word", async () => {
  const { word } = await Hangman.dailyWord({ date: "2026-02-01" });
  assert.match(runCli("hangman en-words --daily --date 2026-02-01", word).stdout, /^Daily word 32$.*^You win!/ms);
});

test("a game ends cleanly at the end of the input, on /quit with the pipe open, and on SIGINT", async () => {
  const commandLine = `hangman ${hangmanList} --play --topic fruit`;
  const { status, stdout } = runCli(commandLine);
  assert.deepEqual([status, stdout.split("\n").at(-2)], [0, "The word is “plum”."]);
  for (const [stopGame, expectedStatus] of [
    [(child) => child.stdin.write("/quit\n"), 0],
    [(child) => child.kill("SIGINT"), 130],
  ]) {
    const child = spawn(process.execPath, [CLI_PATH, ...commandLine.split(" ")]);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
    await once(child.stdout, "data");
    stopGame(child);
    assert.deepEqual(await once(child, "close"), [expectedStatus, null]);
    assert.match(output, /Lives: 10\nThe word is “plum”\.\n$/);
  }
});
