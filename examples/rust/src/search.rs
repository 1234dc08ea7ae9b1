//! What a player tells of its search, while it runs and afterwards.

use crate::error::{check, Result};
use crate::{sys, Value};
use std::os::raw::c_int;

/// What a player made of a position, for the side to move.
///
/// With no search to describe, the score is 500, the value `None` and the rest 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchInfo {
    /// The result to expect, in thousandths of a win. Only a proved win is 1000 and only a proved
    /// loss is 0. A proved draw is 500, which no estimate is.
    pub score: u16,
    /// The result of perfect play, if that was proved.
    pub value: Option<Value>,
    /// How many plies ahead it looked.
    pub depth: usize,
    /// The nodes that it searched.
    pub nodes: u64,
}

/// A search that is still running, as a [progress hook](crate::Player::set_progress) sees it.
#[derive(Debug)]
pub struct Progress {
    /// Live, since a hook only borrows this while the library has called it.
    player: *const sys::ttt_player,
}

/// A player's address, kept by its own progress hook.
pub(crate) struct Watched(pub *const sys::ttt_player);

// SAFETY: the hook belongs to the player, so the two change threads together.
unsafe impl Send for Watched {}

impl Watched {
    pub fn progress(&self) -> Progress {
        Progress { player: self.0 }
    }
}

impl Progress {
    /// As [`crate::Player::info`], for the search so far.
    pub fn info(&self) -> SearchInfo {
        // SAFETY: the player is live, and a progress hook may ask it this.
        unsafe { info(self.player) }.expect("only a player that searches reports progress")
    }

    /// As [`crate::Player::line`], for the search so far.
    pub fn line(&self) -> Vec<usize> {
        // SAFETY: the player is live, and a progress hook may ask it this.
        unsafe { line(self.player) }.expect("only a player that searches reports progress")
    }
}

/// # Safety
///
/// `player` must be live, and either idle or inside its progress hook.
pub(crate) unsafe fn info(player: *const sys::ttt_player) -> Result<SearchInfo> {
    // SAFETY: the caller's promise.
    let ask = |what| unsafe { sys::ttt_player_info(player, what) };
    // A status would be the same for each, and a score fits an `int`.
    let score = check(ask(sys::INFO_SCORE) as c_int)?;
    Ok(SearchInfo {
        score: score as u16,
        value: Value::from_raw(ask(sys::INFO_VALUE) as usize),
        depth: ask(sys::INFO_DEPTH) as usize,
        nodes: ask(sys::INFO_NODES) as u64,
    })
}

/// # Safety
///
/// As for [`info`].
pub(crate) unsafe fn line(player: *const sys::ttt_player) -> Result<Vec<usize>> {
    // SAFETY: the caller's promise, and `spaces` holds `capacity` values.
    sys::read_spaces(|spaces, capacity| unsafe { sys::ttt_player_line(player, spaces, capacity) })
}
