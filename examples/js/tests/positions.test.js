// Composed positions, fouls, observations and games by name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Solver, knownGames } from "libttt";
import { after, refuses } from "./support.js";

function onlyXOn(game, names) {
  const spaces = names.split(" ").map((name) => game.parseSpace(name, "gomoku"));
  return game.board.map((_, space) => (spaces.includes(space) ? "X" : null));
}

test("a composed position has any counts, and its own turn", () => {
  const game = new Game();
  const marks = onlyXOn(game, "a3 b3");
  refuses(() => game.setBoard(marks), "unreachable");
  for (const turn of ["O", "X"]) {
    game.setPosition(marks, turn);
    assert.equal(Game.load(game.save()).turn, turn);
  }
  assert.deepEqual(new Solver().solve(game, { plies: true }), { value: "win", space: 2, plies: 1 });

  refuses(() => game.setPosition(marks.slice(1), "O"), "size", /9 spaces, not 8/);
  assert.throws(() => game.setPosition(marks), { name: "TypeError", message: /^turn must be/ });
  assert.deepEqual([game.board, game.turn], [marks, "X"]);
});

test("a foul is named before and after it is played", () => {
  const game = Game.named("renju");
  for (const [black, foul] of [
    ["e8 f8 g8 i8 j8", "overline"],
    ["e8 f8 g8 h5 h6 h7", "two-fours"],
    ["f8 g8 h6 h7", "two-threes"],
    ["f8 g8", null],
  ]) {
    game.setPosition(onlyXOn(game, black), "X");
    assert.equal(game.foul(112), foul);
    game.play(112);
    assert.equal(game.foul(112), foul);
  }
  refuses(() => game.foul(225), "space");
});

test("an observation is the mover's marks, the other's, and the legal spaces", () => {
  const planes = Uint8Array.of(0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 1);
  assert.deepEqual(after({ rows: 2 }, "1").observe(), planes);
});

test("games have names", () => {
  assert.equal(knownGames[0], "tic-tac-toe");
  for (const name of knownGames) assert.equal(Game.named(name.toUpperCase()).name, name);
  assert.equal(new Game(Game.named("qubic")).name, "qubic");
  assert.equal(new Game({ rows: 4 }).name, null);
  for (const wrong of ["chess", "renju\0"]) {
    refuses(() => Game.named(wrong), "unsupported", /try tic-tac-toe, misere/);
  }
  assert.throws(() => Game.named(3), TypeError);
});
