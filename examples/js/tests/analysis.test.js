import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord, Player, Solver } from "libttt";
import { GOMOKU, after, refuses } from "./support.js";

const gomoku = (moves) => after(GOMOKU, moves, "gomoku");

test("a horizon leaves slower results undecided", () => {
  const [game, solver] = [after({}, "0 3 1 4"), new Solver()];
  const undecided = { value: "undecided", plies: null };
  const [win, loss] = [
    { value: "win", plies: 1 },
    { value: "loss", plies: 2 },
  ];
  assert.deepEqual(solver.analyzeWithin(game, 1).slice(1, 7), [
    null,
    win,
    null,
    null,
    undecided,
    undecided,
  ]);
  assert.deepEqual(solver.analyzeWithin(game, 2).slice(5, 7), [undecided, loss]);
  for (const none of [undefined, 0, 2 ** 32 + 1]) {
    assert.deepEqual(solver.analyzeWithin(game, none)[5], { value: "draw", plies: 5 });
  }
  const stopped = solver.analyzeWithin(gomoku("h8 i9"), 0, { onProgress: () => true });
  assert.deepEqual(stopped[0], { value: "unknown", plies: null });
  assert.throws(() => solver.analyzeWithin(game, -1), RangeError);
  assert.throws(() => solver.analyzeWithin(game, { onProgress() {} }), TypeError);
});

test("ranks come with their distances and lines", () => {
  const [player, game] = [new Player(), after({}, "0 3 1 4")];
  assert.deepEqual(player.ranking, []);
  const ranking = player.rank(game);
  const [best, second, third] = ranking;
  assert.deepEqual(best, {
    space: 2,
    score: 1000,
    value: "win",
    depth: best.depth,
    plies: 1,
    line: [2],
  });
  assert.deepEqual([second.space, second.value, second.plies], [5, "draw", null]);
  assert.deepEqual([third.score, third.plies, third.line], [0, 2, [third.space, 5]]);
  assert.deepEqual([player.ranking, player.info.plies], [ranking, 1]);
  assert.equal(player.rank(game, { count: Infinity }).length, 5);
  assert.throws(() => player.rank(game, { count: 0 }), RangeError);
  assert.throws(() => player.rank(game, 3), TypeError);
  player.choose(game);
  assert.deepEqual(player.ranking, []);
});

test("onProgress sees the ranks so far, in a form that a worker can post", () => {
  for (const kind of ["best", "mcts"]) {
    const player = new Player({ kind, nodes: Infinity });
    let posted = [];
    const onProgress = () => (posted = structuredClone(player.ranking)).length === 2;
    assert.equal(player.rank(gomoku("h8 i9 j8"), { count: 2, onProgress }).length, 2);
    assert.ok(posted[0].score >= posted[1].score && posted[0].space !== posted[1].space);
    assert.equal(posted[1].line[0], posted[1].space);
  }
});

test("short calls of a player that remembers add up to a deeper ranking", () => {
  const [player, game] = [
    new Player({ seed: 1, nodes: 10_000, remember: true }),
    gomoku("h8 i9 j8"),
  ];
  const depths = Array.from({ length: 12 }, () => player.rank(game)[0].depth);
  assert.ok(depths.at(-1) > depths[0], String(depths));
  player.free();
});

test("a review finds the turning point", () => {
  const [player, game] = [new Player(), after({}, "4 1 0 8 6 3 2")];
  const judgements = player.review(game);
  assert.deepEqual(
    judgements.map(({ space }) => space),
    game.history,
  );
  const [centre, edge] = judgements;
  assert.deepEqual(centre, {
    index: 0,
    space: 4,
    verdict: "fine",
    score: 500,
    bestSpace: 4,
    bestScore: 500,
  });
  assert.deepEqual([edge.verdict, edge.score, edge.bestScore], ["turning-point", 0, 500]);
  assert.ok([0, 2, 6, 8].includes(edge.bestSpace));
  assert.deepEqual(player.judgements, judgements);
  assert.deepEqual(player.review(new Game()), []);
  player.free();
  assert.throws(() => player.judgements, /freed/);
});

test("onProgress follows a review, and stops it", () => {
  const [player, game] = [new Player({ nodes: 5000 }), gomoku("h8 i9 j8 a1 c13 n2")];
  const onProgress = () => {
    assert.throws(() => player.review(game), /inside onProgress/);
    assert.throws(() => player.setBook(null), /running search/);
    return player.judgements.length >= 2;
  };
  assert.deepEqual(
    player.review(game, { onProgress }).map(({ index }) => index),
    [4, 5],
  );
});

test("a book steers the player until it is removed", () => {
  const [player, corners] = [new Player({ seed: 1, nodes: 1000 }), [0, 14, 210, 224]];
  const book = GameRecord.read("h8 a1");
  player.setBook(book);
  book.free();
  assert.ok(corners.includes(player.choose(gomoku("h8"))));
  assert.throws(() => player.setBook(book), /freed/);
  assert.throws(() => player.setBook(new Game()), { name: "TypeError", message: /GameRecord/ });
  player.setBook(null);
  assert.ok(!corners.includes(player.choose(gomoku("h8"))));
});

test("other kinds refuse", () => {
  const [player, game] = [new Player({ kind: "rules" }), after({}, "4")];
  refuses(() => player.rank(game), "unsupported", /"best" or "mcts"/);
  refuses(() => player.ranking, "unsupported", /"best" or "mcts"/);
  refuses(() => player.review(game), "unsupported", /"best" or "mcts"/);
  refuses(() => player.setBook(new GameRecord(game)), "unsupported", /book/);
});
