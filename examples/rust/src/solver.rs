use crate::error::{check, Result};
use crate::{sys, Budget, Game};
use std::ptr;

/// A proved result for the side to move, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// The other side can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// The side to move can.
    Win,
}

impl Value {
    pub(crate) fn from_raw(value: usize) -> Option<Self> {
        match value {
            2 => Some(Self::Loss),
            3 => Some(Self::Draw),
            4 => Some(Self::Win),
            _ => None,
        }
    }
}

/// What a solver proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The result of perfect play.
    pub value: Value,
    /// A move that keeps that value, if one was proved.
    pub space: Option<usize>,
}

/// Proves results on any shape, and never guesses.
pub struct Solver {
    raw: *mut sys::ttt_solver,
}

// SAFETY: a solver may be used by one thread at a time.
unsafe impl Send for Solver {}

impl Solver {
    /// A solver that gives up after some seconds of work.
    pub fn new() -> Result<Self> {
        // SAFETY: `out` is writable.
        let raw = sys::create(|out| unsafe { sys::ttt_solver_new(out) })?;
        Ok(Self { raw })
    }

    /// Bounds each call of [`Self::solve`].
    pub fn set_budget(&mut self, budget: Budget) -> Result<()> {
        let (option, value) = budget.to_option();
        // SAFETY: the solver is live and ours alone, and the library checks the numbers.
        check(unsafe { sys::ttt_solver_set(self.raw, option, value) }).map(drop)
    }

    /// `None` if the budget ran out first.
    pub fn solve(&mut self, game: &Game) -> Result<Option<Solution>> {
        let mut space = -1;
        // SAFETY: both are live, `space` is writable, and `plies` may be null.
        let value = unsafe { sys::ttt_solve(self.raw, game.raw, &mut space, ptr::null_mut()) };
        Ok(Value::from_raw(check(value)?).map(|value| Solution {
            value,
            space: space.try_into().ok(),
        }))
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        // SAFETY: the solver is ours, and is not used again.
        unsafe { sys::ttt_solver_free(self.raw) }
    }
}
