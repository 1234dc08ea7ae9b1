use std::ops::{BitOr, BitOrAssign};
use std::os::raw::c_int;

/// Departures from the usual rules, to be combined with `|`.
///
/// `O_STARTS` goes with everything. `MISERE`, `EXACT` and `GRAVITY` combine freely, `CUBE` takes
/// `MISERE`, and `CARO` takes `EXACT`. A game refuses any other combination as
/// [`crate::Error::UNSUPPORTED`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(pub(crate) c_int);

impl Rules {
    /// X starts, and `k` or more in a row win.
    pub const NONE: Self = Self(0);
    /// O moves first.
    pub const O_STARTS: Self = Self(1);
    /// The side that completes a line loses.
    pub const MISERE: Self = Self(2);
    /// A run longer than `k` completes no line.
    pub const EXACT: Self = Self(4);
    /// A mark goes on the bottom row, or on top of another mark.
    pub const GRAVITY: Self = Self(8);
    /// `k` is 5. The side that starts needs exactly five, and loses at once by a foul.
    pub const RENJU: Self = Self(16);
    /// The board is the layers of a [cube](crate::Game::cube).
    pub const CUBE: Self = Self(32);
    /// `k` marks with an opposing mark at both ends complete no line.
    pub const CARO: Self = Self(64);

    /// Whether these rules include all of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Rules {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Rules {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
