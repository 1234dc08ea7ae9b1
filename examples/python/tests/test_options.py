"""Remembering, threads and the clock."""

import copy

import pytest

import ttt
from ttt import Game, Mark, Notation, Option, Player, Solver, Status
from ttt.envs import KInARowEnv


@pytest.fixture
def opening():
    game = Game.named("freestyle")
    game.parse_moves("h8 a1 o1 i7", Notation.GOMOKU)
    return game


def test_a_solver_that_remembers_proves_nothing_twice():
    game, solver = Game(5, k=4), Solver(remember=True)
    value, first = solver.solve(game).value, solver.nodes
    assert solver.solve(game).value == value and solver.nodes < first / 2
    solver.set(Option.REMEMBER, True)
    assert solver.solve(game).value == value and solver.nodes == first


def test_a_player_that_remembers_goes_deeper(opening):
    def depth(remember):
        player = Player(seed=1, nodes=4000, remember=remember)
        for _ in range(20):
            player.choose(opening)
        return player.info.depth

    assert depth(True) > depth(False)


def test_threads_prove_the_same_value():
    game = Game(5, k=4)
    assert Solver(threads=2).solve(game).value == Solver().solve(game).value


def test_the_clock_ends_a_search_that_has_no_other_end(opening):
    player = Player(clock=100, increment=10, nodes=10**15, threads=2)
    assert player.choose(opening) in opening.legal_spaces


@pytest.mark.parametrize("option", [dict(threads=257), dict(clock=2**31), dict(increment=-1)])
def test_a_value_out_of_range_is_refused(option):
    with pytest.raises(ttt.Error) as caught:
        Player(**option)
    assert caught.value.status == Status.ARGUMENT


def test_an_opponent_that_remembers_forgets_at_a_seed_and_cannot_be_copied():
    env = KInARowEnv(Game.named("freestyle"), side=Mark.X, nodes=3000, remember=True)

    def episode():
        env.reset(seed=1)
        return [env.step(space)[0].tolist() for space in (14, 210)]

    assert episode() == episode()
    with pytest.raises(TypeError, match="remembers"):
        copy.deepcopy(env)
