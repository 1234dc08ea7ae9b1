// The engines may change, so a test expects a particular move only where it is the one good move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Player, Solver } from "libttt";
import { GOMOKU, after, refuses } from "./support.js";

const opening = () => after(GOMOKU, "h8 h7", "gomoku");

function playOut(game, x, o = x) {
  while (!game.over) (game.turn === "X" ? x : o).play(game);
  return game;
}

test("every kind plays every rule to the end", () => {
  const ruleSets = [[], ["misere"], ["exact"], ["gravity"], ["renju", "o-starts"]];
  for (const kind of ["random", "rules", "best", "mcts"]) {
    const player = new Player({ kind, seed: 1, nodes: 100 });
    for (const game of [Game.cube(3), ...ruleSets.map((rules) => new Game({ rows: 5, rules }))]) {
      assert.ok(playOut(game, player).history.length >= 2 * game.k - 1);
    }
  }
});

test("a seed repeats a game, by all of its 64 bits, and no seed varies it", () => {
  const gameOf = (seed) => playOut(new Game(GOMOKU), new Player({ kind: "random", seed })).save();
  assert.equal(gameOf(7), gameOf(7n));
  assert.notEqual(gameOf(7n), gameOf(2n ** 63n + 7n));
  assert.notEqual(gameOf(), gameOf());
});

test("a low level and a low skill each lose games that the best player does not", () => {
  const losses = (options) =>
    Array.from({ length: 30 }, (_, seed) => {
      const player = new Player({ seed, level: 5 });
      player.set({ level: 10, ...options });
      return playOut(new Game(), new Player({ seed }), player);
    }).filter((game) => game.winner === "X").length;
  assert.equal(losses({}), 0);
  assert.ok(losses({ level: 1 }) > 0);
  assert.ok(losses({ skill: 0 }) > 0);
});

test("scores, info and the line describe a search", () => {
  const player = new Player();
  assert.deepEqual(player.info, { score: 500, value: "unknown", depth: 0, nodes: 0, plies: null });
  assert.deepEqual(player.line, []);

  const game = after({}, "0 4 8");
  assert.deepEqual(player.scores(game), [null, 500, 0, 500, null, 500, 0, 500, null]);
  assert.deepEqual([player.info.score, player.info.value], [500, "draw"]);

  game.play(2);
  assert.equal(player.choose(game), 6);
  assert.deepEqual([player.info.score, player.info.value, player.line[0]], [1000, "win", 6]);
  assert.deepEqual(game.history, [0, 4, 8, 2]);
});

test("MCTS scores after a choice, and heeds its exploration", () => {
  const scoresAt = (exploration) => {
    const player = new Player({ kind: "mcts", seed: 1, nodes: 500, exploration });
    player.choose(opening());
    return player.scores(after({ rows: 5, k: 4 }, "12"));
  };
  assert.equal(scoresAt(0).filter((score) => score !== null).length, 24);
  assert.notDeepEqual(scoresAt(10), scoresAt(100_000));
});

test("a player that does not search has no analysis", () => {
  const player = new Player({ kind: "rules" });
  for (const act of [() => player.scores(new Game()), () => player.info, () => player.line]) {
    refuses(act, "unsupported", /"best" or "mcts"/);
  }
});

test("the solver proves values, moves and lengths", () => {
  const solver = new Solver();
  assert.equal(solver.solve(new Game()).value, "draw");
  assert.deepEqual(solver.solve(after({}, "0 4 8 2")), { value: "win", space: 6, plies: null });
  assert.equal(solver.solve(after({}, "0 4 8 2"), { plies: true }).plies, 3);
  assert.deepEqual(solver.analyze(after({}, "0 3 1 4 8")), [
    ...[null, null, "win"],
    ...[null, null, "win"],
    ...["loss", "loss", null],
  ]);
  refuses(() => solver.solve(after({}, "0 3 1 4 2")), "game-over");
});

test("a budget of nodes ends a search, and outlasts a change to another option", () => {
  const [player, solver] = [new Player({ nodes: 3000 }), new Solver({ nodes: 3000 })];
  for (const searcher of [player, solver]) searcher.set({ memory: 1 << 20 });
  player.choose(opening());
  const unknown = { value: "unknown", space: null, plies: null };
  assert.deepEqual(solver.solve(opening(), { plies: true }), unknown);
  for (const nodes of [player.info.nodes, solver.nodes]) assert.ok(nodes > 0 && nodes <= 3004);
});

