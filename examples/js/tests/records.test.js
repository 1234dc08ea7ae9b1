// Records, their nodes and their properties.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord } from "libttt";
import { after, refuses } from "./support.js";

const STUDY =
  "(;SZ[9]PB[North]LB[aa:1][bb:2];B[ee](;W[fe]C[Solid];B[ff])(;W[aa];B[aa]))(;SZ[7];B[dd])";
const bytes = (text) => Buffer.from(text, "latin1");

test("a game is stored with its players", () => {
  const game = after(Game.named("four-in-a-row"), "3342", "column-from-0");
  const record = new GameRecord(game);
  record.root.properties.set("PB", "北 ] \\");
  const again = GameRecord.read(record.write());
  assert.deepEqual(Object.fromEntries(again.root.properties), { CA: ["UTF-8"], PB: ["北 ] \\"] });
  assert.equal(again.root.mainLine().at(-1).game().save(), game.save());
  assert.equal(again.rulesAssumed, false);
  refuses(() => record.write("psq"), "unsupported", /no name or comment/);
});

test("a tree is walked and edited", () => {
  const record = GameRecord.read(STUDY);
  const { root } = record;
  assert.deepEqual(
    root.mainLine().map((node) => node.space),
    [null, 40, 41, 50],
  );
  const fork = root.add(40);
  assert.ok(record.rulesAssumed && fork.parent === root && root.parent === null);
  const [solid, wild] = fork.children;
  refuses(() => wild.children[0].game(), "occupied");
  refuses(() => fork.add(40), "occupied");

  const added = fork.add(1);
  added.promote();
  wild.remove();
  assert.deepEqual(
    fork.children.map((node) => [added, solid].indexOf(node)),
    [0, 1],
  );
  for (const use of [() => wild.children, () => wild.space, () => wild.properties.keys()]) {
    refuses(use, "argument", /has been removed/);
  }
  refuses(() => root.remove(), "argument", /root/);
  assert.equal(record.addGame(Game.named("qubic")), record.roots[2]);

  record.free();
  for (const use of [() => record.write(), () => fork.game(), () => root.properties.get("PB")]) {
    assert.throws(use, /this GameRecord has been freed/);
  }
});

test("properties are listed, replaced and removed", () => {
  const record = GameRecord.read(STUDY);
  const { properties } = record.root;
  assert.deepEqual([properties.keys(), properties.get("LB")], [["PB", "LB"], "aa:1"]);
  for (const values of [["a", "b", "c"], ["d"]]) {
    properties.set("LB", values);
    assert.deepEqual(properties.getAll("LB"), values);
  }
  properties.delete("LB");
  assert.deepEqual([properties.has("LB"), properties.get("LB")], [false, null]);

  const before = record.write();
  refuses(() => properties.set("SZ", "13"), "unsupported", /cannot be set/);
  refuses(() => properties.set("pb", "北"), "argument", /capital letters/);
  assert.throws(() => properties.set("PB", ["a", "\0"]), RangeError);
  assert.throws(() => properties.set("PB", ["a", 3]), TypeError);
  assert.deepEqual(record.write(), before);
});

test("each game is decoded by its own charset", () => {
  const file =
    "(;PB[\xc3\xa9])(;CA[Shift_JIS];C[\x95\x5c])(;CA[ISO-8859-1]PB[\xe9])(;CA[odd]PB[a])";
  const [unnamed, japanese, latin, odd] = GameRecord.read(bytes(file)).roots;
  const { properties } = japanese.children[0];
  assert.deepEqual([unnamed.properties.get("PB"), latin.properties.get("PB")], ["é", "é"]);
  assert.equal(properties.get("C"), "表");
  assert.throws(() => properties.set("N", "表"), /"Shift_JIS": give bytes/);
  properties.set("N", properties.getBytes("C"));
  assert.equal(properties.get("N"), "表");

  assert.throws(() => odd.properties.get("PB"), RangeError);
  odd.properties.set("CA", "latin1");
  assert.equal(odd.properties.get("PB"), "a");
  unnamed.properties.set("PW", "北");
  assert.equal(unnamed.properties.get("CA"), "UTF-8");
  // A string has been decoded already, and is not decoded again.
  for (const start of ["", "\ufeff"]) {
    assert.equal(GameRecord.read(`${start}(;CA[GBK]C[北])`).root.properties.get("C"), "北");
  }
});

test("text in an unnamed charset is not relabelled", () => {
  const { properties } = GameRecord.read(bytes("(;SZ[9];B[ee](;W[aa])(;W[bb]C[\xe9]))")).root;
  assert.throws(() => properties.set("PB", "Åsa"), /no CA/);
  assert.deepEqual(properties.keys(), []);
});

test("every format is read, and a fault gets its cause", () => {
  const like = new Game();
  for (const [format, text] of Object.entries({
    sgf: STUDY,
    psq: "Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n",
    save: like.save(),
    moves: "4 0",
    board: "XO./.X./...",
  })) {
    assert.equal(GameRecord.read(text, { like, notation: "index" }).format, format);
  }
  refuses(() => GameRecord.read(STUDY.slice(0, 30)), "syntax", /cut off/);
  assert.throws(() => GameRecord.read("h8", { like: "renju" }), /must be a Game/);
  assert.throws(() => new GameRecord(), /must be a Game/);
});
