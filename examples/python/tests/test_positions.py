"""Composed positions, fouls, observations and games by name."""

import pickle

import numpy as np
import pytest
from conftest import batch_of, random_games

import ttt
from ttt import Foul, Game, Mark, Notation, Rule, Solver, Status, Value
from ttt.envs import KInARowEnv


def test_a_composed_position_has_any_counts_and_its_own_turn():
    game = Game()
    game.set_position(np.array([1, 1, 0, 0, 0, 0, 0, 0, 0]), Mark.X)
    assert Solver().solve(game, plies=True) == (Value.WIN, 2, 1)
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.turn, twin.key) == (Mark.X, game.key)
    twin.set_position(game.board, Mark.O)
    assert (twin.turn, twin.board) == (Mark.O, game.board) and twin.key != game.key

    env = KInARowEnv(game, side=Mark.X)
    env.reset()
    assert env.step(2)[1:3] == (1, True)


@pytest.mark.parametrize(
    "marks, turn, status",
    [
        ([0] * 9, Mark.EMPTY, Status.MARK),
        ([0] * 8, Mark.X, Status.SIZE),
        ([1, 1, 1] + [0] * 6, Mark.X, Status.UNREACHABLE),
    ],
)
def test_a_refused_position_changes_nothing(marks, turn, status):
    game = Game()
    game.play(4)
    with pytest.raises(ttt.Error) as caught:
        game.set_position(marks, turn)
    assert (caught.value.status, game.history) == (status, [4])


@pytest.mark.parametrize(
    "black, foul",
    [
        ("e8 f8 g8 i8 j8", Foul.OVERLINE),
        ("e8 f8 g8 h5 h6 h7", Foul.TWO_FOURS),
        ("f8 g8 h6 h7", Foul.TWO_THREES),
        ("f8 g8", Foul.NONE),
    ],
)
def test_a_foul_is_named_before_and_after_it_is_played(black, foul):
    game = Game.named("renju")
    spaces = {game.parse_space(name, Notation.GOMOKU) for name in black.split()}
    game.set_position([space in spaces for space in range(225)], Mark.X)
    assert game.foul(112) is foul
    game.play(112)
    assert game.foul(112) is foul and game.over == bool(foul)
    with pytest.raises(ttt.IllegalMove):
        game.foul(225)


def test_a_game_is_observed_as_in_a_batch(start):
    games = random_games(start, 10)
    planes = np.array([game.observe() for game in games])
    assert planes.dtype == np.uint8
    assert np.array_equal(planes, batch_of(start, games).observe())


def test_games_by_name():
    names = ttt.known_games()
    assert names[0] == "tic-tac-toe" and len(names) >= 7
    assert [Game.named(name.upper()).name for name in names] == names
    assert Game(6, 7, 4, Rule.GRAVITY | Rule.O_STARTS).name == "four-in-a-row"
    assert Game(4).name is None
    for wrong in "chess", "renju\0", "":
        with pytest.raises(ttt.Error, match="try tic-tac-toe, misere") as caught:
            Game.named(wrong)
        assert caught.value.status == Status.UNSUPPORTED
