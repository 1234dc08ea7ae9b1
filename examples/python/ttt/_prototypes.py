"""Every export of the library, as its result's type and then its parameters' types."""

from ctypes import CFUNCTYPE, c_int, c_int64, c_size_t, c_uint64, c_void_p
from typing import Any, NamedTuple

INT, INT64, UINT64, SIZE, PTR = c_int, c_int64, c_uint64, c_size_t, c_void_p


class Object(NamedTuple):
    """A pointer to an object of the library. `kind` is the name of the object's Python class."""

    kind: str
    writes: bool


GAME, CONST_GAME = Object("Game", True), Object("Game", False)
PLAYER, CONST_PLAYER = Object("Player", True), Object("Player", False)
SOLVER, CONST_SOLVER = Object("Solver", True), Object("Solver", False)
BATCH, CONST_BATCH = Object("Batch", True), Object("Batch", False)
TREES, CONST_TREES = Object("Trees", True), Object("Trees", False)
RECORD, CONST_RECORD = Object("Record", True), Object("Record", False)

PROGRESS_FN = CFUNCTYPE(INT, INT64, PTR)
CHOOSE_FN = CFUNCTYPE(INT, PTR, PTR)
EVALUATE_FN = CFUNCTYPE(INT, PTR, PTR, INT, PTR, PTR)

SEARCHES = {
    "ttt_player_choose",
    "ttt_player_scores",
    "ttt_player_rank",
    "ttt_review",
    "ttt_solve",
    "ttt_analyze",
    "ttt_analyze_within",
    "ttt_batch_choose",
    "ttt_playouts",
}
"""The calls that may be long or run hooks. A call that collides with one is refused."""

WATCHERS = {"ttt_player_info", "ttt_player_line", "ttt_player_rank_info", "ttt_player_rank_line"}
"""The calls that a progress hook may make on its own player."""

