//! What a review says of each move of a game.

use crate::sys;
use std::os::raw::c_int;

/// How a move compares with the best of its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No move scores 100 more.
    Fine,
    /// It scores at least 100 less than the best.
    Mistake,
    /// The loser's last move that is proved to lose while the best move is not.
    TurningPoint,
}

impl Verdict {
    /// `None` for a move that the review has not come to.
    fn from_raw(verdict: u8) -> Option<Self> {
        match verdict {
            1 => Some(Self::Fine),
            2 => Some(Self::Mistake),
            3 => Some(Self::TurningPoint),
            _ => None,
        }
    }
}

/// What [`crate::Player::review`] says of one move. The scores are for the side that moved, on the
/// scale of [`crate::SearchInfo::score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The move's place in the game's history, from 0.
    pub index: usize,
    /// The space that was played.
    pub space: usize,
    /// How it compares with the best.
    pub verdict: Verdict,
    /// Its score.
    pub score: u16,
    /// The space that was played, unless another scores more.
    pub best_space: usize,
    /// The score of that.
    pub best_score: u16,
}

/// The arrays that the library fills as it reviews some moves. They have one length.
#[derive(Debug, Default)]
pub struct Sheet {
    history: Vec<usize>,
    verdicts: Vec<u8>,
    scores: Vec<c_int>,
    best_spaces: Vec<c_int>,
    best_scores: Vec<c_int>,
}

impl Sheet {
    pub fn new(history: Vec<usize>) -> Self {
        let count = history.len();
        Self {
            history,
            verdicts: vec![0; count],
            scores: vec![0; count],
            best_spaces: vec![0; count],
            best_scores: vec![0; count],
        }
    }

    /// The last five arguments of `ttt_review`. They stay valid while the sheet is only read.
    pub fn arguments(&mut self) -> (*mut u8, *mut c_int, *mut c_int, *mut c_int, c_int) {
        (
            self.verdicts.as_mut_ptr(),
            self.scores.as_mut_ptr(),
            self.best_spaces.as_mut_ptr(),
            self.best_scores.as_mut_ptr(),
            sys::to_int(self.history.len()),
        )
    }

    pub fn judgements(&self) -> Vec<Judgement> {
        let judged = |(index, &space): (usize, &usize)| {
            Some(Judgement {
                index,
                space,
                verdict: Verdict::from_raw(self.verdicts[index])?,
                score: self.scores[index] as u16,
                best_space: self.best_spaces[index] as usize,
                best_score: self.best_scores[index] as u16,
            })
        };
        self.history.iter().enumerate().filter_map(judged).collect()
    }
}
