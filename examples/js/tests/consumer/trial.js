/** Plays whole games and solves a position. Every runtime must give the same answer. */
export function trial({ Game, Player, Solver }) {
  const seeded = [];
  for (const rules of [[], ["gravity"], ["renju"]]) {
    for (const kind of ["random", "rules", "best", "mcts"]) {
      const game = new Game({ rows: 7, k: 5, rules });
      const player = new Player({ kind, seed: 0xfedcba9876543210n, nodes: 500 });
      while (!game.over) player.play(game);
      seeded.push(`${game.save()} ${game.canonicalKey}`);
    }
  }

  const game = new Game();
  game.parseMoves("0 4 8 2", "index");
  const solution = new Solver().solve(game, { plies: true });

  // Only the clock ends this search.
  let sawProgress = false;
  const onProgress = () => void (sawProgress = true);
  new Player({ milliseconds: 200 }).choose(new Game({ rows: 15, k: 5 }), { onProgress });
  return { seeded, solution, sawProgress };
}
