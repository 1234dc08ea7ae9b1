//! The C declarations, and the C conventions that they share.
#![allow(non_camel_case_types)]

use crate::error::{check, Error, Result};
use crate::Mark;
use std::ffi::CStr;
use std::os::raw::{c_char, c_int, c_void};
use std::ptr;

#[repr(C)]
pub struct ttt_game([u8; 0]);
#[repr(C)]
pub struct ttt_player([u8; 0]);
#[repr(C)]
pub struct ttt_solver([u8; 0]);
#[repr(C)]
pub struct ttt_batch([u8; 0]);
#[repr(C)]
pub struct ttt_trees([u8; 0]);
#[repr(C)]
pub struct ttt_record([u8; 0]);

pub type ttt_choose_fn = unsafe extern "C" fn(*const ttt_game, *mut c_void) -> c_int;
pub type ttt_evaluate_fn =
    unsafe extern "C" fn(*const ttt_game, *mut f32, c_int, *mut f32, *mut c_void) -> c_int;
pub type ttt_progress_fn = unsafe extern "C" fn(i64, *mut c_void) -> c_int;

pub const SYMMETRY_CANONICAL: c_int = -1;
pub const OPTION_NODES: c_int = 1;
pub const OPTION_MILLISECONDS: c_int = 2;
pub const OPTION_MEMORY: c_int = 3;
pub const OPTION_SKILL: c_int = 4;
pub const OPTION_LEVEL: c_int = 5;
pub const OPTION_EXPLORATION: c_int = 6;
pub const OPTION_REMEMBER: c_int = 7;
pub const OPTION_THREADS: c_int = 8;
pub const OPTION_CLOCK: c_int = 9;
pub const OPTION_INCREMENT: c_int = 10;
pub const INFO_SCORE: c_int = 0;
pub const INFO_VALUE: c_int = 1;
pub const INFO_DEPTH: c_int = 2;
pub const INFO_NODES: c_int = 3;
pub const INFO_PLIES: c_int = 4;
pub const VALUE_UNDECIDED: u8 = 5;
pub const RECORD_FORMAT: c_int = 0;
pub const RECORD_ASSUMED: c_int = 1;

