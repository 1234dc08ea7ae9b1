import random

import pytest

from ttt import Game, Rule
from ttt.batch import Batch

SHAPES = {
    "3x3": (3, 3, 3, Rule(0)),
    "o-starts": (3, 4, 3, Rule.O_STARTS),
    "misere": (4, 4, 3, Rule.MISERE),
    "exact": (4, 5, 3, Rule.EXACT),
    "gravity": (4, 5, 4, Rule.GRAVITY),
    "renju": (7, 7, 5, Rule.RENJU),
    "caro": (4, 6, 3, Rule.CARO),
    "cube": (9, 3, 3, Rule.CUBE),
}


@pytest.fixture(params=SHAPES)
def start(request):
    """An empty board under each rule in turn."""
    return Game(*SHAPES[request.param])


def random_games(start, count):
    """Games of every length, finished ones included."""
    chance, games = random.Random(1), [start.copy() for _ in range(count)]
    for game in games:
        for _ in range(chance.randint(0, start.space_count)):
            if not game.over:
                game.play(chance.choice(game.legal_spaces))
    return games


def batch_of(start, games):
    batch = Batch(start, len(games))
    for index, game in enumerate(games):
        batch[index] = game
    return batch
