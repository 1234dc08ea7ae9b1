"""The numbers of the C headers, which no release changes."""

from enum import IntEnum, IntFlag

MAX_SIDE = 1024
GAME_BYTES_3X3 = 512
PLAYER_BYTES_3X3 = 2048


class Mark(IntEnum):
    """What a space holds. As a turn or a winner, EMPTY is nobody."""

    EMPTY = 0
    X = 1
    O = 2  # noqa: E741


class Status(IntEnum):
    """Why a call was refused. Later releases may add more."""

    ARGUMENT = -1
    MEMORY = -2
    SIZE = -3
    SPACE = -4
    MARK = -5
    TURN = -6
    OCCUPIED = -7
    GAME_OVER = -8
    NO_HISTORY = -9
    UNREACHABLE = -10
    SYNTAX = -11
    HOOK = -12
    UNSUPPORTED = -13


class Option(IntEnum):
    """Budgets for one call, where 0 is unset, and a player's percentage of thinking moves."""

    NODES = 1
    MILLISECONDS = 2
    MEMORY = 3
    SKILL = 4


class Rule(IntFlag):
    """Departures from the usual rules."""

    O_STARTS = 1


class Outcome(IntEnum):
    """How a game stands."""

    IN_PROGRESS = 0
    X_WON = 1
    O_WON = 2
    DRAW = 3


class Notation(IntEnum):
    """Ways to name a space. Space 1 is "1", "2", "A2" and "b1" in turn."""

    INDEX = 0
    NUMBER = 1
    ROW_LETTER = 2
    COL_LETTER = 3


class Style(IntEnum):
    """Ways to write a board. COMPACT is one line, such as "X.O/.X./..O"."""

    COMPACT = 0
    GRID = 1
    INDEXED = 2


class Kind(IntEnum):
    """The built-in players."""

    RANDOM = 0
    RULES = 1
    BEST = 2
    MCTS = 3


class Value(IntEnum):
    """A result for the side to move. All but UNKNOWN are proved."""

    UNKNOWN = 0
    OCCUPIED = 1
    LOSS = 2
    DRAW = 3
    WIN = 4