# Each `_free` takes a bare pointer: see `HeapHandle`.
PROTOTYPES: dict[str, tuple[Any, ...]] = {
    # base.h
    "ttt_version": (INT,),
    "ttt_version_string": (PTR,),
    "ttt_strerror": (PTR, INT),
    # game.h
    "ttt_game_new": (INT, INT, PTR),
    "ttt_game_new_mnk": (INT, INT, INT, INT, INT, PTR),
    "ttt_game_new_cube": (INT, INT, INT, INT, PTR),
    "ttt_game_new_named": (INT, PTR, PTR),
    "ttt_game_name": (PTR, CONST_GAME),
    "ttt_known_game": (PTR, INT),
    "ttt_game_bytes": (INT, INT, INT, INT, INT),
    "ttt_game_init": (INT, PTR, SIZE, INT, INT, INT, INT, PTR),
    "ttt_game_clone": (INT, CONST_GAME, PTR),
    "ttt_game_copy": (INT, GAME, CONST_GAME),
    "ttt_game_free": (None, PTR),
    "ttt_mark_space": (INT, GAME, INT, INT),
    "ttt_current_turn": (INT, CONST_GAME),
    "ttt_winner": (INT, CONST_GAME),
    "ttt_outcome": (INT, CONST_GAME),
    "ttt_undo": (INT, GAME),
    "ttt_reset": (INT, GAME),
    "ttt_rows": (INT, CONST_GAME),
    "ttt_cols": (INT, CONST_GAME),
    "ttt_line_length": (INT, CONST_GAME),
    "ttt_rules": (INT, CONST_GAME),
    "ttt_space_count": (INT, CONST_GAME),
    "ttt_space_at": (INT, CONST_GAME, INT, INT),
    "ttt_drop_space": (INT, CONST_GAME, INT),
    "ttt_mark_at": (INT, CONST_GAME, INT),
    "ttt_get_board": (INT, CONST_GAME, PTR, INT),
    "ttt_set_board": (INT, GAME, PTR, INT),
    "ttt_set_position": (INT, GAME, PTR, INT, INT),
    "ttt_legal_spaces": (INT, CONST_GAME, PTR, INT),
    "ttt_history": (INT, CONST_GAME, PTR, INT),
    "ttt_line_count": (INT, CONST_GAME),
    "ttt_line_spaces": (INT, CONST_GAME, INT, PTR, INT),
    "ttt_line_factors": (INT, CONST_GAME, INT, INT),
    "ttt_winning_spaces": (INT, CONST_GAME, PTR, INT),
    "ttt_threats": (INT, CONST_GAME, INT, PTR, INT),
    "ttt_foul": (INT, CONST_GAME, INT),
    "ttt_open_lines": (INT, CONST_GAME, INT),
    "ttt_symmetry_count": (INT, CONST_GAME),
    "ttt_symmetry_spaces": (INT, CONST_GAME, INT, PTR, INT),
    "ttt_hash": (INT, CONST_GAME, INT, PTR),
    # text.h
    "ttt_parse_space": (INT, CONST_GAME, INT, PTR),
    "ttt_format_space": (INT, CONST_GAME, INT, INT, PTR, INT),
    "ttt_format_board": (INT, CONST_GAME, INT, PTR, INT),
    "ttt_parse_board": (INT, GAME, PTR, SIZE, PTR, INT),
    "ttt_save": (INT, CONST_GAME, PTR, INT),
    "ttt_load": (INT, PTR, SIZE, PTR, PTR, INT),
    "ttt_parse_moves": (INT, GAME, INT, PTR, SIZE, PTR, INT),
    "ttt_format_moves": (INT, CONST_GAME, INT, PTR, INT),
    "ttt_import": (INT, PTR, SIZE, INT, INT, PTR, PTR, INT),
    "ttt_export": (INT, CONST_GAME, INT, PTR, INT),
    # record.h
    "ttt_record_new": (INT, CONST_GAME, PTR),
    "ttt_record_read": (INT, PTR, SIZE, CONST_GAME, INT, PTR, PTR, INT),
    "ttt_record_write": (INT, CONST_RECORD, INT, PTR, INT),
    "ttt_record_free": (None, PTR),
    "ttt_record_info": (INT, CONST_RECORD, INT),
    "ttt_record_roots": (INT, CONST_RECORD, PTR, INT),
    "ttt_record_children": (INT, CONST_RECORD, INT, PTR, INT),
    "ttt_record_parent": (INT, CONST_RECORD, INT),
    "ttt_record_space": (INT, CONST_RECORD, INT),
    "ttt_record_game": (INT, CONST_RECORD, INT, PTR),
    "ttt_record_add_game": (INT, RECORD, CONST_GAME),
    "ttt_record_add": (INT, RECORD, INT, INT),
    "ttt_record_promote": (INT, RECORD, INT),
    "ttt_record_remove": (INT, RECORD, INT),
    "ttt_record_key": (INT, CONST_RECORD, INT, INT, PTR, INT),
    "ttt_record_get": (INT, CONST_RECORD, INT, PTR, INT, PTR, INT),
    "ttt_record_set": (INT, RECORD, INT, PTR, INT, PTR),
    # player.h
    "ttt_player_new": (INT, INT, UINT64, PTR),
    "ttt_player_new_custom": (INT, PTR, PTR, UINT64, PTR),
    "ttt_player_bytes": (INT, INT, CONST_GAME),
    "ttt_player_init": (INT, PTR, SIZE, INT, UINT64, PTR),
    "ttt_player_free": (None, PTR),
    "ttt_player_set": (INT, PLAYER, INT, INT64),
    "ttt_player_set_progress": (INT, PLAYER, PTR, PTR),
    "ttt_player_set_evaluator": (INT, PLAYER, PTR, PTR),
    "ttt_player_set_book": (INT, PLAYER, CONST_RECORD),
    "ttt_player_choose": (INT, PLAYER, CONST_GAME),
    "ttt_player_scores": (INT, PLAYER, CONST_GAME, PTR, INT),
    "ttt_player_rank": (INT, PLAYER, CONST_GAME, PTR, INT),
    "ttt_player_rank_info": (INT64, CONST_PLAYER, INT, INT),
    "ttt_player_rank_line": (INT, CONST_PLAYER, INT, PTR, INT),
    "ttt_review": (INT, PLAYER, CONST_GAME, PTR, PTR, PTR, PTR, INT),
    "ttt_player_info": (INT64, CONST_PLAYER, INT),
    "ttt_player_line": (INT, CONST_PLAYER, PTR, INT),
    "ttt_player_visits": (INT, CONST_PLAYER, PTR, INT),
    "ttt_play_turn": (INT, GAME, PLAYER),
    # solver.h
    "ttt_solver_new": (INT, PTR),
    "ttt_solver_free": (None, PTR),
    "ttt_solver_set": (INT, SOLVER, INT, INT64),
    "ttt_solver_set_progress": (INT, SOLVER, PTR, PTR),
    "ttt_solve": (INT, SOLVER, CONST_GAME, PTR, PTR),
    "ttt_analyze": (INT, SOLVER, CONST_GAME, PTR, INT),
    "ttt_analyze_within": (INT, SOLVER, CONST_GAME, INT, PTR, PTR, INT),
    "ttt_solver_nodes": (INT64, CONST_SOLVER),
    # batch.h
    "ttt_playouts": (INT, CONST_GAME, INT, UINT64, PTR, INT),
    "ttt_batch_new": (INT, CONST_GAME, INT, PTR),
    "ttt_batch_free": (None, PTR),
    "ttt_batch_step": (INT, BATCH, PTR, PTR, INT),
    "ttt_batch_choose": (INT, CONST_BATCH, PLAYER, PTR, INT),
    "ttt_batch_boards": (INT, CONST_BATCH, PTR, INT),
    "ttt_batch_turns": (INT, CONST_BATCH, PTR, INT),
    "ttt_batch_get": (INT, CONST_BATCH, INT, GAME),
    "ttt_batch_restart": (INT, BATCH),
    "ttt_batch_set": (INT, BATCH, INT, CONST_GAME),
    "ttt_batch_observe": (INT, CONST_BATCH, PTR, INT),
    "ttt_observe": (INT, CONST_GAME, PTR, INT),
    # trees.h
    "ttt_trees_new": (INT, CONST_BATCH, INT, UINT64, PTR),
    "ttt_trees_free": (None, PTR),
    "ttt_trees_set": (INT, TREES, INT, INT64),
    "ttt_trees_start": (INT, TREES, CONST_BATCH),
    "ttt_trees_ask": (INT, TREES, PTR, INT, PTR),
    "ttt_trees_tell": (INT, TREES, PTR, PTR, INT),
    "ttt_trees_policies": (INT, CONST_TREES, PTR, INT),
    "ttt_trees_values": (INT, CONST_TREES, PTR, INT),
}
