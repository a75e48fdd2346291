import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, init, inLanguage, WordChain } from "bukva/chain";

await init();

const chain = new WordChain(Dictionary.fromWords(["kiwi", "ice", "egg", "grape", "endive"]));

test("players join by answering, score, and may not answer twice in a row", () => {
  const table = chain.newTable({ seed: 1 });
  assert.deepEqual(table.move("Ann", "Kiwi"), {
    accepted: true,
    over: false,
    player: 0,
    word: "kiwi",
    endsOn: "i",
    insisted: false,
  });
  assert.deepEqual(
    inLanguage("ru", () => table.move("Ann", "ice")),
    {
      accepted: false,
      reason: { code: "twice-in-a-row", message: "Нельзя отвечать два раза подряд." },
    },
  );
  assert.equal(table.move("Eve", "egg").reason.code, "wrong-letter");
  assert.equal(table.move(" ", "ice").reason.code, "bad-player");
  assert.throws(() => table.move(7, "ice"), { code: "bad-argument", message: /`player`/ });
  assert.equal(table.computerMove("Bot").word, "ice");
  assert.equal(table.move("Ann", "elm", { insist: true }).over, true);
  const { players, leaders, lastPlayer } = table.state;
  assert.deepEqual(players, [
    { name: "Ann", score: 2 },
    { name: "Bot", score: 1 },
  ]);
  assert.deepEqual([leaders, lastPlayer], [[0], 0]);
});

test("an answer during the computer's move is kept", async () => {
  const table = chain.newTable();
  const pendingMove = table.computerMoveAsync("Bot");
  table.move("Ann", "kiwi");
  await assert.rejects(pendingMove, { code: "game-changed" });
  assert.deepEqual(table.state.players, [{ name: "Ann", score: 1 }]);
});

test("a table is restored from its JSON, and other saves are rejected", () => {
  const table = chain.newTable({ stepBack: true });
  table.move("Ann", "kiwi");
  table.move("Bob", "ice");
  assert.deepEqual(chain.restoreTable(JSON.stringify(table)).state, table.state);
  const save = table.toJSON();
  for (const invalidSave of ["{", null, chain.newGame().toJSON(), { ...save, players: ["Ann", "Ann"] }]) {
    assert.throws(() => chain.restoreTable(invalidSave), { code: "bad-save" });
  }
  assert.throws(() => chain.restoreGame(save), { code: "bad-save" });
  assert.throws(() => chain.restoreTable({ ...save, version: 2, players: 5 }), { code: "later-version" });
});
