"""What a signal's handler raises stops a search, and reaches the caller."""

import os
import signal
import sys
import threading

import pytest

from ttt import Game, Kind, Player, Solver
from ttt.batch import Batch

ENDLESS = 10**15


@pytest.fixture(params=[KeyboardInterrupt, TimeoutError])
def alarm(request):
    """Arms a timer, whose handler is that of Ctrl-C or a time-out. Gives what it will raise."""

    def time_out(number, frame):
        raise TimeoutError

    is_ctrl_c = request.param is KeyboardInterrupt
    handler = signal.default_int_handler if is_ctrl_c else time_out
    before = signal.signal(signal.SIGALRM, handler)
    yield lambda: signal.setitimer(signal.ITIMER_REAL, 0.03) and request.param
    signal.setitimer(signal.ITIMER_REAL, 0)
    assert signal.signal(signal.SIGALRM, before) is handler


@pytest.mark.parametrize("progress", [None, lambda nodes: False])
@pytest.mark.parametrize(
    "make, search",
    [
        (Solver, Solver.solve),
        (Solver, Solver.analyze),
        (Player, Player.play),
        (Player, Player.scores),
        (Player, lambda player, game: Batch(game, 3).choose(player)),
        (lambda nodes: Player(Kind.MCTS, nodes=nodes), Player.play),
    ],
)
def test_a_signal_stops_an_endless_search(alarm, make, search, progress):
    game, searcher = Game(15, k=5), make(nodes=ENDLESS)
    game.play(112)
    searcher.set_progress(progress)
    report = sys.unraisablehook
    with pytest.raises((KeyboardInterrupt, TimeoutError)) as caught:
        expected = alarm()
        search(searcher, game)
    assert caught.type is expected and sys.unraisablehook is report
    assert game.undo() == 112


def test_a_signal_stops_an_evaluator(alarm):
    player = Player(Kind.MCTS, nodes=ENDLESS)
    player.set_evaluator(lambda game: ([1] * 225, 0))
    with pytest.raises((KeyboardInterrupt, TimeoutError)):
        alarm()
        player.choose(Game(15, k=5))


def test_a_signal_stops_a_hook_that_waits(alarm):
    finished = []
    player = Player(lambda game: [alarm(), threading.Event().wait(5), finished.append(1)])
    with pytest.raises((KeyboardInterrupt, TimeoutError)):
        player.choose(Game())
    assert not finished


def test_ctrl_c_from_outside_stops_a_search_without_a_hook():
    # Python leaves SIGINT ignored if it starts that way, as a background job does.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.03, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        Solver(nodes=ENDLESS).solve(Game(15, k=5))
    signal.signal(signal.SIGINT, before)


def test_a_finalizers_error_during_a_search_is_still_only_reported(monkeypatch):
    class Faulty:
        def __del__(self):
            raise KeyError

    reports = []
    monkeypatch.setattr(sys, "unraisablehook", reports.append)
    assert Player(lambda game: Faulty() and 4).choose(Game()) == 4
    assert [report.exc_type for report in reports] == [KeyError]
