use crate::error::{check, Result};
use crate::sys::{self, to_int};
use crate::Rules;
use std::mem::MaybeUninit;
use std::os::raw::c_int;

/// A side, and what it puts in a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The side that usually starts.
    X,
    /// The other side.
    O,
}

impl Mark {
    pub(crate) fn from_raw(mark: c_int) -> Option<Self> {
        match mark {
            1 => Some(Self::X),
            2 => Some(Self::O),
            _ => None,
        }
    }

    pub(crate) fn to_raw(self) -> c_int {
        match self {
            Self::X => 1,
            Self::O => 2,
        }
    }
}

/// Whether and how a game has ended. It names the winner, whoever made the last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A side is to move.
    InProgress,
    /// That side has won.
    Won(Mark),
    /// The board is full, and nobody has won.
    Draw,
}

impl Outcome {
    pub(crate) fn from_raw(outcome: c_int) -> Self {
        match outcome {
            0 => Self::InProgress,
            // A side's win has the number of its mark.
            _ => Mark::from_raw(outcome).map_or(Self::Draw, Self::Won),
        }
    }
}

/// A board, its rules and its history.
///
/// `Display` draws it, and `FromStr` reads a [save](Self::save).
pub struct Game {
    /// Live for as long as `self`. It is changed only through `&mut self`.
    pub(crate) raw: *mut sys::ttt_game,
}

// SAFETY: the library has no thread-local state.
unsafe impl Send for Game {}
// SAFETY: any number of threads may read one game.
unsafe impl Sync for Game {}

type Query = unsafe extern "C" fn(*const sys::ttt_game) -> c_int;
type ListQuery = unsafe extern "C" fn(*const sys::ttt_game, *mut c_int, c_int) -> c_int;

impl Game {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1024;
    /// Enough for [`Self::in_memory`] on 3x3, in every release.
    pub const BYTES_3X3: usize = 512;

    /// An empty square board, which a whole row, column or diagonal wins.
    pub fn square(size: usize) -> Result<Self> {
        // SAFETY: `out` is writable, and the library checks the size.
        let raw = sys::create(|out| unsafe { sys::ttt_game_new(to_int(size), out) })?;
        Ok(Self { raw })
    }

    /// An empty board on which `k` in a row wins, and X starts.
    pub fn new(rows: usize, cols: usize, k: usize) -> Result<Self> {
        Self::started_by(Mark::X, rows, cols, k)
    }

    /// The same, with a choice of who starts.
    pub fn started_by(first: Mark, rows: usize, cols: usize, k: usize) -> Result<Self> {
        let rules = match first {
            Mark::X => Rules::NONE,
            Mark::O => Rules::O_STARTS,
        };
        Self::with_rules(rows, cols, k, rules)
    }

    /// An empty board with any rules.
    pub fn with_rules(rows: usize, cols: usize, k: usize, rules: Rules) -> Result<Self> {
        let [rows, cols, k] = [rows, cols, k].map(to_int);
        // SAFETY: `out` is writable, and the library checks the numbers.
        let raw = sys::create(|out| unsafe { sys::ttt_game_new_mnk(rows, cols, k, rules.0, out) })?;
        Ok(Self { raw })
    }

    /// An empty cube. Its layers lie one below another, so a space is
    /// `(layer * size + row) * size + col`.
    pub fn cube(size: usize, k: usize, rules: Rules) -> Result<Self> {
        let [size, k] = [size, k].map(to_int);
        // SAFETY: `out` is writable, and the library checks the numbers.
        let raw = sys::create(|out| unsafe { sys::ttt_game_new_cube(size, k, rules.0, out) })?;
        Ok(Self { raw })
    }

    /// How much memory [`Self::in_memory`] needs. A later release may need more.
    pub fn bytes(rows: usize, cols: usize, k: usize, rules: Rules) -> Result<usize> {
        // SAFETY: the library checks the numbers.
        check(unsafe { sys::ttt_game_bytes(to_int(rows), to_int(cols), to_int(k), rules.0) })
    }

    /// As [`Self::with_rules`], in memory that is given up for good, and not on C's heap.
    pub fn in_memory(
        memory: &'static mut [MaybeUninit<u8>],
        rows: usize,
        cols: usize,
        k: usize,
        rules: Rules,
    ) -> Result<Self> {
        let [rows, cols, k] = [rows, cols, k].map(to_int);
        let (bytes, memory) = (memory.len(), memory.as_mut_ptr().cast());
        // SAFETY: nothing else can use the memory again, and `out` is writable.
        let raw = sys::create(|out| unsafe {
            sys::ttt_game_init(memory, bytes, rows, cols, k, rules.0, out)
        })?;
        Ok(Self { raw })
    }

    /// Marks a space for the side to move.
    pub fn play(&mut self, space: usize) -> Result<()> {
        let mark = self.query(sys::ttt_current_turn);
        // SAFETY: the game is live and ours alone, and the library checks the numbers.
        check(unsafe { sys::ttt_mark_space(self.raw, to_int(space), mark) }).map(drop)
    }

