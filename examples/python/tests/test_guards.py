"""What would crash C is refused: an object of the wrong kind, or one that a search is using."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from ttt import Game, Kind, Option, Player, Record, Solver
from ttt.batch import Batch, Symmetries, Trees
from ttt.envs import KInARowEnv

THINGS = {
    "Game": Game,
    "Player": Player,
    "Solver": Solver,
    "Batch": lambda: Batch(Game(), 2),
    "Trees": lambda: Trees(Batch(Game(), 2), 5),
    "Record": lambda: Record(Game()),
    "int": lambda: 8,
    "bytes": lambda: b"XO",
    "NoneType": lambda: None,
}


@pytest.mark.parametrize(
    "wanted, use",
    [
        ("Game", lambda thing: Game().copy_from(thing)),
        ("Game", lambda thing: Player().choose(thing)),
        ("Game", lambda thing: Player().play(thing)),
        ("Game", lambda thing: Player().scores(thing)),
        ("Game", lambda thing: Player.bytes_needed(Kind.BEST, thing)),
        ("Game", lambda thing: Solver().solve(thing)),
        ("Game", lambda thing: Solver().analyze(thing)),
        ("Game", lambda thing: Batch(thing, 2)),
        ("Game", lambda thing: Batch(Game(), 2).__setitem__(0, thing)),
        ("Game", Symmetries),
        ("Game", Record),
        ("Game", lambda thing: Record.read("h8", thing or 0)),
        ("Game", lambda thing: Record(Game()).add_game(thing)),
        ("Game", lambda thing: KInARowEnv(thing or 0)),
        ("Player", lambda thing: Batch(Game(), 2).choose(thing)),
        ("Batch", lambda thing: Trees(thing, 5)),
        ("Batch", lambda thing: THINGS["Trees"]().start(thing)),
    ],
)
def test_an_object_of_the_wrong_kind_is_a_type_error(wanted, use):
    for name in THINGS.keys() - {wanted}:
        with pytest.raises(TypeError, match=f"expected {wanted}, not "):
            use(THINGS[name]())


def test_a_number_or_an_array_of_the_wrong_kind_is_a_type_error():
    with pytest.raises(TypeError, match="float"):
        Game().play(4.0)
    with pytest.raises(TypeError, match="NumPy array, not list"):
        Batch(Game(), 2).turns(out=[0, 0])


def test_another_thread_may_read_a_searched_game_and_do_nothing_else():
    game, player = Game(15, k=5), Player(nodes=10**6)
    game.play(112)
    searching, done = threading.Event(), threading.Event()
    player.set_progress(lambda nodes: searching.set() or done.wait(60))
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(player.choose, game)
        assert searching.wait(60)
        for meddle in (
            lambda: game.play(0),
            lambda: player.choose(Game()),
            lambda: player.set(Option.MEMORY, 1),
            lambda: player.set_progress(None),
            lambda: player.line,
        ):
            with pytest.raises(RuntimeError, match="running search"):
                meddle()
        assert game.history == [112]
        done.set()
        game.play(search.result())


def test_threads_that_race_for_one_player_never_share_it():
    inside, crowds = [], []

    def choose(game):
        inside.append(None)
        threading.Event().wait(1e-5)
        crowds.append(len(inside))
        inside.pop()
        return 4

    def race(_):
        for _ in range(1500):
            try:
                assert player.choose(Game()) == 4
            except RuntimeError:
                pass

    player, interval = Player(choose), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(race, range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert set(crowds) == {1}
