"""Mines self-play for positions with exactly one win in so many plies, and writes them as SGF."""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

from ttt import Game, Player, Record, Solver, Value, known_games

# At this level a player errs often enough to allow short wins, and each seed plays another game.
LEVEL = 5
# A position that takes more nodes than this is passed over.
MOST_NODES = 100_000
MOST_GAMES_FOR_A_PUZZLE = 100


def has_one_win(solver: Solver, game: Game, plies: int) -> bool:
    """Whether one move wins in exactly `plies`, and it is proved that no other is as fast."""
    moves = solver.analyze_within(game, plies)
    rivals = [move for move in moves if move.value in (Value.WIN, Value.UNKNOWN)]
    return rivals == [(Value.WIN, plies)]


def mine_game(name: str, plies: int, seed: int) -> Game | None:
    """Plays one game, and returns its first position that makes a puzzle."""
    game, player = Game.named(name), Player(seed=seed, level=LEVEL)
    solver = Solver(nodes=MOST_NODES)
    while not game.over:
        if has_one_win(solver, game, plies):
            return game
        player.play(game)
    return None


def mine(executor: Executor, name: str, plies: int, count: int, seed: int = 0) -> Iterator[Game]:
    """Yields `count` different puzzles, or fewer if they are rare. Any executor gives the same."""
    seen: set[int] = set()
    end = seed + MOST_GAMES_FOR_A_PUZZLE * count
    while len(seen) < count and seed < end:
        # A game gives one puzzle at most, so none of these games is played in vain.
        seeds = range(seed, seed + count - len(seen))
        for game in executor.map(partial(mine_game, name, plies), seeds):
            if game is not None and game.canonical_key not in seen:
                seen.add(game.canonical_key)
                yield game
        seed = seeds.stop


def collect(puzzles: list[Game], plies: int) -> Record:
    """A collection in which each game is set up as a puzzle, and its main line is the solution."""
    positions = [puzzle.copy() for puzzle in puzzles]
    for position in positions:
        position.set_board(position.board)  # This drops the moves that led here.
    record, solver = Record(positions[0]), Solver()
    for position in positions[1:]:
        record.add_game(position)
    for number, (node, position) in enumerate(zip(record.roots, positions), 1):
        node.properties.update(GN=f"Puzzle {number}", C=f"To play and win in {plies} plies.")
        while not position.over:
            space = solver.solve(position, plies=True).space
            assert space is not None, "what is left of a proved win is easier than the whole"
            position.play(space)
            node = node.add(space)
    return record


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=known_games())
    parser.add_argument("file", type=Path, help="the SGF to write, which must be new")
    parser.add_argument("--plies", type=int, default=5, help="moves of both sides (default: 5)")
    parser.add_argument("--count", type=int, default=50, help="puzzles to make (default: 50)")
    parser.add_argument("--seed", type=int, default=0, help="of the first game (default: 0)")
    args = parser.parse_args()
    if args.plies < 1 or args.count < 1 or not 0 <= args.seed < 2**63:
        parser.error("--plies and --count must be at least 1, and --seed from 0 to 2**63 - 1")
    if args.file.exists() or not args.file.parent.is_dir():
        parser.error(f"{args.file} must be a new file in a folder that exists")

    with ProcessPoolExecutor() as executor:
        found = mine(executor, args.game, args.plies, args.count, args.seed)
        puzzles = list(tqdm(found, total=args.count, unit="puzzle"))
    if puzzles:
        args.file.write_bytes(collect(puzzles, args.plies).write())
    if len(puzzles) < args.count:
        sys.exit(f"Found only {len(puzzles)} of {args.count}. Try another number of plies.")


if __name__ == "__main__":
    main()
