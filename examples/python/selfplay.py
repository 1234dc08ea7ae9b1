"""Learns tic-tac-toe by self-play on a batch of games, then meets the library's players.

The model is a table with a value for each position, and its place could be taken by a network.
The library reads and writes the loop's own arrays, so nothing is copied on the way.
"""

import numpy as np
from numpy.typing import NDArray

from ttt import Game, Kind, Mark, Outcome, Player
from ttt.batch import Batch

SPACES = 9
# A position's number has its marks as digits in base 3.
DIGITS = 3 ** np.arange(SPACES)
EXPLORATION = 0.2

Table = NDArray[np.float64]


def look_ahead(
    table: Table, boards: NDArray[np.uint8], turns: NDArray[np.uint8]
) -> tuple[NDArray[np.int64], Table]:
    """For each game and space: the position after that move, and its value to the mover."""
    legal = boards == Mark.EMPTY
    after = (boards @ DIGITS)[:, None] + legal * turns[:, None] * DIGITS
    return after, np.where(legal, table[after], -np.inf)


def train(games: int = 4096, steps: int = 300, seed: int = 1) -> Table:
    """Returns the value of each position to the side that has just moved."""
    random = np.random.default_rng(seed)
    table = np.zeros(3**SPACES)
    batch = Batch(Game(3), games)
    boards, turns = batch.boards(), batch.turns()
    spaces, results = np.empty(games, np.int32), np.empty(games, np.int32)

    for _ in range(steps):
        after, values = look_ahead(table, batch.boards(boards), batch.turns(turns))
        # A position is as bad for the side that made it as the best reply is good.
        table[boards @ DIGITS] = -values.max(axis=1)

        # Slight noise breaks ties, and loud noise explores.
        loudness = np.where(random.random(games) < EXPLORATION, 100, 0.01)
        spaces[:] = (values + loudness[:, None] * random.random(values.shape)).argmax(axis=1)
        batch.step(spaces, results)

        won = (results == Outcome.X_WON) | (results == Outcome.O_WON)
        table[after[won, spaces[won]]] = 1
        batch.restart()
    return table


def match(table: Table, side: Mark, opponent: Player, games: int = 500) -> tuple[int, int, int]:
    """Plays the table's best moves as one side, and returns its wins, draws and losses."""
    batch = Batch(Game(3), games)
    results = np.zeros(games, np.int32)
    while (turns := batch.turns()).any():
        spaces = batch.choose(opponent)
        ours = turns == side
        spaces[ours] = look_ahead(table, batch.boards(), turns)[1][ours].argmax(axis=1)
        batch.step(spaces, results)
    wins = int((results == (Outcome.X_WON if side == Mark.X else Outcome.O_WON)).sum())
    draws = int((results == Outcome.DRAW).sum())
    return wins, draws, games - wins - draws


def main() -> None:
    table = train()
    for kind in Kind.RANDOM, Kind.RULES, Kind.BEST:
        for side in Mark.X, Mark.O:
            wins, draws, losses = match(table, side, Player(kind, seed=1))
            print(
                f"as {side.name} against {kind.name:6} {wins:3} won {draws:3} drawn {losses:3} lost"
            )


if __name__ == "__main__":
    main()
