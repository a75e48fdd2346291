import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, Hangman, init } from "bukva/hangman";

await init();

const hangman = new Hangman(Dictionary.fromWords(["otter", "other", "outer"]));
const players = ["Red", "Blue", "Green"];

test("a team game scores hits, passes on a miss and carries its scores to the next word", () => {
  const game = hangman.newTeamGame({ players, word: "otter" });
  const { accepted, hit, gain } = game.move("T");
  assert.deepEqual([accepted, hit, gain], [true, true, 2]);
  assert.equal(game.move("t").reason.code, "repeated");
  assert.equal(game.spin().reason.code, "no-spin-due");
  game.move("a");
  game.move("utter");
  assert.deepEqual(game.state.out, [false, true, false]);
  const restoredGame = hangman.restoreTeamGame(JSON.stringify(game));
  assert.deepEqual(restoredGame.state, game.state);
  restoredGame.move("otter");
  const { pattern, scores, over, winner } = restoredGame.state;
  assert.deepEqual({ pattern, scores, over, winner }, { pattern: "otter", scores: [2, 0, 3], over: true, winner: 2 });
  assert.deepEqual(hangman.newTeamGame({ players, scores, turn: 1 }).state.scores, [2, 0, 3]);
});

test("each sector of the wheel has its effect, and undo repeats the spin", () => {
  const seenSectors = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const game = hangman.newTeamGame({ players, word: "otter", wheel: true, seed, scores: [7, 0, 0] });
    assert.equal(game.move("t").reason.code, "spin-first");
    const spin = game.spin();
    assert.ok(game.undo());
    assert.deepEqual(game.spin(), spin);
    seenSectors.add(spin.sector);
    if (spin.sector === "plus") game.openCell(1);
    else if (!game.state.spinDue) game.move("t");
    const expected = {
      points: [7 + 2 * spin.points, 0, "_tt__"],
      double: [14, 0, "_tt__"],
      plus: [7, 0, "_tt__"],
      zero: [7, 1, "_____"],
      bankrupt: [0, 1, "_____"],
    }[spin.sector];
    assert.deepEqual([game.state.scores[0], game.state.turn, game.state.pattern], expected);
  }
  assert.equal(seenSectors.size, 5);
});

test("computerMove and computerMoveAsync play the same team game", async () => {
  const [game, asyncGame] = [0, 1].map(() => hangman.newTeamGame({ players, wheel: true, seed: 3 }));
  while (!game.state.over) {
    const result = game.computerMove({ strength: "easy" });
    assert.ok(result.accepted);
    assert.deepEqual(await asyncGame.computerMoveAsync({ strength: "easy" }), result);
  }
  assert.equal(game.computerMove().reason.code, "game-over");
});

test("invalid team options and saves throw", () => {
  assert.throws(() => hangman.newTeamGame({ players: ["Red"] }), { code: "bad-option" });
  assert.throws(() => hangman.newTeamGame({ players, topic: "fish" }), { code: "no-such-topic" });
  assert.throws(() => hangman.restoreTeamGame(JSON.stringify(hangman.newGame())), { code: "bad-save" });
  const save = hangman.newTeamGame({ players }).toJSON();
  assert.throws(() => hangman.restoreTeamGame({ ...save, version: 2 }), { code: "later-version" });
});
