import pickle

import pytest

import ttt
from ttt import Game, Mark, Notation, Rule, Solver, Status, Threat, Value


def test_misere_names_the_winner_and_the_losers_line():
    game = Game(rules=Rule.MISERE)
    game.parse_moves("0 3 1 4 2", Notation.INDEX)
    assert (game.winner, game.winning_spaces) == (Mark.O, [0, 1, 2])


def test_an_overline_is_no_line_under_exact():
    for rules, winner in (Rule(0), Mark.X), (Rule.EXACT, Mark.EMPTY):
        game = Game(1, 9, 3, rules)
        game.parse_moves("0 5 1 6 3 8 2", Notation.INDEX)
        assert game.winner == winner


def test_a_run_shut_at_both_ends_is_no_line_under_caro():
    for rules, winner in (Rule(0), Mark.X), (Rule.CARO, Mark.EMPTY):
        game = Game(1, 9, 3, rules)
        game.parse_moves("1 0 2 4 3", Notation.INDEX)
        assert game.winner == winner
    assert Game.named("caro").rules == Rule.CARO


def test_gravity():
    game = Game(2, 3, 3, Rule.GRAVITY)
    with pytest.raises(ttt.IllegalMove) as floating:
        game.play(1)
    game.play(game.drop_space(1))
    game.play(game.drop_space(1))
    with pytest.raises(ttt.IllegalMove) as full:
        game.drop_space(1)
    assert (floating.value.status, full.value.status) == (Status.ILLEGAL, Status.OCCUPIED)
    assert (game.history, game.legal_spaces) == ([4, 1], [3, 5])


def test_a_renju_foul_shows_loses_and_survives_a_pickle():
    game = Game(15, rules=Rule.RENJU)
    game.parse_moves("f8 a1 g8 a3 h9 a5 h10 a7", Notation.GOMOKU)
    two_threes = game.parse_space("h8", Notation.GOMOKU)
    assert (game.k, game.threats()[two_threes]) == (5, Threat.LOSES)
    game.play(two_threes)
    assert pickle.loads(pickle.dumps(game)).winner == Mark.O


def test_cubes():
    qubic = Game.cube(4)
    assert (qubic.rows, qubic.cols, qubic.k, qubic.line_count) == (16, 4, 4, 76)
    game = Game.cube(4, 3, Rule.MISERE)
    assert (game.k, game.rules) == (3, Rule.CUBE | Rule.MISERE)
    assert Solver().solve(Game.cube(3)).value == Value.WIN


@pytest.mark.parametrize(
    "act, status",
    [
        (lambda: Game(15, rules=Rule.RENJU | Rule.MISERE), Status.UNSUPPORTED),
        (lambda: Game(15, k=4, rules=Rule.RENJU), Status.SIZE),
        (lambda: Game.cube(3, 4), Status.SIZE),
        (lambda: Game().drop_space(0), Status.UNSUPPORTED),
    ],
)
def test_what_the_rules_refuse(act, status):
    with pytest.raises(ttt.Error) as caught:
        act()
    assert caught.value.status == status
