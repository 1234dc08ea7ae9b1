"""Records, their nodes and their properties."""

import copy
import gc

import pytest
from conftest import random_games

import ttt
from ttt import Format, Game, Notation, Record, Rule, Status

STUDY = "(;SZ[9]PB[North]LB[aa:1][bb:2];B[ee](;W[fe]C[Solid];B[ff])(;W[aa];B[aa]))(;SZ[7];B[dd])"


def status_of(act):
    with pytest.raises(ttt.Error) as caught:
        act()
    return caught.value.status


def test_a_finished_game_is_stored_with_its_players(start):
    game = random_games(start, 5)[-1]
    record = Record(game)
    record.root.properties.update(PB="Åsa ] \\", PW="北", RE="B+R")
    again = Record.read(record.write())
    assert again.root.properties == {"CA": "UTF-8", "PB": "Åsa ] \\", "PW": "北", "RE": "B+R"}
    assert [*again.root.main_line()][-1].game().save() == game.save()
    assert (again.format, again.rules_assumed) == (Format.SGF, False)


def test_a_tree_is_walked():
    first, second = Record.read(STUDY).roots
    gc.collect()
    assert [node.space for node in first.main_line()] == [None, 40, 41, 50]
    assert (first.parent, second.game().rows, first.record.rules_assumed) == (None, 7, True)
    solid, wild = first.children[0].children
    assert {solid.parent, wild.parent} == {first.children[0]} and first == first.record.root
    assert first != Record.read(STUDY).root
    assert (solid.properties["C"], wild.game().history) == ("Solid", [40, 0])
    assert status_of(wild.children[0].game) == Status.OCCUPIED


def test_a_tree_is_edited():
    record = Record.read(STUDY)
    fork = record.root.add(40)
    solid, wild = fork.children
    new = fork.add(1).add(2)
    with pytest.raises(ttt.IllegalMove):
        fork.add(40)
    new.promote()
    wild.remove()
    assert fork.children == [new.parent, solid]
    for use in (
        lambda: wild.parent,
        lambda: wild.space,
        lambda: dict(wild.properties),
        record.root.remove,
    ):
        assert status_of(use) == Status.ARGUMENT
    assert record.add_game(Game.named("qubic")) == record.roots[2]
    assert Game.import_record(record.write()).history == [40, 1, 2]
    assert Record.read(record.write()).roots[2].game().name == "qubic"


def test_a_long_line_needs_no_recursion():
    record = Record.read("(;SZ[9]" + ";C[again]" * 5000 + ")")
    assert sum(node.properties.get("C") == "again" for node in record.root.main_line()) == 5000


def test_properties_are_a_mapping():
    properties = Record.read(STUDY).root.properties
    assert (list(properties), len(properties)) == (["PB", "LB"], 2)
    assert repr(properties) == "Properties({'PB': 'North', 'LB': 'aa:1'})"
    assert properties.get_all("LB") == ["aa:1", "bb:2"] and properties.get_all("C") == []
    for values in ["a", "b", "c"], ["d"]:
        properties["LB"] = values
        assert properties.get_all("LB") == values
    assert properties.pop("LB") == "d"
    for use in properties.__getitem__, properties.__delitem__:
        for key in "LB", "PB\0", 3:
            with pytest.raises(KeyError):
                use(key)


@pytest.mark.parametrize(
    "key, value, error, cause",
    [
        ("SZ", "13", ttt.Error, "cannot be set"),
        ("pb", "South", ttt.Error, "capital letters"),
        ("PB", ["South", "a\0b"], ValueError, "NUL"),
        ("PB", ["South", 3], TypeError, "int"),
    ],
)
def test_a_refused_property_changes_nothing(key, value, error, cause):
    record = Record.read(STUDY)
    before = record.write()
    with pytest.raises(error, match=cause):
        record.root.properties[key] = value
    assert record.write() == before


# The second byte of each of the Asian characters is that of a backslash.
@pytest.mark.parametrize(
    "charset, name", [("Shift_JIS", "表"), ("Big5", "功"), ("GBK", "乗"), ("ISO-8859-1", "é")]
)
def test_each_game_is_decoded_by_its_own_charset(charset, name):
    sgf = f"(;CA[{charset}]SZ[9];B[ee]C[{name}])"
    record = Record.read("(;CA[UTF-8]C[北])".encode() + sgf.encode(charset))
    properties = record.roots[1].children[0].properties
    assert (record.root.properties["C"], properties["C"]) == ("北", name)
    properties["N"] = name * 2
    with pytest.raises(UnicodeEncodeError):
        properties["N"] = "🙂"
    again = Record.read(record.write()).roots[1].children[0].properties
    assert again.get_bytes("N") == [name.encode(charset) * 2]
    # Text that Python has decoded already is not decoded again.
    for text in sgf, "\ufeff" + sgf:
        assert Record.read(text).root.children[0].properties["C"] == name


def test_a_missing_or_unknown_charset_loses_no_bytes():
    properties = Record.read(b"(;PB[\xc3\xa9]PW[\xe9])").root.properties
    assert dict(properties) == {"PB": "é", "PW": "\ufffd"}
    properties["CA"] = "no-such-charset"
    with pytest.raises(LookupError, match="CA, .no-such-charset.: set"):
        properties["PW"]
    properties["CA"] = "latin1"
    assert properties["PW"] == "é"


def test_text_in_an_unnamed_charset_is_not_relabelled():
    root = Record.read(b"(;SZ[9];B[ee](;W[aa])(;W[bb]C[\xe9]))").root
    with pytest.raises(ValueError, match="no CA"):
        root.properties["PB"] = "Åsa"
    assert dict(root.properties) == {}
    root.properties.update(CA="ISO-8859-1", PB="Åsa")
    assert root.properties.get_bytes("PB") == [b"\xc5sa"]


def test_text_beyond_ascii_gives_a_game_its_charset():
    root = Record.read(b"(;SZ[9];B[ee])").root
    root.children[0].properties["C"] = "plain"
    assert "CA" not in root.properties
    root.children[0].properties["C"] = "北"
    assert root.properties["CA"] == "UTF-8"


@pytest.mark.parametrize(
    "text, setup, format, marks",
    [
        ("h8 i9", {}, Format.MOVES, 2),
        ("3342", dict(like=Game(6, 7, 4, Rule.GRAVITY), notation=Notation.COLUMN_FROM_0), 3, 4),
        ("XO./.X./...", dict(like=Game()), Format.BOARD, 3),
        ("ttt1 rows=3 cols=3 k=3 rules=0 moves=4;", {}, Format.SAVE, 1),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n", {}, Format.PSQ, 1),
    ],
)
def test_every_format_is_read(text, setup, format, marks):
    record = Record.read(text, **setup)
    assert record.format == format
    assert sum(map(bool, [*record.root.main_line()][-1].game().board)) == marks


def test_what_cannot_be_read_written_or_copied_is_refused():
    with pytest.raises(ttt.Error, match="cut off"):
        Record.read(STUDY[:30])
    assert status_of(lambda: Record.read("")) == Status.SYNTAX
    assert status_of(lambda: Record.read(STUDY).write(Format.PSQ)) == Status.UNSUPPORTED
    with pytest.raises(TypeError, match="write it"):
        copy.deepcopy(Record(Game()).root)
