//! A game as text: spaces, boards, move lists, saves and the records of other programs.

use crate::error::{check, Error, LoadError, Result};
use crate::sys::{self, to_int};
use crate::{Game, Rules};
use std::{ffi::CString, fmt, os::raw::c_int, ptr, str::FromStr};

/// Ways to name a space. The examples are for space 1 of 3x3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// "1": the space itself.
    Index = 0,
    /// "2": counted from 1.
    Number = 1,
    /// "A2": the letter is the row.
    RowLetter = 2,
    /// "b1": the letter is the column, and row 1 is the top.
    ColLetter = 3,
    /// "b3": the letter is the column, i included, and row 1 is the bottom.
    Gomoku = 4,
    /// "2": a drop into that column. Only a game with [`Rules::GRAVITY`] has it.
    Column = 5,
    /// "1": the same, with columns from 0, as data sets count them.
    ColumnFrom0 = 6,
}

/// Ways to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// One line, such as "X.O/.X./..O".
    Compact = 0,
    /// Bars, dividers, and the labels of [`Notation::RowLetter`].
    Grid = 1,
    /// Each empty space shows its index.
    Indexed = 2,
    /// Dots, and the labels of [`Notation::Gomoku`].
    Gomoku = 3,
}

/// What a [`crate::Record`] reads. It writes the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Smart Game Format.
    Sgf = 0,
    /// The `.psq` of Piskvork and Gomocup.
    Psq = 1,
    /// What [`Game::save`] writes.
    Save = 2,
    /// A list of moves.
    Moves = 3,
    /// A typed board.
    Board = 4,
}

impl Game {
    /// Reads the name of a space, in any letter case.
    pub fn parse_space(&self, name: &str, notation: Notation) -> Result<usize> {
        let name = CString::new(name).map_err(|_| Error::SYNTAX)?;
        // SAFETY: the game is live, and `name` ends with a NUL.
        check(unsafe { sys::ttt_parse_space(self.raw, notation as c_int, name.as_ptr()) })
    }

    /// Writes the name of a space.
    pub fn format_space(&self, space: usize, notation: Notation) -> Result<String> {
        // SAFETY: the game is live, and `text` holds `capacity` bytes.
        sys::read_text(|text, capacity| unsafe {
            sys::ttt_format_space(self.raw, notation as c_int, to_int(space), text, capacity)
        })
    }

    /// Replaces the board by one in any style or as people type it, and clears the history.
    pub fn parse_board(&mut self, text: impl AsRef<[u8]>) -> Result<(), LoadError> {
        // SAFETY: the game is live and ours alone, and each pointer comes with its own length.
        parse(text.as_ref(), |text, length, why, capacity| unsafe {
            sys::ttt_parse_board(self.raw, text, length, why, capacity)
        })
    }

    /// Writes the board.
    pub fn format_board(&self, style: Style) -> String {
        // SAFETY: the game is live, and `text` holds `capacity` bytes.
        let text = sys::read_text(|text, capacity| unsafe {
            sys::ttt_format_board(self.raw, style as c_int, text, capacity)
        });
        text.expect("every game has every style")
    }

    /// Replaces the game by the empty board and a list of moves, such as "h8 i9" or "4453".
    pub fn parse_moves(
        &mut self,
        text: impl AsRef<[u8]>,
        notation: Notation,
    ) -> Result<(), LoadError> {
        // SAFETY: the game is live and ours alone, and each pointer comes with its own length.
        parse(text.as_ref(), |text, length, why, capacity| unsafe {
            sys::ttt_parse_moves(self.raw, notation as c_int, text, length, why, capacity)
        })
    }

    /// Writes the history, split by blanks.
    pub fn format_moves(&self, notation: Notation) -> Result<String> {
        // SAFETY: the game is live, and `text` holds `capacity` bytes.
        sys::read_text(|text, capacity| unsafe {
            sys::ttt_format_moves(self.raw, notation as c_int, text, capacity)
        })
    }

    /// Reads the contents of a `.psq` file, or the main line of an SGF file's first game.
    ///
    /// The size is the file's, black is X, and a `k` of 0 means 5. `k` and `rules` stand for what
    /// the file does not state. A [`crate::Record`] keeps the rest of the file too.
    pub fn import_record(
        text: impl AsRef<[u8]>,
        k: usize,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let mut raw = ptr::null_mut();
        // SAFETY: each pointer comes with its own length, and `raw` is writable.
        parse(text.as_ref(), |text, length, why, capacity| unsafe {
            sys::ttt_import(text, length, to_int(k), rules.0, &mut raw, why, capacity)
        })?;
        Ok(Self { raw })
    }

    /// Writes an SGF or a `.psq` file, which states `k` and the rules.
    ///
    /// It is [`Error::UNSUPPORTED`] for a cube, an SGF of more than 52 a side, and a `.psq` of a
    /// game whose board was set or in which O starts.
    pub fn export_record(&self, format: Format) -> Result<String> {
        // SAFETY: the game is live, and `text` holds `capacity` bytes.
        sys::read_text(|text, capacity| unsafe {
            sys::ttt_export(self.raw, format as c_int, text, capacity)
        })
    }

    /// The whole game as one line, which every later release loads.
    pub fn save(&self) -> String {
        // SAFETY: the game is live, and `text` holds `capacity` bytes.
        sys::read_text(|text, capacity| unsafe { sys::ttt_save(self.raw, text, capacity) })
            .expect("every game can be saved")
    }
}

impl FromStr for Game {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let mut raw = ptr::null_mut();
        // SAFETY: each pointer comes with its own length, and `raw` is writable.
        parse(text.as_bytes(), |text, length, why, capacity| unsafe {
            sys::ttt_load(text, length, &mut raw, why, capacity)
        })?;
        Ok(Self { raw })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.format_board(Style::Grid).trim_end_matches('\n'))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&self.save()).finish()
    }
}

/// Runs `parser(text, length, why, capacity)`, and fails with the reason that it gives.
pub(crate) fn parse(
    text: &[u8],
    parser: impl FnOnce(*const u8, usize, *mut u8, c_int) -> c_int,
) -> Result<(), LoadError> {
    let mut why = [0; 512];
    let status = parser(
        text.as_ptr(),
        text.len(),
        why.as_mut_ptr(),
        to_int(why.len()),
    );
    check(status).map(drop).map_err(|error| {
        let length = why.iter().take_while(|&&byte| byte != 0).count();
        let why = String::from_utf8_lossy(&why[..length]).into_owned();
        LoadError { error, why }
    })
}
