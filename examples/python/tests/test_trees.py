import copy
import pickle

import numpy as np
import pytest

from conftest import batch_of, random_games
from ttt import Error, Game, Option, Status
from ttt._native import lib
from ttt.batch import Batch, Trees


def flat(planes):
    return np.ones((len(planes), planes[0, 0].size)), np.zeros(len(planes))


def test_the_first_question_is_each_unfinished_game(start):
    batch = batch_of(start, random_games(start, 30))
    trees, games = Trees(batch, 5, seed=1), np.empty(30, np.int32)
    trees.start(batch)
    planes, live = trees.ask(games=games), np.flatnonzero(batch.turns())
    assert np.array_equal(planes, batch.observe()[live])
    assert np.array_equal(games[: len(planes)], live)


def test_policies_cover_only_legal_spaces(start):
    batch = batch_of(start, random_games(start, 30))
    trees = Trees(batch, 20, seed=1)
    trees.search(batch, flat)
    policies, live = trees.policies(), batch.turns() != 0
    assert policies.sum(axis=1) == pytest.approx(live.astype(float))
    assert not policies[batch.observe()[:, 2].reshape(policies.shape) == 0].any()
    assert not trees.values()[~live].any()


def test_a_proved_win_takes_the_whole_policy():
    game = Game()
    game.play(7), game.play(0)
    batch = Batch(game, 1)
    trees = Trees(batch, 2000, seed=1)
    trees.search(batch, flat)
    assert trees.policies()[0, 6] == 1 and trees.values()[0] == 1


def test_exploration_spreads_the_visits():
    def likes_the_centre(planes):
        return flat(planes)[0], (planes[:, 0, 1, 1] * 0.5 - planes[:, 1, 1, 1] * 0.5)

    batch, shares = Batch(Game(), 1), []
    for exploration in 500, 100_000:
        trees = Trees(batch, 60, seed=1, exploration=exploration)
        trees.search(batch, likes_the_centre)
        shares.append(trees.policies()[0, 4])
    assert shares[0] > 0.5 > shares[1]
    with pytest.raises(Error):
        trees.set(Option.SKILL, 50)


def test_the_library_gets_the_callers_own_arrays(monkeypatch):
    calls, real = [], lib.ttt_trees_tell
    monkeypatch.setattr(lib, "ttt_trees_tell", lambda *args: calls.append(args) or real(*args))
    batch = Batch(Game(), 2)
    trees, planes = Trees(batch, 1), np.empty((2, 3, 3, 3), np.uint8)
    priors, values = np.ones((2, 9), np.float32), np.zeros(2, np.float32)
    trees.start(batch)
    assert trees.ask(planes).base is planes
    trees.tell(priors, values)
    assert calls[0][1:3] == (priors.ctypes.data, values.ctypes.data)
    assert trees.policies(priors) is priors and trees.values(values) is values
    assert priors == pytest.approx(1 / 9)


@pytest.mark.parametrize(
    "priors, values, error",
    [
        (np.ones((2, 8)), [0, 0], ValueError),
        (np.ones((1, 9)), [0, 0], ValueError),
        (np.ones((2, 9)), [[0], [0]], ValueError),
        (np.ones((2, 9)), ["0", "0"], TypeError),
        (np.ones((1, 9)), [0], Error),
        (np.ones((2, 9)), [0, np.nan], Error),
        (-np.ones((2, 9)), [0, 0], Error),
    ],
)
def test_a_wrong_answer_changes_nothing(priors, values, error):
    batch = Batch(Game(), 2)
    trees = Trees(batch, 5)
    trees.start(batch)
    trees.ask()
    with pytest.raises(error):
        trees.tell(priors, values)
    assert np.array_equal(trees.ask(), batch.observe())


def test_a_wrong_batch_or_array_is_refused():
    trees = Trees(Batch(Game(), 2), 5)
    for batch in Batch(Game(), 3), Batch(Game(4), 2):
        with pytest.raises(Error) as refusal:
            trees.start(batch)
        assert refusal.value.status == Status.SIZE
    with pytest.raises(ValueError, match="games"):
        trees.ask(games=np.empty(1, np.int32))


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, pickle.dumps])
def test_trees_refuse_to_be_copied(clone):
    with pytest.raises(TypeError, match="copy the batch"):
        clone(Trees(Batch(Game(), 2), 5))
