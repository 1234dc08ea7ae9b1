"""Times batches from Python: steps beside single moves, and trees beside the evaluator hook.

Each figure is the fastest of many rounds, since noise only ever adds time.
"""

import time
import timeit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ttt import Game, Kind, Player, Rule
from ttt.batch import SKIP, Batch, Trees

GAMES = 4096
ROUNDS = 200

SEARCHED_GAMES = 1024
SIMULATIONS = 64
SEARCH_ROUNDS = 5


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


def time_searches(start: Game) -> tuple[float, float]:
    """Simulations a second with a constant model, through trees and through the hook.

    Only simulations that ask the model are counted, so both are held to the same work.
    """
    batch = Batch(start, SEARCHED_GAMES)
    trees = Trees(batch, SIMULATIONS, seed=1)
    priors = np.ones((len(batch), start.space_count), np.float32)
    values = np.zeros(len(batch), np.float32)
    answer, judged = ([1.0] * start.space_count, 0.0), 0

    def model(planes: NDArray[np.uint8]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        nonlocal judged
        judged += len(planes)
        return priors[: len(planes)], values[: len(planes)]

    def evaluator(game: Game) -> tuple[list[float], float]:
        nonlocal judged
        judged += 1
        return answer

    def rate(search: Callable[[], object]) -> float:
        nonlocal judged
        judged = 0
        seconds = timeit.timeit(search, timer=time.process_time, number=1)
        return judged / seconds

    player = Player(Kind.MCTS, seed=1, nodes=SIMULATIONS)
    player.set_evaluator(evaluator)
    rounds = [
        (rate(lambda: trees.search(batch, model)), rate(lambda: batch.choose(player)))
        for _ in range(SEARCH_ROUNDS)
    ]
    through_trees, through_hook = np.max(rounds, axis=0)
    return through_trees, through_hook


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

    print(f"\nSimulations a second, {SIMULATIONS} in each of {SEARCHED_GAMES} games")
    for name, start in ("3x3", Game(3)), ("four in a row", Game(6, 7, 4, Rule.GRAVITY)):
        trees, hook = time_searches(start)
        print(f"{name:14}{trees:12,.0f} by trees{hook:10,.0f} by hook{trees / hook:6.1f} times")


if __name__ == "__main__":
    main()
