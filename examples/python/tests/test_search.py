"""Players, the solver and their hooks."""

import gc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ttt
from ttt import Game, Kind, Option, Player, Solver, Status, Value
from ttt._native import lib
from ttt.batch import Batch


@pytest.fixture
def win_at_2():
    """X wins at 2, draws at 5, and loses anywhere else."""
    return Game.load("ttt1 rows=3 cols=3 k=3 rules=0 moves=0,3,1,4;")


def fail(*_):
    raise KeyError("from the hook")


@pytest.mark.parametrize("kind", [Kind.RULES, Kind.BEST, Kind.MCTS])
def test_a_player_takes_a_win(kind, win_at_2):
    assert Player(kind, nodes=1000).choose(win_at_2) == 2
    buffer = bytearray(Player.bytes_needed(kind, win_at_2))
    assert Player.in_buffer(buffer, kind).play(win_at_2) == 2
    with pytest.raises(ttt.IllegalMove):
        Player(kind).play(win_at_2)


def test_seeds_and_skill():
    def choices(seed):
        player = Player(fail, seed, skill=0)
        return [player.choose(Game(9)) for _ in range(20)]

    assert choices(2**64 - 1) == choices(2**64 - 1) != choices(2**32 - 1)
    with pytest.raises(ttt.Error):
        Player(skill=101)


def test_a_hook_may_change_and_keep_its_game():
    kept = []

    def choose(game):
        game.play(0)
        kept.append(game)
        return np.int64(8)

    game, player = Game(), Player(choose)
    del choose
    gc.collect()
    assert player.play(game) == 8
    assert (game.history, kept[0].history) == ([8], [0])


@pytest.mark.parametrize(
    "answer, error", [(0, ttt.Error), (-1, ttt.Error), (2**32 + 2, ttt.Error), (None, TypeError)]
)
def test_a_bad_answer_is_refused(answer, error, win_at_2):
    with pytest.raises(error):
        Player(lambda game: answer).play(win_at_2)
    assert len(win_at_2.history) == 4


def test_an_evaluator_steers_mcts():
    player = Player(Kind.MCTS, nodes=50)
    player.set_evaluator(lambda game: (np.eye(49, dtype=np.float32)[11], np.float32(0)))
    assert player.choose(Game(7, k=5)) == 11
    assert (len(player.visits), np.argmax(player.visits)) == (49, 11)

    player.set_evaluator(lambda game: ([1], 0))
    with pytest.raises(ValueError, match="1 priors for 9 spaces"):
        player.choose(Game())
    player.set_evaluator(lambda game: ([1] * 9, 2))
    with pytest.raises(ttt.Error) as caught:
        player.choose(Game())
    assert caught.value.status == Status.HOOK


def test_exploration_spreads_a_players_visits():
    def most_visits(exploration):
        player = Player(Kind.MCTS, 1, nodes=2000, exploration=exploration)
        player.choose(Game(6, 7, 4, ttt.Rule.GRAVITY))
        return max(player.visits)

    assert most_visits(100) > 2 * most_visits(100_000)
    with pytest.raises(ttt.Error):
        Player(exploration=100_001)


@pytest.mark.parametrize("setter", [Player.set_progress, Player.set_evaluator])
def test_an_exception_reaches_the_caller_and_costs_no_move(setter):
    game, player = Game(5), Player(Kind.MCTS, nodes=5000)
    setter(player, fail)
    with pytest.raises(KeyError, match="from the hook"):
        player.play(game)
    assert game.history == []
    setter(player, None)
    assert [player.play(game)] == game.history


def test_an_exception_passes_through_nested_players():
    with pytest.raises(KeyError, match="from the hook"):
        Batch(Game(), 3).choose(Player(Player(fail).choose))


def test_a_hook_cannot_disturb_its_own_search():
    game = Game()
    for meddle in lambda _: game.play(0), lambda copy: player.choose(copy):
        player = Player(meddle)
        with pytest.raises(RuntimeError, match="running search"):
            player.choose(game)
    assert game.history == []


def test_solver(win_at_2):
    solver = Solver()
    assert solver.solve(win_at_2, plies=True) == (Value.WIN, 2, 1)
    taken, loss = Value.OCCUPIED, Value.LOSS
    assert (
        solver.analyze(win_at_2) == [taken, taken, Value.WIN, taken, taken, Value.DRAW] + [loss] * 3
    )
    value, _, plies = solver.solve(Game())
    assert (value, plies) == (Value.DRAW, None)
    with pytest.raises(ttt.Error):
        solver.set(Option.NODES, -1)


def test_progress_stops_the_solver():
    solver, seen = Solver(nodes=10**6), []
    solver.set_progress(lambda nodes: seen.append(nodes) or nodes > 5000)
    assert solver.solve(Game(15, k=5)) == (Value.UNKNOWN, None, None)
    assert 5000 < seen[-1] <= solver.nodes < 10**6
    solver.set_progress(fail)
    with pytest.raises(KeyError):
        solver.analyze(Game(15, k=5))


def test_threads_share_a_game(win_at_2):
    with ThreadPoolExecutor(4) as pool:
        spaces = pool.map(lambda _: Player(Player().choose).choose(win_at_2), range(20))
    assert set(spaces) == {2}
    win_at_2.play(2)


@pytest.mark.parametrize(
    "free, make",
    [
        ("ttt_game_free", Game),
        ("ttt_player_free", lambda: Player(lambda game: 0)),
        ("ttt_solver_free", Solver),
        ("ttt_batch_free", lambda: Batch(Game(), 2)),
    ],
)
def test_the_last_reference_frees(free, make, monkeypatch):
    freed, real = [], getattr(lib, free)
    monkeypatch.setattr(lib, free, lambda pointer: freed.append(real(pointer)))
    thing = make()
    assert not freed
    del thing
    assert len(freed) == 1
