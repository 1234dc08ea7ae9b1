// It needs `node --expose-gc`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTask } from "node:timers/promises";
import { Game, Player, Solver } from "libttt";
import { c } from "../ttt/native.js";
import { GOMOKU, after, refuses } from "./support.js";

const MIB = 2 ** 20;
const HUGE = { rows: 1024, k: 5 };
const heapBytes = () => c.memory.buffer.byteLength;

/** Requires that the library's memory grows by less than this while `act` runs. */
async function staysWithin(bytes, act) {
  const before = heapBytes();
  await act();
  assert.ok(heapBytes() - before < bytes, `it grew by ${heapBytes() - before} bytes`);
}

/** Gives a function that makes the memory grow, and so detaches every view of it. */
function growing(t) {
  const blocks = [];
  t.after(() => blocks.forEach((block) => c.free(block)));
  return () => {
    for (const before = heapBytes(); heapBytes() === before;) blocks.push(c.malloc(MIB));
  };
}

test("calls and refusals leak nothing", async () => {
  const [game, text] = [new Game({ rows: 100 }), "x".repeat(10_000)];
  await staysWithin(MIB, () => {
    for (let round = 0; round < 300; round++) {
      assert.equal(game.legalSpaces.length + game.board.length, 20_000);
      Game.load(game.save()).free();
      refuses(() => game.parseMoves(text, "index"), "syntax");
      assert.throws(() => game.threats("Z"), RangeError);
    }
  });
});

test("results are right when the memory grows during a call, and after it", (t) => {
  const game = after({}, "4 0");
  const { board, history } = game;
  const before = heapBytes();
  assert.deepEqual(Game.importRecord(`(;SZ[9]C[${"é".repeat(before / 2)}];B[ee])`).history, [40]);
  assert.ok(heapBytes() > before);
  assert.deepEqual([board, history], [game.board, [4, 0]]);

  const scores = (options) =>
    new Player({ seed: 1, nodes: 3000 }).scores(new Game(GOMOKU), options);
  assert.deepEqual(scores({ onProgress: growing(t) }), scores());
});

test("players and solvers that are still in reach keep no tables", async () => {
  const [game, budget, kept] = [new Game(GOMOKU), { nodes: Infinity }, []];
  const options = { onProgress: () => true };
  await staysWithin(200 * MIB, () => {
    for (let round = 0; round < 30; round++) {
      kept.push(new Player(budget), new Player({ kind: "mcts", ...budget }), new Solver(budget));
      kept.at(-3).choose(game, options);
      kept.at(-2).choose(game, options);
      kept.at(-1).solve(game, options);
    }
  });
});

test("a forgotten game is freed, and one that was freed is not freed again", async () => {
  const kept = [];
  await staysWithin(200 * MIB, async () => {
    for (let round = 0; round < 40; round++) {
      new Game(HUGE).play(0);
      new Game().free();
      kept.push(after({}, `${round % 9}`));
      globalThis.gc();
      await nextTask();
    }
  });
  kept.forEach((game, round) => assert.deepEqual(game.history, [round % 9]));
});

test("every use of a freed object throws, even once another has its address", () => {
  const [game, player, solver] = [new Game(), new Player(), new Solver()];
  game.free();
  solver[Symbol.dispose]();
  player[Symbol.dispose]();
  const live = [new Game(), new Player()];
  const gameArguments = {
    setBoard: [[]],
    setPosition: [[], "X"],
    threats: [],
    openLines: ["X"],
    parseBoard: [""],
    parseSpace: ["A1"],
    parseMoves: ["", "index"],
    formatBoard: [],
    formatSpace: [0],
    formatMoves: ["index"],
    exportRecord: ["sgf"],
  };
  for (const [object, usual, special] of [
    [game, [0, 0], gameArguments],
    [player, [live[0]], { set: [{}] }],
    [solver, [live[0]], { set: [{}] }],
  ]) {
    const names = Object.getOwnPropertyNames(Object.getPrototypeOf(object));
    for (const name of names.filter((name) => name !== "constructor" && name !== "free")) {
      const args = Object.hasOwn(special, name) ? special[name] : usual;
      assert.throws(() => object[name](...args), /has been freed/, name);
    }
    object.free();
  }
  assert.throws(() => live[1].choose(game), /this Game has been freed/);
  assert.throws(() => new Solver().solve(game), /this Game has been freed/);
  assert.equal(live[1].play(live[0]), live[0].history[0]);
});

test("a full memory is a refusal, after which all goes on", () => {
  const blocks = [];
  for (const bytes of [128 * MIB, MIB]) {
    for (let block; (block = c.malloc(bytes)) !== 0;) blocks.push(block);
  }
  assert.ok(blocks.every((block) => block > 0));
  refuses(() => new Game(HUGE), "memory", /free\(\)/);
  refuses(() => Game.load(new Uint8Array(2 * MIB)), "memory", /free\(\)/);
  blocks.forEach((block) => c.free(block));
  assert.equal(new Game(HUGE).spaceCount, MIB);
});
