"""Players and solvers under `copy` and `pickle`."""

import copy
import gc
import pickle

import pytest

from ttt import PLAYER_BYTES_3X3, Game, Kind, Option, Player, Solver, Value

pytestmark = pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]
)


def stop(nodes):
    return True


def test_a_solvers_copy_has_its_options_and_is_independent(duplicate):
    solver = Solver(nodes=10**6)
    solver.set(Option.NODES, 10)
    twin = duplicate(solver)
    assert twin.solve(Game(4)).value == solver.solve(Game(4)).value
    assert twin.solve(Game(15, k=5)).value == Value.UNKNOWN and twin.nodes <= 10
    twin.set(Option.NODES, 1000)
    for each, most in (solver, 10), (duplicate(solver), 10), (duplicate(twin), 1000):
        each.solve(Game(15, k=5))
        assert most // 10 < each.nodes <= most


def test_a_solvers_copy_has_its_hook(duplicate):
    solver = Solver(nodes=10**6)
    solver.set_progress(stop)
    twin = duplicate(solver)
    del solver
    twin.solve(Game(15, k=5))
    assert twin.nodes < 10**4


def test_a_player_refuses_and_stays_usable(duplicate):
    buffered = Player.in_buffer(bytearray(PLAYER_BYTES_3X3), Kind.BEST)
    for player in Player(), Player(lambda game: 4), buffered:
        with pytest.raises(TypeError, match="cannot copy or pickle a Player.*make a new one"):
            duplicate(player)
        gc.collect()  # An error from `__del__` would be a warning, which fails the test.
        assert player.choose(Game()) in range(9)
