import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "libttt";
import { GOMOKU, after, refuses } from "./support.js";

const shapeOf = ({ rows, cols, k, rules }) => [rows, cols, k, rules];

test("a setup's missing parts follow from the others", () => {
  assert.deepEqual(shapeOf(new Game()), [3, 3, 3, []]);
  assert.deepEqual(shapeOf(new Game({ rows: 6, cols: 4, k: undefined })), [6, 4, 4, []]);
  assert.deepEqual(shapeOf(new Game({ rows: 15, rules: ["renju"] })), [15, 15, 5, ["renju"]]);
  assert.deepEqual(shapeOf(Game.cube(4, { rules: ["misere"] })), [16, 4, 4, ["misere", "cube"]]);
});

test("another game serves as a setup, without its moves", () => {
  const cube = Game.cube(4, { k: 3 });
  cube.play(0);
  const fresh = new Game(cube);
  assert.deepEqual([shapeOf(fresh), fresh.history], [shapeOf(cube), []]);
});

test("a game is played to its end, and taken back", () => {
  const game = new Game();
  assert.deepEqual([game.turn, game.winner, game.outcome], ["X", null, "in-progress"]);
  for (const space of [2, 0, 4, 1, game.spaceAt(2, 0)]) game.play(space);
  assert.deepEqual([game.turn, game.winner, game.outcome, game.over], [null, "X", "x-won", true]);
  assert.deepEqual(game.board, ["O", "O", "X", null, "X", null, "X", null, null]);
  assert.deepEqual([game.winningSpaces, game.legalSpaces], [[2, 4, 6], []]);
  refuses(() => game.play(8), "game-over");

  const copy = game.copy();
  assert.equal(game.undo(), 6);
  assert.deepEqual([game.markAt(6), copy.markAt(6), game.over], [null, "X", false]);
  assert.deepEqual(game.legalSpaces, [3, 5, 6, 7, 8]);
  game.reset();
  refuses(() => game.undo(), "no-history");
  assert.deepEqual(copy.history, [2, 0, 4, 1, 6]);
});

test("each rule decides who wins, and by which spaces", () => {
  const games = [
    after({ rules: ["misere", "o-starts"] }, "0 3 1 4 2"),
    after({ rows: 4, k: 3, rules: ["exact"] }, "0 7 1 8 3 13 6 12 10 15 2"),
    after({ ...GOMOKU, rules: ["renju"] }, "a8 a1 b8 a3 c8 a5 e8 c1 f8 c3 d8", "gomoku"),
    after(Game.cube(3), "0 1 13 2 26"),
  ];
  assert.deepEqual(
    games.map((game) => [game.winner, game.winningSpaces]),
    [
      ["X", [0, 1, 2]],
      ["X", [2, 6, 10]],
      ["O", []],
      ["X", [0, 13, 26]],
    ],
  );
});

test("marks drop under gravity, and only there", () => {
  const game = after({ rows: 2, cols: 4, k: 3, rules: ["gravity"] }, "113", "column");
  assert.equal(game.dropSpace(2), 2);
  refuses(() => game.play(1), "illegal");
  refuses(() => game.dropSpace(0), "occupied", /column is full/);
  refuses(() => new Game().dropSpace(0), "unsupported", /gravity/);
});

test("a board can be set, if a game can reach it", () => {
  const game = after({ rows: 2 }, "3");
  refuses(() => game.setBoard(["X", "X", null, null]), "unreachable");
  refuses(() => game.setBoard([]), "size", /4 spaces, not 0/);
  assert.deepEqual(game.history, [3]);
  game.setBoard(["X", "O", null, null]);
  assert.deepEqual([game.formatBoard("compact"), game.history], ["XO/..", []]);
});

test("lines and threats describe a position", () => {
  const game = after({}, "0 4 8 2");
  assert.deepEqual([game.lineCount, Game.cube(4).lineCount], [8, 76]);
  assert.deepEqual(game.lineSpaces(7), [2, 4, 6]);
  assert.deepEqual(
    ["X", "O", null].map((mark) => game.lineFactors(7, mark)),
    [0, 2, 1],
  );
  assert.deepEqual([game.openLines("X"), game.openLines("O")], [2, 3]);
  assert.deepEqual(
    [game.threats()[6], game.threats()[3], game.threats()[0]],
    ["double", "single", null],
  );
  assert.equal(game.threats("O")[6], "wins");

  const renju = after({ ...GOMOKU, rules: ["renju"] }, "f8 a1 g8 a3 h6 a5 h7 a7", "gomoku");
  assert.equal(renju.threats()[renju.parseSpace("h8", "gomoku")], "loses");
  assert.deepEqual(after({}, "0 3 1 4 2").threats(), Array(9).fill(null));
});