test("a time limit ends a search when the clock passes it", (t) => {
  let now;
  t.mock.method(performance, "now", () => now);
  const budget = { milliseconds: 60_000, nodes: Infinity };
  for (const run of [
    (options) => new Player(budget).choose(opening(), options),
    (options) => new Solver(budget).solve(opening(), options),
  ]) {
    now = 0;
    run({ onProgress: () => (now += 5000) > 200_000 });
    assert.ok(now > 10_000 && now < 200_000, `it ended at ${now}`);
  }
});

test("onProgress sees the search so far, and only true stops it", () => {
  const [game, player] = [opening(), new Player({ nodes: Infinity })];
  const seen = [];
  const onProgress = (nodes) => {
    const count = seen.push({ nodes, info: player.info, line: player.line, save: game.save() });
    return nodes >= 10_000 || count;
  };
  assert.ok(game.legalSpaces.includes(player.choose(game, { onProgress })));
  const { nodes, info, line, save } = seen.at(-1);
  assert.ok(nodes >= 10_000 && nodes < 15_000 && info.depth > 0 && line.length > 0);
  assert.deepEqual([info.nodes, save], [nodes, game.save()]);

  player.set({ nodes: 10_000 });
  const count = seen.length;
  player.choose(game);
  assert.equal(seen.length, count);
});

test("what onProgress throws reaches the caller, and costs no move", () => {
  const [game, player, solver] = [opening(), new Player(), new Solver()];
  for (const fault of [new Error("enough"), undefined]) {
    const onProgress = () => {
      throw fault;
    };
    const isFault = (error) => error === fault;
    assert.throws(() => player.play(game, { onProgress }), isFault);
    assert.throws(() => player.scores(game, { onProgress }), isFault);
    assert.throws(() => solver.analyze(game, { onProgress }), isFault);
  }
  assert.equal(game.history.length, 2);
  assert.equal(playOut(new Game(), player).outcome, "draw");
});

test("onProgress cannot disturb its search", () => {
  const [game, player] = [opening(), new Player()];
  for (const [onProgress, message] of [
    [() => game.play(0), /search is using this Game/],
    [() => game.undo(), /search is using this Game/],
    [() => game.reset(), /search is using this Game/],
    [() => game.setBoard(game.board), /search is using this Game/],
    [() => game.parseBoard(`${game}`), /search is using this Game/],
    [() => game.parseMoves("", "index"), /search is using this Game/],
    [() => game.free(), /search is using this Game/],
    [() => player.set({ level: 1 }), /search is using this Player/],
    [() => player.free(), /search is using this Player/],
    [() => new Solver().solve(new Game()), /cannot start inside onProgress/],
  ]) {
    assert.throws(() => player.choose(game, { onProgress }), message);
  }
  assert.equal(game.save(), opening().save());
});

test("a bad option is named, and changes no other", () => {
  const [game, player] = [opening(), new Player({ nodes: 100 })];
  for (const [act, name, message] of [
    [() => player.set({ nodes: 9000, level: 11 }), "RangeError", /level .* from 1 to 10, not 11/],
    [() => player.set({ milliseconds: -1 }), "RangeError", /milliseconds/],
    [() => player.set({ milliseconds: 0.5 }), "RangeError", /whole number/],
    [() => player.set({ level: "3" }), "TypeError", /must be a number/],
    [() => player.set({ kind: "mcts" }), "TypeError", /no option "kind"/],
    [() => new Player("best"), "TypeError", /expected options as \{ kind, seed/],
    [() => new Player({ kind: "perfect" }), "RangeError", /"best"/],
    [() => new Player({ seed: -1 }), "RangeError", /seed/],
    [() => new Player({ seed: 2n ** 64n }), "RangeError", /seed/],
    [() => new Solver({ level: 3 }), "TypeError", /no option "level"/],
    [() => new Solver().solve(game, { plies: 3 }), "TypeError", /plies must be/],
    [() => player.choose(game.save()), "TypeError", /game must be a Game/],
    [() => player.choose(game, { milliseconds: 9 }), "TypeError", /no option "milliseconds"/],
    [() => player.choose(game, { onProgress: true }), "TypeError", /must be a function/],
  ]) {
    assert.throws(act, { name, message });
  }
  player.choose(game);
  assert.ok(player.info.nodes <= 104);
});
