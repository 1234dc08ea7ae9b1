// Remembering, and the clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Player, Solver } from "libttt";
import { GOMOKU, after } from "./support.js";

const opening = () => after(GOMOKU, "h8 a1 o1 i7", "gomoku");

test("a solver that remembers proves nothing twice, until it is told to forget", () => {
  const [game, solver] = [new Game({ rows: 5, k: 4 }), new Solver({ remember: true })];
  const nodes = () => solver.solve(game) && solver.nodes;
  const first = nodes();
  solver.set({ nodes: Infinity });
  assert.ok(nodes() < first / 2);
  solver.set({ remember: false, nodes: 0 });
  assert.ok(nodes() > first / 2 && nodes() > first / 2);
  solver.free();
});

test("a remembering solver takes a new budget, and its hook cannot free it", () => {
  const solver = new Solver({ remember: true, nodes: 5000 });
  for (const meddle of [() => solver.free(), () => solver.set({ remember: false })]) {
    assert.throws(() => solver.solve(opening(), { onProgress: meddle }), /running search/);
  }
  solver.set({ nodes: 10 });
  solver.solve(opening());
  assert.ok(solver.nodes <= 10);
});

test("a player that remembers goes deeper", () => {
  const depth = (remember) => {
    const player = new Player({ seed: 1, nodes: 4000, remember });
    for (let round = 0; round < 20; round++) player.choose(opening());
    return player.info.depth;
  };
  assert.ok(depth(true) > depth(false));
});

test("the clock ends a search that has no other end", () => {
  const game = opening();
  const player = new Player({ clock: 100, increment: 10, nodes: Infinity });
  assert.ok(game.legalSpaces.includes(player.choose(game)));
});

test("a wrong option is refused", () => {
  assert.throws(() => new Player({ clock: 2 ** 31 }), RangeError);
  assert.throws(() => new Player({ remember: 1 }), TypeError);
  assert.throws(() => new Player({ threads: 2 }), /no option "threads"/);
  assert.throws(() => new Solver({ clock: 100 }), /no option "clock"/);
});
