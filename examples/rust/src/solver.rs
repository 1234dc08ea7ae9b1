use crate::error::{check, Result};
use crate::hooks::{self, Hooks};
use crate::{sys, Budget, Game};
use std::ops::ControlFlow;
use std::os::raw::c_int;
use std::panic::{RefUnwindSafe, UnwindSafe};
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

/// What playing on a space is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Analysis {
    /// The space cannot be played.
    Unplayable,
    /// The budget ran out first.
    Unknown,
    /// The result of perfect play after it.
    Proved(Value),
}

impl Analysis {
    fn from_raw(value: u8) -> Self {
        match value {
            1 => Self::Unplayable,
            _ => Value::from_raw(value.into()).map_or(Self::Unknown, Self::Proved),
        }
    }
}

/// What playing on a space is worth to the side to move, within a horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveValue {
    /// The space cannot be played.
    Unplayable,
    /// The budget ran out first.
    Unknown,
    /// Neither side can force a win within the horizon.
    Undecided,
    /// The result of perfect play after it.
    Proved {
        /// It is a draw only if there is no horizon.
        value: Value,
        /// The distance, unless the budget ran out first. A win at once is 1, and a draw takes
        /// every empty space.
        plies: Option<usize>,
    },
}

impl MoveValue {
    fn from_raw((value, plies): (u8, c_int)) -> Self {
        let plies = plies.try_into().ok();
        match Analysis::from_raw(value) {
            Analysis::Unplayable => Self::Unplayable,
            Analysis::Proved(value) => Self::Proved { value, plies },
            Analysis::Unknown if value == sys::VALUE_UNDECIDED => Self::Undecided,
            Analysis::Unknown => Self::Unknown,
        }
    }
}

/// Proves results on any shape, and never guesses.
pub struct Solver {
    raw: *mut sys::ttt_solver,
    /// Owned, as a player's are.
    hooks: *mut Hooks<'static>,
}

// SAFETY: a solver may be used by one thread at a time, and its closure is `Send`.
unsafe impl Send for Solver {}

// To the library a panic is only a stop, so what a solver remembers stays sound.
impl UnwindSafe for Solver {}
impl RefUnwindSafe for Solver {}

impl Solver {
    /// A solver that gives up after some seconds of work.
    pub fn new() -> Result<Self> {
        // SAFETY: `out` is writable.
        let raw = sys::create(|out| unsafe { sys::ttt_solver_new(out) })?;
        let hooks = Box::into_raw(Box::default());
        Ok(Self { raw, hooks })
    }

    /// Bounds each call that proves.
    pub fn set_budget(&mut self, budget: Budget) -> Result<()> {
        self.set(budget.to_option())
    }

    /// Keeps what each call proves for later ones, on any position of the same shape and rules.
    /// Each call of this method forgets everything.
    pub fn set_remember(&mut self, remember: bool) -> Result<()> {
        self.set((sys::OPTION_REMEMBER, remember.into()))
    }

    /// Sets how many threads a proof may use, from 1, as at first, to 256. The closure still runs
    /// on the calling thread alone.
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        self.set((sys::OPTION_THREADS, sys::to_int(threads).into()))
    }

    /// Sets a closure that gets the nodes so far, now and then during a proof. `Break` stops the
    /// proof as a spent budget does, and a panic carries on from the call that began it.
    pub fn set_progress(&mut self, mut watch: impl FnMut(u64) -> ControlFlow<()> + Send + 'static) {
        // SAFETY: the solver is live and idle, and the hooks are freed only after it.
        unsafe {
            (*self.hooks).watch = Some(Box::new(move |nodes, _| watch(nodes)));
            sys::ttt_solver_set_progress(self.raw, Some(hooks::call_watch), self.hooks.cast());
        }
    }

    /// Drops the closure of [`Self::set_progress`].
    pub fn clear_progress(&mut self) {
        // SAFETY: the solver is live and idle.
        unsafe {
            sys::ttt_solver_set_progress(self.raw, None, ptr::null_mut());
            (*self.hooks).watch = None;
        }
    }

    /// `None` if the budget ran out first.
    pub fn solve(&mut self, game: &Game) -> Result<Option<Solution>> {
        self.prove(game, None)
    }

    /// As [`Self::solve`], with how many moves, of both sides, the fastest win or the slowest loss
    /// takes. The solution's space is the first of them. A draw takes every empty space.
    ///
    /// That can cost far more than the value, and is `None` if the budget ends between the two.
    pub fn solve_with_plies(&mut self, game: &Game) -> Result<Option<(Solution, Option<usize>)>> {
        let mut plies = -1;
        let solution = self.prove(game, Some(&mut plies))?;
        Ok(solution.map(|solution| (solution, plies.try_into().ok())))
    }

    /// Proves the value of playing on each space. The spaces share one budget.
    pub fn analyze(&mut self, game: &Game) -> Result<Vec<Analysis>> {
        let mut values = vec![0; game.space_count()];
        let capacity = sys::to_int(values.len());
        // SAFETY: both are live, and `values` holds `capacity` bytes.
        let status = unsafe { sys::ttt_analyze(self.raw, game.raw, values.as_mut_ptr(), capacity) };
        self.finish(status)?;
        Ok(values.into_iter().map(Analysis::from_raw).collect())
    }

    /// As [`Self::analyze`], with distances and a horizon: a space is a win or a loss if that is
    /// forced within `most_plies`. 0, or at least the number of empty spaces, is no horizon.
    pub fn analyze_within(&mut self, game: &Game, most_plies: usize) -> Result<Vec<MoveValue>> {
        let count = game.space_count();
        let (mut values, mut plies) = (vec![0; count], vec![0; count]);
        // SAFETY: both are live, and each array holds `count` values.
        let status = unsafe {
            sys::ttt_analyze_within(
                self.raw,
                game.raw,
                sys::to_int(most_plies),
                values.as_mut_ptr(),
                plies.as_mut_ptr(),
                sys::to_int(count),
            )
        };
        self.finish(status)?;
        Ok(values
            .into_iter()
            .zip(plies)
            .map(MoveValue::from_raw)
            .collect())
    }

    /// How many positions the last proof or analysis examined.
    pub fn nodes(&self) -> u64 {
        // SAFETY: the solver is live.
        unsafe { sys::ttt_solver_nodes(self.raw) as u64 }
    }

    fn set(&mut self, (option, value): (c_int, i64)) -> Result<()> {
        // SAFETY: the solver is live and ours alone, and the library checks the numbers.
        check(unsafe { sys::ttt_solver_set(self.raw, option, value) }).map(drop)
    }

    fn prove(&mut self, game: &Game, plies: Option<&mut c_int>) -> Result<Option<Solution>> {
        let mut space = -1;
        let plies = plies.map_or(ptr::null_mut(), |plies| plies as *mut _);
        // SAFETY: both are live, `space` is writable, and `plies` is writable or null.
        let value = unsafe { sys::ttt_solve(self.raw, game.raw, &mut space, plies) };
        Ok(Value::from_raw(self.finish(value)?).map(|value| Solution {
            value,
            space: space.try_into().ok(),
        }))
    }

    /// Ends a call that may have run the closure.
    fn finish(&mut self, result: c_int) -> Result<usize> {
        // SAFETY: the hooks are live, and C has finished with them for now.
        unsafe { (*self.hooks).resume_held_panic() };
        check(result)
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        // SAFETY: each is ours, and is not used again. The hooks came from a `Box`.
        unsafe {
            sys::ttt_solver_free(self.raw);
            drop(Box::from_raw(self.hooks));
        }
    }
}
