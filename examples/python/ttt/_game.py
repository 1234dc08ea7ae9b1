"""game.h and text.h."""

import ctypes
import itertools
from collections.abc import Callable, Iterable

from ._constants import (
    SYMMETRY_CANONICAL,
    Format,
    Foul,
    Mark,
    Notation,
    Outcome,
    Rule,
    Status,
    Style,
    Threat,
)
from ._handle import BufferHandle, Handle, HeapHandle
from ._native import Error, c_string, check, lib, parse, read_ints, read_text, seed_or_random

_USUAL_RULES = Rule(0)
_GOMOKU_K = 5


def known_games() -> list[str]:
    """The names that `Game.named` takes. A later release may add more at the end."""
    addresses = itertools.takewhile(bool, map(lib.ttt_known_game, itertools.count()))
    return [ctypes.string_at(address).decode() for address in addresses]


class Game:
    """A board, its rules and its history. A space is `row * cols + col`, from 0 at the top left.

    `cols` is by default `rows`, and `k`, the length of a line, the shorter side, or 5 under renju.

    A game can be copied and pickled. It compares and hashes by identity, since it changes: for a
    table of positions, use `key` or `canonical_key`.
    """

    def __init__(
        self,
        rows: int = 3,
        cols: int | None = None,
        k: int | None = None,
        rules: Rule = _USUAL_RULES,
    ) -> None:
        self._handle: Handle = HeapHandle("Game", lib.ttt_game_free)
        if cols is None and k is None and not rules:
            check(lib.ttt_game_new(rows, self._handle.out))
        else:
            cols = rows if cols is None else cols
            if k is None:
                k = _GOMOKU_K if rules & Rule.RENJU else min(rows, cols)
            check(lib.ttt_game_new_mnk(rows, cols, k, rules, self._handle.out))

    @classmethod
    def cube(cls, size: int, k: int | None = None, rules: Rule = _USUAL_RULES) -> "Game":
        """Starts a game in a cube, where `k` is by default `size`.

        The layers lie one below another, so a space is `(layer * size + row) * size + col`.
        """
        handle = HeapHandle("Game", lib.ttt_game_free)
        check(lib.ttt_game_new_cube(size, size if k is None else k, rules, handle.out))
        return cls._adopt(handle)

    @classmethod
    def named(cls, name: str) -> "Game":
        """Starts one of `known_games()`, such as "renju", in any letter case."""
        handle = HeapHandle("Game", lib.ttt_game_free)
        status = lib.ttt_game_new_named(c_string(name), handle.out)
        if status == Status.UNSUPPORTED:
            raise Error(status, f"no game is named {name!r}: try {', '.join(known_games())}")
        check(status)
        return cls._adopt(handle)

    @classmethod
    def _adopt(cls, handle: Handle) -> "Game":
        game = cls.__new__(cls)
        game._handle = handle
        return game

    @classmethod
    def _clone_of(cls, original: Handle) -> "Game":
        handle = HeapHandle("Game", lib.ttt_game_free)
        check(lib.ttt_game_clone(original, handle.out))
        return cls._adopt(handle)

    @staticmethod
    def bytes_needed(rows: int, cols: int, k: int, rules: Rule = _USUAL_RULES) -> int:
        """The size of buffer that `in_buffer` needs."""
        return check(lib.ttt_game_bytes(rows, cols, k, rules))

    @classmethod
    def in_buffer(
        cls,
        buffer: bytearray | memoryview,
        rows: int,
        cols: int,
        k: int,
        rules: Rule = _USUAL_RULES,
    ) -> "Game":
        """Makes a game inside a buffer, which nothing else may then write to."""
        handle = BufferHandle("Game", buffer)
        check(lib.ttt_game_init(handle.memory, handle.size, rows, cols, k, rules, handle.out))
        return cls._adopt(handle)

    @classmethod
    def load(cls, text: str | bytes) -> "Game":
        """Reads what `save` wrote."""
        handle = HeapHandle("Game", lib.ttt_game_free)
        parse(text, lambda data, size, *why: lib.ttt_load(data, size, handle.out, *why))
        return cls._adopt(handle)

    def save(self) -> str:
        """Writes the whole game as one line, which every later release loads."""
        return read_text(lib.ttt_save, self._handle)

    @classmethod
    def import_record(
        cls, text: str | bytes, k: int = _GOMOKU_K, rules: Rule = _USUAL_RULES
    ) -> "Game":
        """Reads the contents of a `.psq` file, or the main line of an SGF file's first game.

        The size is the file's, and black is X. `k` and `rules` stand for what it does not state.
        A `Record` keeps the rest of the file too.
        """
        handle = HeapHandle("Game", lib.ttt_game_free)
        parse(text, lambda data, size, *why: lib.ttt_import(data, size, k, rules, handle.out, *why))
        return cls._adopt(handle)

    def export_record(self, format: Format) -> str:
        """Writes an SGF or a `.psq` file, which states `k` and the rules."""
        return read_text(lib.ttt_export, self._handle, format)

    def copy(self) -> "Game":
        """An independent game, history included."""
        return self._clone_of(self._handle)

    def copy_from(self, other: "Game") -> None:
        """Becomes a copy of a game of the same shape and rules, without allocating."""
        check(lib.ttt_game_copy(self._handle, other))

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[type["Game"], str]]:
        return _unpickle, (type(self), self.save())

    def __repr__(self) -> str:
        return f"Game.load({self.save()!r})"

    def __str__(self) -> str:
        return self.format_board()

    def play(self, space: int, mark: Mark | None = None) -> None:
        """Marks a space, by default for the side to move."""
        mark = self.turn if mark is None else mark
        check(lib.ttt_mark_space(self._handle, space, mark))

    def undo(self) -> int:
        """Takes back the last move, and returns its space."""
        return check(lib.ttt_undo(self._handle))

    def reset(self) -> None:
        """Goes back to the empty board."""
        check(lib.ttt_reset(self._handle))

    @property
    def turn(self) -> Mark:
        """The side to move, or EMPTY once the game is over."""
        return Mark(lib.ttt_current_turn(self._handle))

    @property
    def winner(self) -> Mark:
        """EMPTY in progress and in a draw."""
        return Mark(lib.ttt_winner(self._handle))

    @property
    def outcome(self) -> Outcome:
        return Outcome(lib.ttt_outcome(self._handle))

    @property
    def over(self) -> bool:
        return self.outcome != Outcome.IN_PROGRESS

    @property
    def rows(self) -> int:
        return lib.ttt_rows(self._handle)

    @property
    def cols(self) -> int:
        return lib.ttt_cols(self._handle)

    @property
    def k(self) -> int:
        return lib.ttt_line_length(self._handle)

    @property
    def rules(self) -> Rule:
        return Rule(lib.ttt_rules(self._handle))

    @property
    def name(self) -> str | None:
        """The one of `known_games()` that has this shape and these rules, whoever starts."""
        address = lib.ttt_game_name(self._handle)
        return ctypes.string_at(address).decode() if address else None

    @property
    def space_count(self) -> int:
        return lib.ttt_space_count(self._handle)

    @property
    def line_count(self) -> int:
        return lib.ttt_line_count(self._handle)

    @property
    def board(self) -> bytes:
        """The mark in each space."""
        marks = ctypes.create_string_buffer(self.space_count)
        check(lib.ttt_get_board(self._handle, marks, len(marks)))
        return marks.raw

    @property
    def legal_spaces(self) -> list[int]:
        """Ascending, and none once the game is over."""
        return read_ints(lib.ttt_legal_spaces, self._handle)

    @property
    def history(self) -> list[int]:
        """The spaces played, oldest first."""
        return read_ints(lib.ttt_history, self._handle)

    @property
    def winning_spaces(self) -> list[int]:
        """The spaces of all completed lines, ascending. Under misère they are the loser's."""
        return read_ints(lib.ttt_winning_spaces, self._handle)

    def space_at(self, row: int, col: int) -> int:
        return check(lib.ttt_space_at(self._handle, row, col))

    def drop_space(self, col: int) -> int:
        """Under gravity, the lowest empty space of a column, which counts from 0."""
        return check(lib.ttt_drop_space(self._handle, col))

    def mark_at(self, space: int) -> Mark:
        return Mark(check(lib.ttt_mark_at(self._handle, space)))

    def line_spaces(self, line: int) -> list[int]:
        """Lines are numbered rows first, then columns, diagonals and anti-diagonals."""
        return read_ints(lib.ttt_line_spaces, self._handle, line)

    def line_factors(self, line: int, mark: Mark) -> int:
        """How many of a line's spaces hold this mark."""
        return check(lib.ttt_line_factors(self._handle, line, mark))

    def threats(self, mark: Mark | None = None) -> list[Threat]:
        """What marking each space would do for a side, by default the side to move."""
        if mark is None:
            mark = self.turn or Mark.X  # Once the game is over, neither side has any.
        threats = ctypes.create_string_buffer(self.space_count)
        check(lib.ttt_threats(self._handle, mark, threats, len(threats)))
        return [Threat(threat) for threat in threats.raw]

    def foul(self, space: int) -> Foul:
        """Under renju, the foul that the side that starts would make on an empty space, whoever is
        to move, or the one that it made there to lose the game. Of several, it is the lowest.
        """
        return Foul(check(lib.ttt_foul(self._handle, space)))

    def observe(self) -> memoryview:
        """What a model sees, as 0 and 1 indexed by plane, row and column. NumPy takes it as it is.

        The planes are the marks of the side to move, the other side's, and the legal spaces.
        """
        planes = ctypes.create_string_buffer(check(lib.ttt_observe(self._handle, None, 0)))
        check(lib.ttt_observe(self._handle, planes, len(planes)))
        shape = [len(planes) // self.space_count, self.rows, self.cols]
        return memoryview(bytearray(planes)).cast("B", shape)

    def open_lines(self, mark: Mark) -> int:
        """How many lines a side could still complete in the turns that it has left."""
        return check(lib.ttt_open_lines(self._handle, mark))

    @property
    def symmetry_count(self) -> int:
        """How many turns and mirrors of the board keep the rules. Symmetry 0 changes nothing."""
        return lib.ttt_symmetry_count(self._handle)

    def symmetry_spaces(self, symmetry: int) -> list[int]:
        """Where a symmetry takes each space."""
        return read_ints(lib.ttt_symmetry_spaces, self._handle, symmetry)

    @property
    def key(self) -> int:
        """A 64-bit hash of the marks, the shape and the rules, but not of the history.

        It is the same on every platform and in every release, so it may be stored.
        """
        return self.image_key(0)

    @property
    def canonical_key(self) -> int:
        """One key for the position and all its turns and mirrors."""
        return self.image_key(SYMMETRY_CANONICAL)

    @property
    def canonical_symmetry(self) -> int:
        """The symmetry that takes this position to the one whose `key` is `canonical_key`."""
        return lib.ttt_hash(self._handle, SYMMETRY_CANONICAL, ctypes.byref(ctypes.c_uint64()))

    def image_key(self, symmetry: int) -> int:
        """The `key` of the position that a symmetry makes of this one."""
        key = ctypes.c_uint64()
        check(lib.ttt_hash(self._handle, symmetry, ctypes.byref(key)))
        return key.value

    def set_board(self, marks: Iterable[int]) -> None:
        """Sets a position that a legal game could reach, and clears the history."""
        # Without iter(), an array of wide integers would give its raw bytes.
        data = bytes(iter(marks))
        check(lib.ttt_set_board(self._handle, data, len(data)))

    def set_position(self, marks: Iterable[int], turn: Mark) -> None:
        """Composes a position, such as a puzzle or a handicap, and clears the history.

        Each side may have any number of marks, but only the one that is not to move may have lines.
        """
        data = bytes(iter(marks))
        check(lib.ttt_set_position(self._handle, data, len(data), turn))

    def parse_board(self, text: str | bytes) -> None:
        """As `set_board`, from a board in any style or as people type it."""
        parse(text, lambda *args: lib.ttt_parse_board(self._handle, *args))

    def format_board(self, style: Style = Style.GRID) -> str:
        return read_text(lib.ttt_format_board, self._handle, style)

    def parse_space(self, text: str, notation: Notation = Notation.ROW_LETTER) -> int:
        return check(lib.ttt_parse_space(self._handle, notation, c_string(text)))

    def format_space(self, space: int, notation: Notation = Notation.ROW_LETTER) -> str:
        return read_text(lib.ttt_format_space, self._handle, notation, space)

    def parse_moves(self, text: str | bytes, notation: Notation) -> None:
        """Replaces the game by the empty board and a list of moves, such as "h8 i9" or "4453".

        There is no default notation, because the same list is a different game in each.
        """
        parse(text, lambda *args: lib.ttt_parse_moves(self._handle, notation, *args))

    def format_moves(self, notation: Notation) -> str:
        """The history, split by blanks."""
        return read_text(lib.ttt_format_moves, self._handle, notation)

    def playouts(self, count: int, seed: int | None = None) -> dict[Outcome, int]:
        """Plays uniformly random games on from here, and counts their outcomes."""
        tally = (ctypes.c_int * len(Outcome))()
        check(lib.ttt_playouts(self._handle, count, seed_or_random(seed), tally, len(tally)))
        return {end: tally[end] for end in Outcome if end != Outcome.IN_PROGRESS}


def _unpickle(cls: type[Game], save: str) -> Game:
    """Pickles refer to this function by its name. cloudpickle would copy a class method's code."""
    return cls.load(save)
