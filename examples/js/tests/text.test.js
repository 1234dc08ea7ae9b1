import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Game } from "libttt";
import { GOMOKU, after, refuses } from "./support.js";

test("each notation names a space, and reads the name", () => {
  const game = after({ rules: ["gravity"] }, "22", "column");
  const names = { index: "1", number: "2", "row-letter": "A2", "col-letter": "b1", gomoku: "b3" };
  for (const [notation, name] of Object.entries({ ...names, column: "2" })) {
    assert.equal(game.formatSpace(1, notation), name);
    assert.equal(game.parseSpace(name, notation), 1);
  }
  assert.deepEqual([game.formatSpace(1), game.parseSpace(" a2 ")], ["A2", 1]);
  assert.equal(game.formatMoves("column"), "2 2");
  assert.equal(new Game().formatMoves("index"), "");
});

test("each style of board is read back, and so is a typed one", () => {
  const game = after({}, "0 4 8");
  for (const text of ["compact", "grid", "indexed", "gomoku"].map((as) => game.formatBoard(as))) {
    const read = new Game();
    read.parseBoard(text);
    assert.deepEqual(read.board, game.board);
  }
  assert.equal(`${game}`, game.formatBoard("grid"));
  game.parseBoard("● · ·\n· ○ ·\n· · ·");
  assert.equal(game.formatBoard("compact"), "X../.O./...");
});

test("a save keeps the whole game, in JSON too", () => {
  const save = "ttt1 rows=3 cols=3 k=3 rules=3 moves=4,0,8;";
  const game = Game.load(save);
  assert.deepEqual(
    [game.rules, game.history],
    [
      ["o-starts", "misere"],
      [4, 0, 8],
    ],
  );
  assert.equal(game.save(), save);
  assert.equal(JSON.stringify({ game }), `{"game":"${save}"}`);
  assert.equal(inspect(game), `Game.load("${save}")`);
});

test("a record is read from a string, a view or a buffer", () => {
  const game = after(GOMOKU, "h8i9j10", "gomoku");
  for (const text of [game.exportRecord("sgf"), game.exportRecord("psq")]) {
    const view = Buffer.from(`junk${text}junk`).subarray(4, -4);
    for (const input of [text, view, new TextEncoder().encode(text).buffer]) {
      assert.equal(Game.importRecord(input).save(), game.save());
    }
  }
  const other = Game.importRecord("(;SZ[9];W[ee])", { k: 4, rules: ["misere"] });
  assert.equal(other.save(), "ttt1 rows=9 cols=9 k=4 rules=3 moves=40;");
});

test("bad text gets its cause, and costs no game", () => {
  const game = after({}, "4");
  refuses(() => game.parseMoves("0 1 0", "index"), "occupied", /move 3/i);
  refuses(() => game.parseMoves("1", "column"), "unsupported");
  refuses(() => game.parseBoard("XXX/XXX/..."), "unreachable");
  refuses(() => game.parseSpace("0\0junk", "index"), "syntax", /names no space in index/);
  refuses(() => game.formatSpace(0, "column"), "unsupported", /gravity/);
  refuses(() => Game.load("ttt1 rows=3 cols=3 k=3 rules=0 moves=4"), "syntax");
  refuses(() => Game.load(new Uint8Array(2 ** 25 + 1)), "size", /32 MiB/);
  refuses(() => Game.importRecord(""), "syntax");
  refuses(() => Game.cube(3).exportRecord("sgf"), "unsupported", /no cube/);
  assert.throws(() => game.parseMoves("0"), { name: "TypeError", message: /notation must be/ });
  assert.throws(() => Game.load(null), { name: "TypeError", message: /text must be/ });
  assert.throws(() => game.parseSpace(4), { name: "TypeError", message: /must be a string/ });
  assert.deepEqual(game.history, [4]);
});
