"""Every export of the library, as its result's type and then its parameters' types."""

from ctypes import CFUNCTYPE, c_int, c_int64, c_size_t, c_uint64, c_void_p
from typing import Any

INT, INT64, UINT64, SIZE, PTR = c_int, c_int64, c_uint64, c_size_t, c_void_p

PROGRESS_FN = CFUNCTYPE(INT, INT64, PTR)
CHOOSE_FN = CFUNCTYPE(INT, PTR, PTR)
EVALUATE_FN = CFUNCTYPE(INT, PTR, PTR, INT, PTR, PTR)

PROTOTYPES: dict[str, tuple[Any, ...]] = {
    # base.h
    "ttt_version": (INT,),
    "ttt_version_string": (PTR,),
    "ttt_strerror": (PTR, INT),
    # game.h
    "ttt_game_new": (INT, INT, PTR),
    "ttt_game_new_mnk": (INT, INT, INT, INT, INT, PTR),
    "ttt_game_new_cube": (INT, INT, INT, INT, PTR),
    "ttt_game_bytes": (INT, INT, INT, INT, INT),
    "ttt_game_init": (INT, PTR, SIZE, INT, INT, INT, INT, PTR),
    "ttt_game_clone": (INT, PTR, PTR),
    "ttt_game_copy": (INT, PTR, PTR),
    "ttt_game_free": (None, PTR),
    "ttt_mark_space": (INT, PTR, INT, INT),
    "ttt_current_turn": (INT, PTR),
    "ttt_winner": (INT, PTR),
    "ttt_outcome": (INT, PTR),
    "ttt_undo": (INT, PTR),
    "ttt_reset": (INT, PTR),
    "ttt_rows": (INT, PTR),
    "ttt_cols": (INT, PTR),
    "ttt_line_length": (INT, PTR),
    "ttt_rules": (INT, PTR),
    "ttt_space_count": (INT, PTR),
    "ttt_space_at": (INT, PTR, INT, INT),
    "ttt_drop_space": (INT, PTR, INT),
    "ttt_mark_at": (INT, PTR, INT),
    "ttt_get_board": (INT, PTR, PTR, INT),
    "ttt_set_board": (INT, PTR, PTR, INT),
    "ttt_legal_spaces": (INT, PTR, PTR, INT),
    "ttt_history": (INT, PTR, PTR, INT),
    "ttt_line_count": (INT, PTR),
    "ttt_line_spaces": (INT, PTR, INT, PTR, INT),
    "ttt_line_factors": (INT, PTR, INT, INT),
    "ttt_winning_spaces": (INT, PTR, PTR, INT),
    "ttt_threats": (INT, PTR, INT, PTR, INT),
    "ttt_open_lines": (INT, PTR, INT),
    "ttt_symmetry_count": (INT, PTR),
    "ttt_symmetry_spaces": (INT, PTR, INT, PTR, INT),
    "ttt_hash": (INT, PTR, INT, PTR),
    # text.h
    "ttt_parse_space": (INT, PTR, INT, PTR),
    "ttt_format_space": (INT, PTR, INT, INT, PTR, INT),
    "ttt_format_board": (INT, PTR, INT, PTR, INT),
    "ttt_parse_board": (INT, PTR, PTR, SIZE, PTR, INT),
    "ttt_save": (INT, PTR, PTR, INT),
    "ttt_load": (INT, PTR, SIZE, PTR, PTR, INT),
    "ttt_parse_moves": (INT, PTR, INT, PTR, SIZE, PTR, INT),
    "ttt_format_moves": (INT, PTR, INT, PTR, INT),
    "ttt_import": (INT, PTR, SIZE, INT, INT, PTR, PTR, INT),
    "ttt_export": (INT, PTR, INT, PTR, INT),
    # player.h
    "ttt_player_new": (INT, INT, UINT64, PTR),
    "ttt_player_new_custom": (INT, PTR, PTR, UINT64, PTR),
    "ttt_player_bytes": (INT, INT, PTR),
    "ttt_player_init": (INT, PTR, SIZE, INT, UINT64, PTR),
    "ttt_player_free": (None, PTR),
    "ttt_player_set": (INT, PTR, INT, INT64),
    "ttt_player_set_progress": (INT, PTR, PTR, PTR),
    "ttt_player_set_evaluator": (INT, PTR, PTR, PTR),
    "ttt_player_choose": (INT, PTR, PTR),
    "ttt_player_scores": (INT, PTR, PTR, PTR, INT),
    "ttt_player_info": (INT64, PTR, INT),
    "ttt_player_line": (INT, PTR, PTR, INT),
    "ttt_player_visits": (INT, PTR, PTR, INT),
    "ttt_play_turn": (INT, PTR, PTR),
    # solver.h
    "ttt_solver_new": (INT, PTR),
    "ttt_solver_free": (None, PTR),
    "ttt_solver_set": (INT, PTR, INT, INT64),
    "ttt_solver_set_progress": (INT, PTR, PTR, PTR),
    "ttt_solve": (INT, PTR, PTR, PTR, PTR),
    "ttt_analyze": (INT, PTR, PTR, PTR, INT),
    "ttt_solver_nodes": (INT64, PTR),
    # batch.h
    "ttt_playouts": (INT, PTR, INT, UINT64, PTR, INT),
    "ttt_batch_new": (INT, PTR, INT, PTR),
    "ttt_batch_free": (None, PTR),
    "ttt_batch_step": (INT, PTR, PTR, PTR, INT),
    "ttt_batch_choose": (INT, PTR, PTR, PTR, INT),
    "ttt_batch_boards": (INT, PTR, PTR, INT),
    "ttt_batch_turns": (INT, PTR, PTR, INT),
    "ttt_batch_get": (INT, PTR, INT, PTR),
    "ttt_batch_restart": (INT, PTR),
}
