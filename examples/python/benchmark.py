"""Times stepping a batch of 4,096 games of 3x3 from Python, beside one game at a time.

Each figure is the fastest of many rounds, since noise only ever adds time.
"""

import time
import timeit

import numpy as np
from numpy.typing import NDArray

from ttt import Game, Kind, Player
from ttt.batch import SKIP, Batch

GAMES = 4096
ROUNDS = 200


def random_games(count: int) -> list[NDArray[np.int32]]:
    """The spaces for each step of whole random games."""
    batch, player = Batch(Game(3), count), Player(Kind.RANDOM, seed=1)
    steps = []
    while batch.turns().any():
        steps.append(batch.choose(player))
        batch.step(steps[-1])
    return steps


def time_batch(steps: list[NDArray[np.int32]]) -> int:
    """Nanoseconds to replay the games."""
    batch, results = Batch(Game(3), len(steps[0])), np.empty_like(steps[0])

    def replay() -> int:
        started = time.perf_counter_ns()
        for spaces in steps:
            batch.step(spaces, results)
        elapsed = time.perf_counter_ns() - started
        if batch.restart() != len(batch):
            raise RuntimeError("the replayed games did not all finish")
        return elapsed

    return min(replay() for _ in range(ROUNDS))


def time_single_move() -> float:
    """Nanoseconds for a move in a game of its own."""
    game, draw = Game(3), [4, 0, 8, 2, 1, 7, 3, 5, 6]

    def replay() -> None:
        for space in draw:
            game.play(space)

    return min(timeit.repeat(replay, game.reset, number=1, repeat=ROUNDS)) * 1e9 / len(draw)


def main() -> None:
    steps, lone_steps = random_games(GAMES), random_games(1)
    # Finished games are skipped, and their time counts against the moves that are made.
    moves = sum(int((spaces != SKIP).sum()) for spaces in steps)
    elapsed = time_batch(steps)
    figures = {
        f"Batch.step on {GAMES} games, per game": elapsed / len(steps) / GAMES,
        f"Batch.step on {GAMES} games, per move made": elapsed / moves,
        "Batch.step on one game": time_batch(lone_steps) / len(lone_steps),
        "Game.play": time_single_move(),
    }
    for name, nanoseconds in figures.items():
        print(f"{name:40}{nanoseconds:8.1f} ns")


if __name__ == "__main__":
    main()