extern "C" {
    pub fn ttt_version() -> c_int;
    pub fn ttt_version_string() -> *const c_char;
    pub fn ttt_strerror(status: c_int) -> *const c_char;

    pub fn ttt_game_new(size: c_int, out: *mut *mut ttt_game) -> c_int;
    pub fn ttt_game_new_mnk(
        rows: c_int,
        cols: c_int,
        k: c_int,
        rules: c_int,
        out: *mut *mut ttt_game,
    ) -> c_int;
    pub fn ttt_game_new_cube(size: c_int, k: c_int, rules: c_int, out: *mut *mut ttt_game)
        -> c_int;
    pub fn ttt_game_new_named(name: *const c_char, out: *mut *mut ttt_game) -> c_int;
    pub fn ttt_game_name(game: *const ttt_game) -> *const c_char;
    pub fn ttt_known_game(index: c_int) -> *const c_char;
    pub fn ttt_game_bytes(rows: c_int, cols: c_int, k: c_int, rules: c_int) -> c_int;
    pub fn ttt_game_init(
        memory: *mut c_void,
        bytes: usize,
        rows: c_int,
        cols: c_int,
        k: c_int,
        rules: c_int,
        out: *mut *mut ttt_game,
    ) -> c_int;
    pub fn ttt_game_clone(game: *const ttt_game, out: *mut *mut ttt_game) -> c_int;
    pub fn ttt_game_copy(to: *mut ttt_game, from: *const ttt_game) -> c_int;
    pub fn ttt_game_free(game: *mut ttt_game);
    pub fn ttt_mark_space(game: *mut ttt_game, space: c_int, mark: c_int) -> c_int;
    pub fn ttt_current_turn(game: *const ttt_game) -> c_int;
    pub fn ttt_winner(game: *const ttt_game) -> c_int;
    pub fn ttt_outcome(game: *const ttt_game) -> c_int;
    pub fn ttt_undo(game: *mut ttt_game) -> c_int;
    pub fn ttt_reset(game: *mut ttt_game) -> c_int;
    pub fn ttt_rows(game: *const ttt_game) -> c_int;
    pub fn ttt_cols(game: *const ttt_game) -> c_int;
    pub fn ttt_line_length(game: *const ttt_game) -> c_int;
    pub fn ttt_rules(game: *const ttt_game) -> c_int;
    pub fn ttt_space_count(game: *const ttt_game) -> c_int;
    pub fn ttt_space_at(game: *const ttt_game, row: c_int, col: c_int) -> c_int;
    pub fn ttt_drop_space(game: *const ttt_game, col: c_int) -> c_int;
    pub fn ttt_mark_at(game: *const ttt_game, space: c_int) -> c_int;
    pub fn ttt_get_board(game: *const ttt_game, marks: *mut u8, capacity: c_int) -> c_int;
    pub fn ttt_set_board(game: *mut ttt_game, marks: *const u8, count: c_int) -> c_int;
    pub fn ttt_set_position(
        game: *mut ttt_game,
        marks: *const u8,
        count: c_int,
        turn: c_int,
    ) -> c_int;
    pub fn ttt_legal_spaces(game: *const ttt_game, spaces: *mut c_int, capacity: c_int) -> c_int;
    pub fn ttt_history(game: *const ttt_game, spaces: *mut c_int, capacity: c_int) -> c_int;
    pub fn ttt_line_count(game: *const ttt_game) -> c_int;
    pub fn ttt_line_spaces(
        game: *const ttt_game,
        line: c_int,
        spaces: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_line_factors(game: *const ttt_game, line: c_int, mark: c_int) -> c_int;
    pub fn ttt_winning_spaces(game: *const ttt_game, spaces: *mut c_int, capacity: c_int) -> c_int;
    pub fn ttt_threats(
        game: *const ttt_game,
        mark: c_int,
        threats: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_foul(game: *const ttt_game, space: c_int) -> c_int;
    pub fn ttt_open_lines(game: *const ttt_game, mark: c_int) -> c_int;
    pub fn ttt_symmetry_count(game: *const ttt_game) -> c_int;
    pub fn ttt_symmetry_spaces(
        game: *const ttt_game,
        symmetry: c_int,
        spaces: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_hash(game: *const ttt_game, symmetry: c_int, hash: *mut u64) -> c_int;

    pub fn ttt_parse_space(game: *const ttt_game, notation: c_int, text: *const c_char) -> c_int;
    pub fn ttt_format_space(
        game: *const ttt_game,
        notation: c_int,
        space: c_int,
        text: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_format_board(
        game: *const ttt_game,
        style: c_int,
        text: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_parse_board(
        game: *mut ttt_game,
        text: *const u8,
        length: usize,
        why: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_save(game: *const ttt_game, text: *mut u8, capacity: c_int) -> c_int;
    pub fn ttt_load(
        text: *const u8,
        length: usize,
        out: *mut *mut ttt_game,
        why: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_parse_moves(
        game: *mut ttt_game,
        notation: c_int,
        text: *const u8,
        length: usize,
        why: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_format_moves(
        game: *const ttt_game,
        notation: c_int,
        text: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_import(
        text: *const u8,
        length: usize,
        k: c_int,
        rules: c_int,
        out: *mut *mut ttt_game,
        why: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_export(
        game: *const ttt_game,
        format: c_int,
        text: *mut u8,
        capacity: c_int,
    ) -> c_int;

    pub fn ttt_record_new(game: *const ttt_game, out: *mut *mut ttt_record) -> c_int;
    pub fn ttt_record_read(
        text: *const u8,
        length: usize,
        like: *const ttt_game,
        notation: c_int,
        out: *mut *mut ttt_record,
        why: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_record_write(
        record: *const ttt_record,
        format: c_int,
        text: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_record_free(record: *mut ttt_record);
    pub fn ttt_record_info(record: *const ttt_record, what: c_int) -> c_int;
    pub fn ttt_record_roots(record: *const ttt_record, nodes: *mut c_int, capacity: c_int)
        -> c_int;
    pub fn ttt_record_children(
        record: *const ttt_record,
        node: c_int,
        nodes: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_record_parent(record: *const ttt_record, node: c_int) -> c_int;
    pub fn ttt_record_space(record: *const ttt_record, node: c_int) -> c_int;
    pub fn ttt_record_game(
        record: *const ttt_record,
        node: c_int,
        out: *mut *mut ttt_game,
    ) -> c_int;
    pub fn ttt_record_add_game(record: *mut ttt_record, game: *const ttt_game) -> c_int;
    pub fn ttt_record_add(record: *mut ttt_record, node: c_int, space: c_int) -> c_int;
    pub fn ttt_record_promote(record: *mut ttt_record, node: c_int) -> c_int;
    pub fn ttt_record_remove(record: *mut ttt_record, node: c_int) -> c_int;
    pub fn ttt_record_key(
        record: *const ttt_record,
        node: c_int,
        index: c_int,
        text: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_record_get(
        record: *const ttt_record,
        node: c_int,
        key: *const c_char,
        index: c_int,
        text: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_record_set(
        record: *mut ttt_record,
        node: c_int,
        key: *const c_char,
        index: c_int,
        text: *const c_char,
    ) -> c_int;

    pub fn ttt_player_new(kind: c_int, seed: u64, out: *mut *mut ttt_player) -> c_int;
    pub fn ttt_player_new_custom(
        choose: ttt_choose_fn,
        user: *mut c_void,
        seed: u64,
        out: *mut *mut ttt_player,
    ) -> c_int;
    pub fn ttt_player_bytes(kind: c_int, game: *const ttt_game) -> c_int;
    pub fn ttt_player_init(
        memory: *mut c_void,
        bytes: usize,
        kind: c_int,
        seed: u64,
        out: *mut *mut ttt_player,
    ) -> c_int;
    pub fn ttt_player_free(player: *mut ttt_player);
    pub fn ttt_player_set(player: *mut ttt_player, option: c_int, value: i64) -> c_int;
    pub fn ttt_player_set_progress(
        player: *mut ttt_player,
        progress: Option<ttt_progress_fn>,
        user: *mut c_void,
    ) -> c_int;
    pub fn ttt_player_set_evaluator(
        player: *mut ttt_player,
        evaluate: Option<ttt_evaluate_fn>,
        user: *mut c_void,
    ) -> c_int;
    pub fn ttt_player_set_book(player: *mut ttt_player, book: *const ttt_record) -> c_int;
    pub fn ttt_player_choose(player: *mut ttt_player, game: *const ttt_game) -> c_int;
    pub fn ttt_player_scores(
        player: *mut ttt_player,
        game: *const ttt_game,
        scores: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_player_rank(
        player: *mut ttt_player,
        game: *const ttt_game,
        spaces: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_player_rank_info(player: *const ttt_player, rank: c_int, what: c_int) -> i64;
    pub fn ttt_player_rank_line(
        player: *const ttt_player,
        rank: c_int,
        spaces: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_review(
        player: *mut ttt_player,
        game: *const ttt_game,
        verdicts: *mut u8,
        scores: *mut c_int,
        best_spaces: *mut c_int,
        best_scores: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_player_info(player: *const ttt_player, what: c_int) -> i64;
    pub fn ttt_player_line(player: *const ttt_player, spaces: *mut c_int, capacity: c_int)
        -> c_int;
    pub fn ttt_player_visits(
        player: *const ttt_player,
        visits: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_play_turn(game: *mut ttt_game, player: *mut ttt_player) -> c_int;

    pub fn ttt_solver_new(out: *mut *mut ttt_solver) -> c_int;
    pub fn ttt_solver_free(solver: *mut ttt_solver);
    pub fn ttt_solver_set(solver: *mut ttt_solver, option: c_int, value: i64) -> c_int;
    pub fn ttt_solver_set_progress(
        solver: *mut ttt_solver,
        progress: Option<ttt_progress_fn>,
        user: *mut c_void,
    ) -> c_int;
    pub fn ttt_solve(
        solver: *mut ttt_solver,
        game: *const ttt_game,
        space: *mut c_int,
        plies: *mut c_int,
    ) -> c_int;
    pub fn ttt_analyze(
        solver: *mut ttt_solver,
        game: *const ttt_game,
        values: *mut u8,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_analyze_within(
        solver: *mut ttt_solver,
        game: *const ttt_game,
        most_plies: c_int,
        values: *mut u8,
        plies: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_solver_nodes(solver: *const ttt_solver) -> i64;

    pub fn ttt_playouts(
        game: *const ttt_game,
        count: c_int,
        seed: u64,
        tally: *mut c_int,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_batch_new(start: *const ttt_game, count: c_int, out: *mut *mut ttt_batch) -> c_int;
    pub fn ttt_batch_free(batch: *mut ttt_batch);
    pub fn ttt_batch_step(
        batch: *mut ttt_batch,
        spaces: *const c_int,
        results: *mut c_int,
        count: c_int,
    ) -> c_int;
    pub fn ttt_batch_choose(
        batch: *const ttt_batch,
        player: *mut ttt_player,
        spaces: *mut c_int,
        count: c_int,
    ) -> c_int;
    pub fn ttt_batch_boards(batch: *const ttt_batch, marks: *mut u8, capacity: c_int) -> c_int;
    pub fn ttt_batch_turns(batch: *const ttt_batch, turns: *mut u8, capacity: c_int) -> c_int;
    pub fn ttt_batch_get(batch: *const ttt_batch, index: c_int, to: *mut ttt_game) -> c_int;
    pub fn ttt_batch_set(batch: *mut ttt_batch, index: c_int, from: *const ttt_game) -> c_int;
    pub fn ttt_batch_observe(batch: *const ttt_batch, planes: *mut u8, capacity: c_int) -> c_int;
    pub fn ttt_observe(game: *const ttt_game, planes: *mut u8, capacity: c_int) -> c_int;
    pub fn ttt_batch_restart(batch: *mut ttt_batch) -> c_int;

    pub fn ttt_trees_new(
        batch: *const ttt_batch,
        simulations: c_int,
        seed: u64,
        out: *mut *mut ttt_trees,
    ) -> c_int;
    pub fn ttt_trees_free(trees: *mut ttt_trees);
    pub fn ttt_trees_set(trees: *mut ttt_trees, option: c_int, value: i64) -> c_int;
    pub fn ttt_trees_start(trees: *mut ttt_trees, batch: *const ttt_batch) -> c_int;
    pub fn ttt_trees_ask(
        trees: *mut ttt_trees,
        planes: *mut u8,
        capacity: c_int,
        games: *mut c_int,
    ) -> c_int;
    pub fn ttt_trees_tell(
        trees: *mut ttt_trees,
        priors: *const f32,
        values: *const f32,
        count: c_int,
    ) -> c_int;
    pub fn ttt_trees_policies(
        trees: *const ttt_trees,
        policies: *mut f32,
        capacity: c_int,
    ) -> c_int;
    pub fn ttt_trees_values(trees: *const ttt_trees, values: *mut f32, capacity: c_int) -> c_int;
}

/// Saturates, so that the library refuses a huge number. A cast could wrap it to a valid one.
pub fn to_int(number: usize) -> c_int {
    number.try_into().unwrap_or(c_int::MAX)
}

/// For a count that the library takes at any size, where saturating would pass for success.
pub fn to_count(count: usize) -> Result<c_int> {
    count.try_into().map_err(|_| Error::ARGUMENT)
}

/// A board as the library takes it, where 0 is an empty space.
pub fn to_bytes(marks: &[Option<Mark>]) -> Vec<u8> {
    let to_byte = |mark: &Option<Mark>| mark.map_or(0, Mark::to_raw) as u8;
    marks.iter().map(to_byte).collect()
}

/// # Safety
///
/// `text` must be one of the library's static strings, which are ASCII.
pub unsafe fn static_text(text: *const c_char) -> &'static str {
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(text) }.to_str().unwrap_or_default()
}

/// Runs a constructor, and returns what it made.
pub fn create<T>(constructor: impl FnOnce(*mut *mut T) -> c_int) -> Result<*mut T> {
    let mut out = ptr::null_mut();
    check(constructor(&mut out))?;
    Ok(out)
}

/// Runs `function(buffer, capacity)` once for the count, and once to fill a buffer of that size.
pub fn read<T: Copy + Default>(function: impl Fn(*mut T, c_int) -> c_int) -> Result<Vec<T>> {
    let count = check(function(ptr::null_mut(), 0))?;
    // A string needs one more, for its NUL.
    let mut values = vec![T::default(); count + 1];
    check(function(values.as_mut_ptr(), to_int(values.len())))?;
    values.truncate(count);
    Ok(values)
}

/// As [`read`], for a list of spaces.
pub fn read_spaces(function: impl Fn(*mut c_int, c_int) -> c_int) -> Result<Vec<usize>> {
    let spaces = read(function)?;
    Ok(spaces.into_iter().map(|space| space as usize).collect())
}

/// As [`read`], for marks, where 0 is none.
pub fn read_marks(function: impl Fn(*mut u8, c_int) -> c_int) -> Vec<Option<Mark>> {
    let marks = read(function).expect("a live object can be read");
    marks
        .into_iter()
        .map(|mark| Mark::from_raw(mark.into()))
        .collect()
}

/// As [`read`], for a string.
pub fn read_text(function: impl Fn(*mut u8, c_int) -> c_int) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(function)?).into_owned())
}
