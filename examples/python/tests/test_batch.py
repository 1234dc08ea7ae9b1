import numpy as np
import pytest

import selfplay
from ttt import Game, Kind, Mark, Outcome, Player, Status
from ttt._native import lib
from ttt.batch import SKIP, Batch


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


def test_self_play_learns_not_to_lose():
    table, opponent = selfplay.train(), Player(Kind.RANDOM, seed=1)
    assert selfplay.match(np.zeros_like(table), Mark.O, opponent)[2] > 100
    for side in Mark.X, Mark.O:
        wins, _, losses = selfplay.match(table, side, opponent)
        assert wins > 300 and losses == 0
