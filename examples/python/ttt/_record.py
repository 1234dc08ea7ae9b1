"""record.h: records and their nodes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ._constants import Format, Notation, RecordInfo, Status
from ._game import Game
from ._handle import HeapHandle, Uncopyable
from ._native import check, lib, parse, read_bytes, read_ints
from ._properties import Properties


class Record(Uncopyable):
    """All that a file holds: its games, their variations, and the names and comments on them.

    A new record has one game, whose history is the main line.
    """

    _instead = "write it, and read the text"

    def __init__(self, game: Game) -> None:
        self._handle = HeapHandle("Record", lib.ttt_record_free)
        check(lib.ttt_record_new(game, self._handle.out))

    @classmethod
    def read(
        cls, text: str | bytes, like: Game | None = None, notation: Notation = Notation.GOMOKU
    ) -> "Record":
        """Reads an SGF, a `.psq`, a save, a list of moves in `notation`, or a typed board.

        `like` gives the shape and the rules that the text does not state, and is by default 15x15
        freestyle. Give a file as its bytes, since an SGF names its own charset.
        """
        if isinstance(text, str):
            # The byte order mark tells the library that the text is UTF-8, whatever its CA says.
            text = text.removeprefix("\ufeff").encode("utf-8-sig")
        setup = Game.named("freestyle") if like is None else like, notation
        record = cls.__new__(cls)
        record._handle = HeapHandle("Record", lib.ttt_record_free)
        out = record._handle.out
        parse(text, lambda data, size, *why: lib.ttt_record_read(data, size, *setup, out, *why))
        return record

    def write(self, format: Format = Format.SGF) -> bytes:
        """The contents of a file. A format that cannot hold all of the record is refused."""
        return read_bytes(lib.ttt_record_write, self._handle, format)

    @property
    def format(self) -> Format:
        """That of the text that was read, and SGF for a new record."""
        return Format(lib.ttt_record_info(self._handle, RecordInfo.FORMAT))

    @property
    def rules_assumed(self) -> bool:
        """Whether the first game named no rules that the library knows."""
        return bool(lib.ttt_record_info(self._handle, RecordInfo.ASSUMED))

    @property
    def root(self) -> "Node":
        """The first game's root, which holds its players, its date and its result."""
        return Node(self, 0, 0)

    @property
    def roots(self) -> list["Node"]:
        """The root of each game."""
        return [Node(self, root, root) for root in read_ints(lib.ttt_record_roots, self._handle)]

    def add_game(self, game: Game) -> "Node":
        """Adds a game of any shape and rules after the others, and returns its root."""
        root = check(lib.ttt_record_add_game(self._handle, game))
        return Node(self, root, root)


@dataclass(frozen=True)
class Node:
    """A place in one of a record's games, which may have a move, a set-up and properties.

    Nodes come from a `Record`, and keep it alive. Two are equal if they are the same place.
    """

    record: Record = field(repr=False)
    number: int
    _root: int = field(repr=False)

    def _relative(self, number: int) -> "Node":
        return Node(self.record, number, self._root)

    @property
    def parent(self) -> "Node | None":
        """None for a root."""
        parent = lib.ttt_record_parent(self.record, self.number)
        return None if parent == Status.MISSING else self._relative(check(parent))

    @property
    def children(self) -> list["Node"]:
        """The main line's comes first, and the others are variations."""
        numbers = read_ints(lib.ttt_record_children, self.record, self.number)
        return [self._relative(number) for number in numbers]

    def main_line(self) -> Iterator["Node"]:
        """This node, and then each first child in turn."""
        line = [self]
        while line:
            yield line[0]
            line = line[0].children

    @property
    def space(self) -> int | None:
        """The space that this node's move marks, if any."""
        space = lib.ttt_record_space(self.record, self.number)
        return None if space == Status.MISSING else check(space)

    @property
    def properties(self) -> Properties:
        """By their SGF names, such as "PB", "RE" and "C". A change to them changes the record."""
        return Properties(self.record._handle, self.number, self._root)

    def game(self) -> Game:
        """A new game, in the position after this node. It raises if the way here is illegal."""
        handle = HeapHandle("Game", lib.ttt_game_free)
        check(lib.ttt_record_game(self.record, self.number, handle.out))
        return Game._adopt(handle)

    def add(self, space: int) -> "Node":
        """The child in which the side to move marks a space. A new one goes after the others."""
        return self._relative(check(lib.ttt_record_add(self.record, self.number, space)))

    def promote(self) -> None:
        """Puts this node on its game's main line."""
        check(lib.ttt_record_promote(self.record, self.number))

    def remove(self) -> None:
        """Removes this node, which is no root, and all below it. Any later use of them raises."""
        check(lib.ttt_record_remove(self.record, self.number))