    /// Takes back the last move, and returns its space.
    pub fn undo(&mut self) -> Result<usize> {
        // SAFETY: the game is live and ours alone.
        check(unsafe { sys::ttt_undo(self.raw) })
    }

    /// Goes back to the empty board, with no history.
    pub fn reset(&mut self) {
        // SAFETY: the game is live and ours alone.
        unsafe { sys::ttt_reset(self.raw) };
    }

    /// Replaces the whole board by one that a game can reach, and clears the history.
    pub fn set_board(&mut self, marks: &[Option<Mark>]) -> Result<()> {
        let marks = sys::to_bytes(marks);
        // SAFETY: the game is live and ours alone, and the marks come with their count.
        check(unsafe { sys::ttt_set_board(self.raw, marks.as_ptr(), to_int(marks.len())) })
            .map(drop)
    }

    /// Composes a position, such as a puzzle or a handicap, and clears the history.
    ///
    /// Each side may have any number of marks, but only the one that is not to move may have lines.
    pub fn set_position(&mut self, marks: &[Option<Mark>], turn: Mark) -> Result<()> {
        let (marks, count) = (sys::to_bytes(marks), to_int(marks.len()));
        // SAFETY: the game is live and ours alone, and the marks come with their count.
        check(unsafe { sys::ttt_set_position(self.raw, marks.as_ptr(), count, turn.to_raw()) })
            .map(drop)
    }

    /// Whether and how the game has ended.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_raw(self.query(sys::ttt_outcome))
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Mark> {
        Mark::from_raw(self.query(sys::ttt_current_turn))
    }

    /// `None` in progress and in a draw.
    pub fn winner(&self) -> Option<Mark> {
        Mark::from_raw(self.query(sys::ttt_winner))
    }

    /// The rows, the columns, and the length of a line.
    pub fn shape(&self) -> (usize, usize, usize) {
        let size = |query| self.query(query) as usize;
        (
            size(sys::ttt_rows),
            size(sys::ttt_cols),
            size(sys::ttt_line_length),
        )
    }

    /// The rules that the game was started with.
    pub fn rules(&self) -> Rules {
        Rules(self.query(sys::ttt_rules))
    }

    /// The number of spaces, empty or not.
    pub fn space_count(&self) -> usize {
        self.query(sys::ttt_space_count) as usize
    }

    /// The space at a row and a column, which count from 0 at the top left.
    pub fn space_at(&self, row: usize, col: usize) -> Result<usize> {
        // SAFETY: the game is live, and the library checks the numbers.
        check(unsafe { sys::ttt_space_at(self.raw, to_int(row), to_int(col)) })
    }

    /// Under gravity, the lowest empty space of a column, which counts from 0.
    pub fn drop_space(&self, col: usize) -> Result<usize> {
        // SAFETY: the game is live, and the library checks the column.
        check(unsafe { sys::ttt_drop_space(self.raw, to_int(col)) })
    }

    /// `None` for an empty space.
    pub fn mark_at(&self, space: usize) -> Result<Option<Mark>> {
        // SAFETY: the game is live, and the library checks the space.
        let mark = unsafe { sys::ttt_mark_at(self.raw, to_int(space)) };
        check(mark).map(|_| Mark::from_raw(mark))
    }

    /// The mark of each space.
    pub fn board(&self) -> Vec<Option<Mark>> {
        // SAFETY: the game is live, and `marks` holds `capacity` bytes.
        sys::read_marks(|marks, capacity| unsafe { sys::ttt_get_board(self.raw, marks, capacity) })
    }

    /// Ascending, and none once the game is over.
    pub fn legal_spaces(&self) -> Vec<usize> {
        self.spaces(sys::ttt_legal_spaces)
    }

    /// The spaces played, oldest first.
    pub fn history(&self) -> Vec<usize> {
        self.spaces(sys::ttt_history)
    }

    /// The spaces of all completed lines, ascending. Under misère they are the loser's.
    pub fn winning_spaces(&self) -> Vec<usize> {
        self.spaces(sys::ttt_winning_spaces)
    }

    pub(crate) fn query(&self, query: Query) -> c_int {
        // SAFETY: the game is live, and a query only reads it.
        unsafe { query(self.raw) }
    }

    fn spaces(&self, query: ListQuery) -> Vec<usize> {
        // SAFETY: the game is live, and `spaces` holds `capacity` values.
        sys::read_spaces(|spaces, capacity| unsafe { query(self.raw, spaces, capacity) })
            .expect("a live game can be read")
    }
}

impl Clone for Game {
    /// Panics if memory runs out.
    fn clone(&self) -> Self {
        // SAFETY: the game is live, and `out` is writable.
        let raw = sys::create(|out| unsafe { sys::ttt_game_clone(self.raw, out) });
        Self {
            raw: raw.expect("a game could not be cloned"),
        }
    }

    /// Allocates only if the shapes or the rules differ.
    fn clone_from(&mut self, source: &Self) {
        // SAFETY: both are live, and this one is ours alone.
        if unsafe { sys::ttt_game_copy(self.raw, source.raw) } < 0 {
            *self = source.clone();
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // SAFETY: the game is ours, and is not used again.
        unsafe { sys::ttt_game_free(self.raw) }
    }
}
