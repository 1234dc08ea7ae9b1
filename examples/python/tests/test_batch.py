import copy
import pickle

import numpy as np
import pytest

import selfplay
from conftest import batch_of, random_games
from ttt import Error, Game, Kind, Mark, Notation, Outcome, Player, Rule, Status
from ttt._native import lib
from ttt.batch import SKIP, Batch, Symmetries


def test_a_batch_agrees_with_single_games():
    games = [Game(3, 4) for _ in range(50)]
    batch, player = Batch(games[0], 50), Player(Kind.RANDOM, seed=1)
    while batch.turns().any():
        spaces = batch.choose(player)
        for game, space in zip(games, spaces):
            if space != SKIP:
                game.play(space)
        assert list(batch.step(spaces)) == [game.outcome for game in games]
        assert list(batch.turns()) == [game.turn for game in games]
        assert batch.boards().tobytes() == b"".join(game.board for game in games)
    assert [game.board for game in batch] == [game.board for game in games]
    assert batch.restart() == len(batch) == 50
    assert not batch.boards().any()


def test_a_bad_move_disturbs_no_other_game():
    batch = Batch(Game(), 3)
    batch.step([4, 4, 4])
    assert list(batch.step([4, 9, 0])) == [Status.OCCUPIED, Status.SPACE, Outcome.IN_PROGRESS]
    assert batch[-1].mark_at(0) == Mark.O


def test_the_library_gets_the_callers_own_arrays(monkeypatch):
    calls, real = [], lib.ttt_batch_step
    monkeypatch.setattr(lib, "ttt_batch_step", lambda *args: calls.append(args) or real(*args))
    spaces, results = np.arange(3, dtype=np.int32), np.empty(3, np.int32)
    assert Batch(Game(), 3).step(spaces, results) is results
    assert calls[0][1:3] == (spaces.ctypes.data, results.ctypes.data)


def test_strided_spaces_are_read_in_order():
    batch = Batch(Game(), 3)
    batch.step(np.arange(6, dtype=np.int32)[::-2])
    assert list(batch.boards().argmax(axis=1)) == [5, 3, 1]


@pytest.mark.parametrize(
    "spaces, out, error",
    [
        ([0], None, ValueError),
        ([0.5, 1], None, TypeError),
        ([2**32, 1], None, OverflowError),
        ([0, 1], np.empty(1, np.int32), ValueError),
        ([0, 1], np.empty(2, np.int64), ValueError),
        ([0, 1], np.empty(4, np.int32)[::2], ValueError),
        ([0, 1], np.frombuffer(bytes(8), np.int32), ValueError),
    ],
)
def test_a_wrong_array_is_refused(spaces, out, error):
    batch = Batch(Game(), 2)
    with pytest.raises(error):
        batch.step(spaces, out)
    assert not batch.boards().any()


def test_observations_are_the_movers_marks_the_others_and_the_legal_spaces(start):
    games = random_games(start, 40)
    out = np.empty((40, 3, start.rows, start.cols), np.uint8)
    assert batch_of(start, games).observe(out) is out
    starter = start.turn
    for game, (ours, theirs, legal) in zip(games, out):
        mover = starter if len(game.history) % 2 == 0 else Mark(3 - starter)
        assert ours.ravel().tolist() == [mark == mover for mark in game.board]
        assert theirs.ravel().tolist() == [mark == 3 - mover for mark in game.board]
        assert np.flatnonzero(legal).tolist() == game.legal_spaces


def test_only_a_matching_game_can_be_set():
    batch = Batch(Game(), 2)
    for game in Game(4), Game(3, rules=Rule.MISERE):
        with pytest.raises(Error):
            batch[0] = game
    with pytest.raises(IndexError):
        batch[2] = Game()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_is_equal_and_independent(start, clone):
    games = random_games(start, 20)
    start.play(start.legal_spaces[0])
    batch = batch_of(start, games)
    twin, before = clone(batch), batch.observe()
    assert np.array_equal(twin.observe(), before)
    assert [game.outcome for game in twin] == [game.outcome for game in games]

    while twin.turns().any():
        twin.step(twin.choose(Player(Kind.RANDOM, seed=1)))
    twin.restart()
    assert {game.board for game in twin} == {start.board}
    assert np.array_equal(batch.observe(), before)


def test_a_copy_keeps_a_loss_by_a_foul():
    game = Game(15, 15, 5, Rule.RENJU)
    batch = Batch(game, 1)
    game.parse_moves("g8 a1 i8 a3 h7 a5 h9 a7 h8", Notation.GOMOKU)
    batch[0] = game
    assert copy.copy(batch)[0].outcome == Outcome.O_WON


def test_a_turned_observation_is_that_of_the_turned_game(start):
    symmetries, games = Symmetries(start), random_games(start, 100)
    numbers = np.arange(len(games)) % len(symmetries)
    images = [start.copy() for _ in games]
    for game, image, number in zip(games, images, numbers):
        for space in game.history:
            image.play(start.symmetry_spaces(number)[space])
    batch, turned = batch_of(start, games), batch_of(start, images)

    assert np.array_equal(symmetries.observations(batch.observe(), numbers), turned.observe())
    assert np.array_equal(symmetries.policies(batch.boards(), numbers), turned.boards())
    back = symmetries.policies(turned.boards(), symmetries.inverse(numbers))
    assert np.array_equal(back, batch.boards())
    assert np.array_equal(symmetries.observations(batch.observe(), 1)[1], turned.observe()[1])
    assert np.array_equal(symmetries.policies(batch.boards()[1], 1), turned.boards()[1])
    assert symmetries.observations(batch.observe()[:0], 1).shape == (0, 3, start.rows, start.cols)


@pytest.mark.parametrize("symmetry", [-1, 4, 0.5, [0, 1, 2], [[0] * 12] * 2])
def test_a_wrong_symmetry_is_refused(symmetry):
    with pytest.raises(ValueError, match="symmetry"):
        Symmetries(Game(3, 4)).policies(np.zeros((2, 12)), symmetry)


def test_an_array_of_another_board_is_not_turned():
    symmetries = Symmetries(Game(3, 4))
    with pytest.raises(ValueError, match="shape"):
        symmetries.observations(np.zeros((2, 3, 4, 3)), 1)
    with pytest.raises(ValueError, match="shape"):
        symmetries.policies(np.zeros((2, 9)), 1)


def test_self_play_learns_not_to_lose():
    table, opponent = selfplay.train(), Player(Kind.RANDOM, seed=1)
    assert selfplay.match(np.zeros_like(table), Mark.O, opponent)[2] > 100
    for side in Mark.X, Mark.O:
        wins, _, losses = selfplay.match(table, side, opponent)
        assert wins > 300 and losses == 0
