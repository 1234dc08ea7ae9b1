import copy
import pickle

import numpy as np
import pytest

import ttt
from ttt import Game, Mark, Notation, Outcome, Rule, Status, Style


def played(*spaces):
    game = Game()
    for space in spaces:
        game.play(space)
    return game


def test_shapes():
    games = [Game(), Game(4, 7), Game(15, k=5), Game(2, 9, 6, Rule.O_STARTS)]
    assert [(g.rows, g.cols, g.k) for g in games] == [(3, 3, 3), (4, 7, 4), (15, 15, 5), (2, 9, 6)]
    wide = games[-1]
    assert (wide.rules, wide.turn) == (Rule.O_STARTS, Mark.O)
    assert (wide.space_count, wide.line_count, wide.space_at(1, 2)) == (18, 8, 11)


def test_a_game_to_its_end_and_back():
    game = played(0, 3, 1, 4)
    assert (game.over, game.legal_spaces, game.winning_spaces) == (False, [2, 5, 6, 7, 8], [])
    assert (game.line_spaces(1), game.line_factors(1, Mark.O)) == ([3, 4, 5], 2)
    game.play(2, Mark.X)
    assert (game.outcome, game.winner, game.turn) == (Outcome.X_WON, Mark.X, Mark.EMPTY)
    assert (game.winning_spaces, game.legal_spaces) == ([0, 1, 2], [])
    assert (game.undo(), game.history, game.mark_at(3)) == (2, [0, 3, 1, 4], Mark.O)
    game.reset()
    assert game.board == bytes(9)


@pytest.mark.parametrize(
    "act, kind, status",
    [
        (lambda game: game.play(4), ttt.IllegalMove, Status.OCCUPIED),
        (lambda game: game.play(-1), ttt.IllegalMove, Status.SPACE),
        (lambda game: game.play(0, Mark.X), ttt.IllegalMove, Status.TURN),
        (lambda game: game.play(0, Mark.EMPTY), ttt.IllegalMove, Status.MARK),
        (lambda game: game.set_board([1] * 9), ttt.Error, Status.UNREACHABLE),
        (lambda game: game.copy_from(Game(4)), ttt.Error, Status.SIZE),
        (lambda game: game.parse_space("A1\0junk"), ttt.Error, Status.SYNTAX),
        (lambda game: Game(ttt.MAX_SIDE + 1), ttt.Error, Status.SIZE),
        (lambda game: Game.in_buffer(bytearray(8), 3, 3, 3), MemoryError, Status.MEMORY),
    ],
)
def test_a_refusal_raises_and_changes_nothing(act, kind, status):
    game = played(4)
    with pytest.raises(kind, match=r"^\w") as caught:
        act(game)
    assert caught.value.status == pickle.loads(pickle.dumps(caught.value)).status == status
    assert game.history == [4]


def test_a_huge_number_does_not_wrap_round():
    with pytest.raises(OverflowError):
        Game().play(2**32)


def test_copies_are_independent():
    game, target = played(4, 0), Game()
    target.copy_from(game)
    copies = [target, game.copy(), copy.copy(game), copy.deepcopy(game), eval(repr(game))]
    copies.append(pickle.loads(pickle.dumps(game)))
    game.reset()
    assert [each.history for each in copies] == [[4, 0]] * 6


def test_a_board_from_any_integers():
    game = Game()
    game.set_board(np.array([1, 0, 2, 0, 1, 0, 0, 0, 2]))
    assert game.format_board(Style.COMPACT) == "X.O/.X./..O"


def test_a_game_pins_its_buffer():
    buffer = bytearray(Game.bytes_needed(4, 4, 3))
    game = Game.in_buffer(buffer, 4, 4, 3)
    with pytest.raises(BufferError):
        buffer.clear()
    del buffer
    game.play(15)
    assert game.history == [15]


def test_text_round_trips():
    game, other = played(4, 0), Game()
    other.parse_board(str(game))
    assert other.board == game.board
    assert Game.load(game.save().encode()).history == [4, 0]
    drops = Game(rules=Rule.GRAVITY)
    names = [drops.format_space(1, notation) for notation in Notation]
    assert names == ["1", "2", "A2", "b1", "b3", "2", "1"]
    assert game.parse_space(" c2 ") == 7


def test_bad_text_gets_the_parsers_reason():
    with pytest.raises(ttt.Error, match="line 3"):
        Game().parse_board("X..\n...\n..O.\n")
    with pytest.raises(ttt.Error) as caught:
        Game.load(played(4).save()[:-1])
    assert caught.value.status == Status.SYNTAX


def test_playouts():
    assert sum(Game().playouts(1000).values()) == 1000
    assert Game().playouts(1000, seed=1) == Game().playouts(1000, seed=1)
    one_space_left = played(4, 0, 8, 2, 1, 7, 3, 5)
    assert one_space_left.playouts(5) == {Outcome.X_WON: 0, Outcome.O_WON: 0, Outcome.DRAW: 5}
