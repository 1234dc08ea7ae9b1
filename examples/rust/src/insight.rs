//! Looking at a position: threats, fouls, observations, open lines, symmetries and keys.

use crate::error::{check, Result};
use crate::sys::{self, to_int};
use crate::{Game, Mark};
use std::os::raw::c_int;

/// What marking a space would do for a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Threat {
    /// It loses at once: a misère line, or a foul.
    Loses,
    /// It leaves that side one playable space that wins.
    Single,
    /// It leaves two or more.
    Double,
    /// It wins at once.
    Wins,
}

impl Threat {
    fn from_raw(threat: u8) -> Option<Self> {
        match threat {
            1 => Some(Self::Loses),
            2 => Some(Self::Single),
            3 => Some(Self::Double),
            4 => Some(Self::Wins),
            _ => None,
        }
    }
}

/// A move by which the side that starts loses under renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// It makes a run of more than five.
    Overline,
    /// It makes two fours or more.
    TwoFours,
    /// It makes two threes or more.
    TwoThrees,
}

impl Foul {
    fn from_raw(foul: usize) -> Option<Self> {
        match foul {
            1 => Some(Self::Overline),
            2 => Some(Self::TwoFours),
            3 => Some(Self::TwoThrees),
            _ => None,
        }
    }
}

impl Game {
    /// What marking each space would do for a side, were it that side's turn. A space that cannot
    /// be played has `None`.
    pub fn threats(&self, mark: Mark) -> Vec<Option<Threat>> {
        // SAFETY: the game is live, and `threats` holds `capacity` bytes.
        let threats = sys::read(|threats, capacity| unsafe {
            sys::ttt_threats(self.raw, mark.to_raw(), threats, capacity)
        });
        let threats = threats.expect("a live game can be read");
        threats.into_iter().map(Threat::from_raw).collect()
    }

    /// Under renju, the foul that the side that starts would make on an empty space, whoever is to
    /// move, or the one that it made there to lose the game. Of several, it is the first.
    pub fn foul(&self, space: usize) -> Result<Option<Foul>> {
        // SAFETY: the game is live, and the library checks the space.
        check(unsafe { sys::ttt_foul(self.raw, to_int(space)) }).map(Foul::from_raw)
    }

    /// What a model sees: three planes of 0 and 1, each a byte for each space. They are the marks
    /// of the side to move, the other side's, and the legal spaces, as in [`crate::Batch::observe`].
    pub fn observe(&self) -> Vec<u8> {
        // SAFETY: the game is live, and `planes` holds `capacity` bytes.
        sys::read(|planes, capacity| unsafe { sys::ttt_observe(self.raw, planes, capacity) })
            .expect("a live game can be read")
    }

    /// How many lines a side could still complete in the turns that it has left.
    pub fn open_lines(&self, mark: Mark) -> usize {
        // SAFETY: the game is live.
        unsafe { sys::ttt_open_lines(self.raw, mark.to_raw()) as usize }
    }

    /// How many turns and mirrors of the board keep the rules. Symmetry 0 changes nothing.
    pub fn symmetry_count(&self) -> usize {
        self.query(sys::ttt_symmetry_count) as usize
    }

    /// Where a symmetry takes each space.
    pub fn symmetry_spaces(&self, symmetry: usize) -> Result<Vec<usize>> {
        // SAFETY: the game is live, and `spaces` holds `capacity` values.
        sys::read_spaces(|spaces, capacity| unsafe {
            sys::ttt_symmetry_spaces(self.raw, to_int(symmetry), spaces, capacity)
        })
    }

    /// A hash of the marks, the shape and the rules, but not of the history. It is the same on
    /// every platform and in every release, so it may be stored.
    pub fn key(&self) -> u64 {
        self.image_key(0).expect("every game has symmetry 0")
    }

    /// One key for the position and all its turns and mirrors.
    pub fn canonical_key(&self) -> u64 {
        self.canonical_form().0
    }

    /// The symmetry that takes this position to the one whose [key](Self::key) is the
    /// [canonical key](Self::canonical_key).
    pub fn canonical_symmetry(&self) -> usize {
        self.canonical_form().1
    }

    /// The [key](Self::key) of the position that a symmetry makes of this one.
    pub fn image_key(&self, symmetry: usize) -> Result<u64> {
        self.key_and_symmetry(to_int(symmetry)).map(|(key, _)| key)
    }

    fn canonical_form(&self) -> (u64, usize) {
        self.key_and_symmetry(sys::SYMMETRY_CANONICAL)
            .expect("every game has a canonical form")
    }

    fn key_and_symmetry(&self, symmetry: c_int) -> Result<(u64, usize)> {
        let mut key = 0;
        // SAFETY: the game is live, `key` is writable, and the library checks the symmetry.
        let used = check(unsafe { sys::ttt_hash(self.raw, symmetry, &mut key) })?;
        Ok((key, used))
    }
}
