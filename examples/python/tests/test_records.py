import pytest

import ttt
from ttt import Format, Game, Notation, Rule, Status, Style


@pytest.fixture
def gomoku():
    game = Game(15, k=5)
    game.parse_moves("1. h8 i9 2. j10", Notation.GOMOKU)
    return game


def test_move_lists(gomoku):
    assert gomoku.history == [112, 98, 84]
    assert gomoku.format_moves(Notation.GOMOKU) == "h8 i9 j10"
    drops = Game(6, 7, 4, Rule.GRAVITY)
    drops.parse_moves(b"4453", Notation.COLUMN)
    assert (drops.history, drops.format_moves(Notation.COLUMN)) == ([38, 31, 39, 37], "4 4 5 3")


def test_a_bad_list_names_its_move_and_changes_nothing(gomoku):
    with pytest.raises(ttt.IllegalMove, match="[Mm]ove 3"):
        gomoku.parse_moves("a1 b2 a1", Notation.GOMOKU)
    with pytest.raises(ttt.Error):
        gomoku.parse_moves("a1\0b2", Notation.GOMOKU)
    assert gomoku.history == [112, 98, 84]


def test_the_gomoku_style_reads_back(gomoku):
    text, other = gomoku.format_board(Style.GOMOKU), Game(15, k=5)
    other.parse_board(text)
    assert (other.board, text.count(".")) == (gomoku.board, 222)


@pytest.mark.parametrize("format", [Format.SGF, Format.PSQ])
def test_a_record_reads_back(format, gomoku):
    text = gomoku.export_record(format)
    assert text.startswith("(;") == (format == Format.SGF)
    assert Game.import_record(text).save() == gomoku.save()
    as_windows_saves_it = text.replace("\n", "\r\n").encode("utf-8-sig")
    assert Game.import_record(as_windows_saves_it).save() == gomoku.save()


def test_the_caller_gives_what_a_record_leaves_out():
    game = Game.import_record("(;SZ[9];B[ee];W[fe])", k=4, rules=Rule.MISERE)
    assert (game.rows, game.k, game.rules, game.history) == (9, 4, Rule.MISERE, [40, 41])


def test_records_that_are_refused():
    with pytest.raises(ttt.IllegalMove, match="[Mm]ove 2"):
        Game.import_record("(;SZ[9];B[ee];W[ee])")
    with pytest.raises(ttt.Error) as caught:
        Game.cube(3).export_record(Format.SGF)
    assert caught.value.status == Status.UNSUPPORTED


def test_a_record_is_a_files_contents_and_not_its_path(tmp_path):
    assert Game.import_record(bytearray(b"(;SZ[9];B[ee])")).history == [40]
    with pytest.raises(TypeError, match="bytes-like"):
        Game.import_record(tmp_path / "game.sgf")
