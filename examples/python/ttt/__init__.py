"""libttt, the k-in-a-row library, through ctypes.

Objects free themselves, and a refusal raises `Error`. Batches need NumPy, so they are imported on
their own, from `ttt.batch`.
"""

from ._analysis import Judgement, RankedMove, SearchInfo
from ._constants import (
    GAME_BYTES_3X3,
    MAX_SIDE,
    PLAYER_BYTES_3X3,
    Format,
    Foul,
    Kind,
    Mark,
    Notation,
    Option,
    Outcome,
    Rule,
    Status,
    Style,
    Threat,
    Value,
    Verdict,
)
from ._game import Game, known_games
from ._native import Error, IllegalMove, OutOfMemory, version, version_string
from ._player import Player
from ._properties import Properties
from ._record import Node, Record
from ._solver import MoveValue, Solution, Solver

__all__ = [
    "GAME_BYTES_3X3",
    "MAX_SIDE",
    "PLAYER_BYTES_3X3",
    "Error",
    "Format",
    "Foul",
    "Game",
    "IllegalMove",
    "Judgement",
    "Kind",
    "Mark",
    "MoveValue",
    "Node",
    "Notation",
    "Option",
    "OutOfMemory",
    "Outcome",
    "Player",
    "Properties",
    "RankedMove",
    "Record",
    "Rule",
    "SearchInfo",
    "Solution",
    "Solver",
    "Status",
    "Style",
    "Threat",
    "Value",
    "Verdict",
    "known_games",
    "version",
    "version_string",
]
