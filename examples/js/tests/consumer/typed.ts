import { Game, Player, Solver, TttError, version } from "libttt";
import type { Mark, SearchInfo, Setup, Status, Value, Verdict } from "libttt";

const setup: Setup = { rows: 6, cols: 7, k: 4, rules: ["gravity"] };
let kept: Game;
{
  using game = new Game(setup);
  using player = new Player({ kind: "best", level: 3, seed: 1n });
  while (!game.over) player.play(game, { onProgress: (nodes) => nodes > 1000 });
  game.winner satisfies Mark | null;
  game.key satisfies bigint;
  player.info satisfies SearchInfo;
  kept = game;
}

try {
  kept.undo();
} catch (error) {
  if (error instanceof TttError) error.status satisfies Status;
  else console.log((error as Error).message);
}
console.log(new Solver({ nodes: 1e6 }).solve(Game.cube(3)).value satisfies Value, version);

export function mistakes(game: Game, player: Player): void {
  // @ts-expect-error There is no such rule.
  new Game({ rules: ["hex"] });
  // @ts-expect-error A list of moves needs its notation.
  game.parseMoves("h8");
  // @ts-expect-error The turn can only be read.
  game.turn = "X";
  // @ts-expect-error A space that cannot be played has no score.
  player.scores(game)[0].toFixed();
  // @ts-expect-error A distance may not be proved.
  player.rank(game, { count: 1 })[0].plies.toFixed();
  // @ts-expect-error A horizon can leave a space undecided.
  new Solver().analyzeWithin(game, 5)[0]?.value satisfies Value | undefined;
  // @ts-expect-error A move that is still pending has no judgement.
  "pending" satisfies Verdict;
  // @ts-expect-error A solver has no level.
  new Solver({ level: 3 });
}
