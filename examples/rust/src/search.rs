//! What a player tells of its search, while it runs and afterwards.

use crate::error::{check, Error, Result};
use crate::review::Sheet;
use crate::{sys, Judgement, Value};
use std::os::raw::c_int;

/// What a player made of a position, for the side to move.
///
/// With no search to describe, the score is 500, the depth and nodes 0, and the rest `None`.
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
    /// The distance of a win or a loss, if that was proved too. A win at once is 1.
    pub plies: Option<usize>,
}

/// One of a position's best moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The move.
    pub space: usize,
    /// As [`SearchInfo::score`], for this move.
    pub score: u16,
    /// The result of perfect play after it, if that was proved.
    pub value: Option<Value>,
    /// How many plies ahead it was searched.
    pub depth: usize,
    /// As [`SearchInfo::plies`], for this move.
    pub plies: Option<usize>,
    /// The play to expect, which starts with `space`.
    pub line: Vec<usize>,
}

/// A search that is still running, as a [progress hook](crate::Player::set_progress) sees it.
#[derive(Debug)]
pub struct Progress {
    /// Live, since a hook only borrows this while the library has called it.
    player: *const sys::ttt_player,
    /// Live for the same reason.
    review: *const Sheet,
}

/// A player's address, kept by its own progress hook.
pub(crate) struct Watched(pub *const sys::ttt_player);

// SAFETY: the hook belongs to the player, so the two change threads together.
unsafe impl Send for Watched {}

impl Watched {
    pub fn progress(&self, review: &Sheet) -> Progress {
        Progress {
            player: self.0,
            review,
        }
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

    /// The list of a running [`crate::Player::rank`], which at first may be shorter or empty.
    pub fn ranking(&self) -> Vec<RankedMove> {
        // SAFETY: the player is live, and a progress hook may ask it this.
        unsafe { ranking(self.player) }.expect("only a player that searches reports progress")
    }

    /// The moves that a running [`crate::Player::review`] has judged, in the order of play.
    pub fn judgements(&self) -> Vec<Judgement> {
        // SAFETY: the sheet is live, and the library does not write to it while a hook runs.
        unsafe { (*self.review).judgements() }
    }
}

/// # Safety
///
/// `player` must be live, and either idle or inside its progress hook.
pub(crate) unsafe fn info(player: *const sys::ttt_player) -> Result<SearchInfo> {
    // SAFETY: the caller's promise.
    describe(|what| unsafe { sys::ttt_player_info(player, what) })
}

fn describe(ask: impl Fn(c_int) -> i64) -> Result<SearchInfo> {
    // A status would be the same for each, and a score fits an `int`.
    let score = check(ask(sys::INFO_SCORE) as c_int)?;
    Ok(SearchInfo {
        score: score as u16,
        value: Value::from_raw(ask(sys::INFO_VALUE) as usize),
        depth: ask(sys::INFO_DEPTH) as usize,
        nodes: ask(sys::INFO_NODES) as u64,
        plies: Some(ask(sys::INFO_PLIES) as usize).filter(|&plies| plies > 0),
    })
}

/// # Safety
///
/// As for [`info`].
pub(crate) unsafe fn line(player: *const sys::ttt_player) -> Result<Vec<usize>> {
    // SAFETY: the caller's promise, and `spaces` holds `capacity` values.
    sys::read_spaces(|spaces, capacity| unsafe { sys::ttt_player_line(player, spaces, capacity) })
}

/// # Safety
///
/// As for [`info`].
pub(crate) unsafe fn ranking(player: *const sys::ttt_player) -> Result<Vec<RankedMove>> {
    let mut moves = Vec::new();
    loop {
        let rank = sys::to_int(moves.len());
        // SAFETY: the caller's promise.
        let info = match describe(|what| unsafe { sys::ttt_player_rank_info(player, rank, what) }) {
            Err(Error::ARGUMENT) => return Ok(moves),
            info => info?,
        };
        // SAFETY: the caller's promise, and `spaces` holds `capacity` values.
        let line = sys::read_spaces(|spaces, capacity| unsafe {
            sys::ttt_player_rank_line(player, rank, spaces, capacity)
        })?;
        moves.push(RankedMove {
            space: line[0],
            score: info.score,
            value: info.value,
            depth: info.depth,
            plies: info.plies,
            line,
        });
    }
}