test("a symmetry's key is that of the position which it makes", () => {
  const game = after(Game.cube(3), "0 1 5");
  assert.equal(game.symmetryCount, 48);
  for (let symmetry = 0; symmetry < game.symmetryCount; symmetry++) {
    const targets = game.symmetrySpaces(symmetry);
    const image = after(game, game.history.map((space) => targets[space]).join(" "));
    assert.equal(image.key, game.imageKey(symmetry));
    assert.ok(image.key >= game.canonicalKey && game.canonicalKey >= 0n);
    assert.equal(image.canonicalKey, image.imageKey(image.canonicalSymmetry));
    assert.equal(image.canonicalKey, game.canonicalKey);
  }
});

test("a refused game says what is wrong with it", () => {
  refuses(() => new Game({ k: 5 }), "size", /3 by 3 with k = 5: .* k from 2 to the longer side/);
  refuses(() => new Game({ rows: 2 ** 32 + 3, cols: 3 }), "size", /4294967299 by 3/);
  refuses(() => new Game({ rows: 9, k: 4, rules: ["renju"] }), "size", /renju needs a k of 5/);
  refuses(() => Game.cube(33), "size", /2 to 32/);
  refuses(() => Game.cube(4, { rules: ["gravity"] }), "unsupported", /combine: a cube goes/);
  refuses(() => new Game({ rules: ["caro", "misere"] }), "unsupported", /combine: caro goes/);
  refuses(() => new Game({ rows: -3 }), "size", /-3 by -3 .* from 1 to 1024/);
});

test("under caro, a run that is shut at both ends is no line", () => {
  const setup = { rows: 1, cols: 9, k: 3 };
  assert.equal(after(setup, "1 0 2 4 3").winner, "X");
  assert.equal(after({ ...setup, rules: ["caro"] }, "1 0 2 4 3").winner, null);
  assert.deepEqual(Game.named("caro").rules, ["caro"]);
});

test("a refused move leaves the game as it was", () => {
  const game = after({}, "4");
  refuses(() => game.play(4), "occupied");
  refuses(() => game.play(0, "X"), "turn");
  for (const space of [-1, 9, 2 ** 32, -(2 ** 32)]) refuses(() => game.play(space), "space");
  refuses(() => game.markAt(9), "space");
  refuses(() => game.spaceAt(0, 3), "space");
  assert.deepEqual(game.history, [4]);
  game.play(0, "O");
  assert.equal(game.markAt(0), "O");
});

test("a wrong argument is named, and never taken for a number", () => {
  const game = new Game();
  for (const [act, name, message] of [
    [() => game.play("4"), "TypeError", /space must be a number, not "4"/],
    [() => game.play(), "TypeError", /not undefined/],
    [() => game.play(0.5), "RangeError", /whole number, not 0.5/],
    [() => game.play(NaN), "RangeError", /not NaN/],
    [() => game.play(0, "x"), "RangeError", /one of "X", "O", not "x"/],
    [() => game.threats(null), "TypeError", /mark must be/],
    [() => game.lineSpaces(8), "RangeError", /from 0 to 7/],
    [() => game.imageKey(-1), "RangeError", /from 0 to 7/],
    [() => game.setBoard(Array(9)), "TypeError", /not undefined/],
    [() => game.setBoard("XO......."), "TypeError", /must be an array/],
    [() => new Game(3), "TypeError", /\{ rows, cols, k, rules \}, not 3/],
    [() => new Game({ size: 4 }), "TypeError", /no option "size"/],
    [() => new Game({ rules: "gravity" }), "TypeError", /rules must be an array/],
    [() => new Game({ rules: ["misère"] }), "RangeError", /"misere"/],
  ]) {
    assert.throws(act, { name, message });
  }
  assert.deepEqual(game.history, []);
});
