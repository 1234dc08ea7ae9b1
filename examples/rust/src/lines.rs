//! The lines of a board, and what each holds.

use crate::error::{check, Result};
use crate::sys::{self, to_int};
use crate::{Game, Mark};

impl Game {
    /// How many lines there are. They are numbered from 0: rows first, then columns, diagonals and
    /// anti-diagonals, and then those that cross a cube's layers.
    pub fn line_count(&self) -> usize {
        self.query(sys::ttt_line_count) as usize
    }

    /// The spaces of a line, ascending.
    pub fn line_spaces(&self, line: usize) -> Result<Vec<usize>> {
        // SAFETY: the game is live, and `spaces` holds `capacity` values.
        sys::read_spaces(|spaces, capacity| unsafe {
            sys::ttt_line_spaces(self.raw, to_int(line), spaces, capacity)
        })
    }

    /// How many of a line's spaces hold a mark, or with `None` how many are empty.
    pub fn line_factors(&self, line: usize, mark: Option<Mark>) -> Result<usize> {
        let mark = mark.map_or(0, Mark::to_raw);
        // SAFETY: the game is live, and the library checks the line.
        check(unsafe { sys::ttt_line_factors(self.raw, to_int(line), mark) })
    }
}
