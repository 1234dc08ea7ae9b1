"""cloudpickle, by which Gymnasium, Stable-Baselines3 and Dask send work to other processes."""

import subprocess
import sys
from pathlib import Path

import cloudpickle
import pytest

import ttt
from ttt import Game, Solver
from ttt.batch import Batch, Symmetries

GAME = Game.load("ttt1 rows=3 cols=3 k=3 rules=0 moves=4,1;")


@pytest.mark.parametrize(
    "thing, expression, answer",
    [
        (GAME, "thing.history", "[4, 1]"),
        (Game.cube, "thing(4).line_count", "76"),
        (lambda: Solver().solve(GAME), "thing().value.name", "WIN"),
        (
            (Solver(nodes=5), Batch(GAME, 2), Symmetries(GAME)),
            "thing[1].boards().sum(), len(thing[2])",
            "6 8",
        ),
    ],
)
def test_another_process_gets_the_thing_whole(thing, expression, answer):
    script = f"import pickle, sys; thing = pickle.load(sys.stdin.buffer); print({expression})"
    output = subprocess.check_output(
        [sys.executable, "-c", script],
        input=cloudpickle.dumps(thing),
        cwd=Path(ttt.__file__).parents[1],
    )
    assert output.decode().strip() == answer
