use crate::sys;
use std::{fmt, os::raw::c_int};

/// The result of a call that the library may refuse.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. A refused call changes nothing.
///
/// It can be matched against the constants. Later releases of the library may add others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error(c_int);

impl Error {
    /// A value is out of range.
    pub const ARGUMENT: Self = Self(-1);
    /// An allocation failed, or a memory budget is too small.
    pub const MEMORY: Self = Self(-2);
    /// A shape or a text is past the limits, or two shapes or counts do not match.
    pub const SIZE: Self = Self(-3);
    /// The space is not on the board.
    pub const SPACE: Self = Self(-4);
    /// The mark cannot be used here.
    pub const MARK: Self = Self(-5);
    /// A record has a move out of turn.
    pub const TURN: Self = Self(-6);
    /// The space holds a mark, or the column is full.
    pub const OCCUPIED: Self = Self(-7);
    /// The game has ended.
    pub const GAME_OVER: Self = Self(-8);
    /// There is nothing to undo.
    pub const NO_HISTORY: Self = Self(-9);
    /// No legal game leads to the board.
    pub const UNREACHABLE: Self = Self(-10);
    /// The text cannot be read.
    pub const SYNTAX: Self = Self(-11);
    /// A player's closure gave no answer, or an illegal one.
    pub const HOOK: Self = Self(-12);
    /// The kind, option, rule, notation or format is unknown, or does not apply here.
    pub const UNSUPPORTED: Self = Self(-13);
    /// The space is empty, but the rules do not allow it now.
    pub const ILLEGAL: Self = Self(-14);
    /// A record's node has no such parent, move, property or value.
    pub const MISSING: Self = Self(-15);
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: any number gets a static C string.
        f.pad(unsafe { sys::static_text(sys::ttt_strerror(self.0)) })
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Error({}: {self})", self.0)
    }
}

impl std::error::Error for Error {}

/// Why a save, a board, a move list or a record could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    /// The kind of fault.
    pub error: Error,
    /// One sentence with the cause.
    pub why: String,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.why)
    }
}

impl std::error::Error for LoadError {}

/// A negative `int` is a status, and any other a result.
pub(crate) fn check(result: c_int) -> Result<usize> {
    usize::try_from(result).map_err(|_| Error(result))
}
