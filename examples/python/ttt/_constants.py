"""The numbers of the C headers, which no release changes. A release may add more."""

from enum import IntEnum, IntFlag

MAX_SIDE = 1024
GAME_BYTES_3X3 = 512
PLAYER_BYTES_3X3 = 2048
SYMMETRY_CANONICAL = -1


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
    ILLEGAL = -14
    MISSING = -15


class Option(IntEnum):
    """Budgets for one call, where 0 is unset, and then how a player plays.

    SKILL is the percentage of moves on which it thinks; on the others it plays at random. LEVEL is
    how well BEST plays, from 1 to 10; below 10 it errs as a person does. EXPLORATION is the
    constant of MCTS in thousandths, up to 100000; more spreads the visits wider, and 0 is built in.

    With REMEMBER, what one call learns serves later calls on the same shape and rules; setting it
    again forgets. THREADS, up to 256, is how many one call may use; only one repeats exactly. Both
    serve solvers, and BEST at level 10. CLOCK is the milliseconds that a player has left for the
    whole game, from which `choose` picks its own time: set it before each move. INCREMENT is what
    that clock gains with each move.
    """

    NODES = 1
    MILLISECONDS = 2
    MEMORY = 3
    SKILL = 4
    LEVEL = 5
    EXPLORATION = 6
    REMEMBER = 7
    THREADS = 8
    CLOCK = 9
    INCREMENT = 10


class Rule(IntFlag):
    """Departures from the usual rules, to be combined with `|`.

    Under MISERE the side that completes a line loses, and under EXACT a run longer than k completes
    none. Under GRAVITY a mark goes on the bottom row or on top of another. Under RENJU the side
    that starts needs exactly five, and loses by a foul. Under CARO k marks with an opposing mark at
    both ends complete no line. For CUBE, see `Game.cube`.

    O_STARTS goes with everything. MISERE, EXACT and GRAVITY combine freely, CUBE takes MISERE,
    and CARO takes EXACT.
    """

    O_STARTS = 1
    MISERE = 2
    EXACT = 4
    GRAVITY = 8
    RENJU = 16
    CUBE = 32
    CARO = 64


class Outcome(IntEnum):
    """How a game stands."""

    IN_PROGRESS = 0
    X_WON = 1
    O_WON = 2
    DRAW = 3


class Threat(IntEnum):
    """What marking a space would do for a side.

    It LOSES or WINS at once, or leaves that side a SINGLE playable space that wins, or with DOUBLE
    two or more. A space that cannot be played is NONE.
    """

    NONE = 0
    LOSES = 1
    SINGLE = 2
    DOUBLE = 3
    WINS = 4


class Foul(IntEnum):
    """Renju's fouls: a run of more than five, or two fours or two threes made by one mark."""

    NONE = 0
    OVERLINE = 1
    TWO_FOURS = 2
    TWO_THREES = 3


class Notation(IntEnum):
    """Ways to name a space. Space 1 of 3x3 is "1", "2", "A2", "b1", "b3", "2" and "1" in turn.

    The last two name a drop into a column, so only a game with gravity has them.
    """

    INDEX = 0
    NUMBER = 1
    ROW_LETTER = 2
    COL_LETTER = 3
    GOMOKU = 4
    COLUMN = 5
    COLUMN_FROM_0 = 6


class Style(IntEnum):
    """Ways to write a board. COMPACT is one line, such as "X.O/.X./..O"."""

    COMPACT = 0
    GRID = 1
    INDEXED = 2
    GOMOKU = 3


class Format(IntEnum):
    """What a `Record` reads. It writes the first two: Smart Game Format, and Gomocup's `.psq`."""

    SGF = 0
    PSQ = 1
    SAVE = 2
    MOVES = 3
    BOARD = 4


class RecordInfo(IntEnum):
    """How to ask the library how a record was read."""

    FORMAT = 0
    ASSUMED = 1


class Kind(IntEnum):
    """The built-in players."""

    RANDOM = 0
    RULES = 1
    BEST = 2
    MCTS = 3


class Info(IntEnum):
    """How to ask the library for each field of a `SearchInfo`."""

    SCORE = 0
    VALUE = 1
    DEPTH = 2
    NODES = 3
    PLIES = 4


class Verdict(IntEnum):
    """What a review says of a move. A PENDING move has no `Judgement` yet.

    A MISTAKE scores at least 100 less than the best. The TURNING_POINT of a won game is the loser's
    last move that is proved to lose while the best is not.
    """

    PENDING = 0
    FINE = 1
    MISTAKE = 2
    TURNING_POINT = 3


class Value(IntEnum):
    """A result for the side to move. All but UNKNOWN are proved.

    Only `Solver.analyze_within` gives UNDECIDED, which is outside the order from LOSS to WIN.
    """

    UNKNOWN = 0
    OCCUPIED = 1
    LOSS = 2
    DRAW = 3
    WIN = 4
    UNDECIDED = 5
