//! The closures of players and solvers, and the C functions that call them.

use crate::review::Sheet;
use crate::{sys, Game};
use std::any::Any;
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::os::raw::{c_int, c_void};
use std::panic::{self, AssertUnwindSafe};
use std::slice;

type Choose<'a> = dyn FnMut(&Game) -> Option<usize> + Send + 'a;
type Evaluate<'a> = dyn FnMut(&Game, &mut [f32]) -> Option<f32> + Send + 'a;
type Watch<'a> = dyn FnMut(u64, &Sheet) -> ControlFlow<()> + Send + 'a;
type Panic = Box<dyn Any + Send>;

/// It fails a choice, and stops a search.
const STOP: c_int = -1;

#[derive(Default)]
pub struct Hooks<'a> {
    pub choose: Option<Box<Choose<'a>>>,
    pub evaluate: Option<Box<Evaluate<'a>>>,
    pub watch: Option<Box<Watch<'a>>>,
    /// Of the review that is running, and otherwise empty.
    pub review: Sheet,
    /// A panic must not unwind through C, so it waits here until the library has returned.
    pub panic: Option<Panic>,
}

impl Hooks<'_> {
    pub fn resume_held_panic(&mut self) {
        if let Some(payload) = self.panic.take() {
            panic::resume_unwind(payload);
        }
    }
}

/// The game is only lent: it is never freed here, and a shared reference cannot change it.
fn lent(game: *const sys::ttt_game) -> ManuallyDrop<Game> {
    ManuallyDrop::new(Game {
        raw: game as *mut _,
    })
}

/// # Safety
///
/// `game` must be live, and `user` a [`Hooks`] that nothing else is using.
pub unsafe extern "C" fn call_choose(game: *const sys::ttt_game, user: *mut c_void) -> c_int {
    // SAFETY: the caller's promise.
    let hooks = unsafe { &mut *user.cast::<Hooks>() };
    let game = lent(game);
    hold_panic(&mut hooks.panic, || {
        let space = hooks.choose.as_mut().and_then(|choose| choose(&game));
        space.map_or(STOP, sys::to_int)
    })
}

/// # Safety
///
/// As for [`call_choose`]. `priors` must hold `count` numbers, and `value` be writable.
pub unsafe extern "C" fn call_evaluate(
    game: *const sys::ttt_game,
    priors: *mut f32,
    count: c_int,
    value: *mut f32,
    user: *mut c_void,
) -> c_int {
    // SAFETY: the caller's promise.
    let (hooks, priors, value) = unsafe {
        let priors = slice::from_raw_parts_mut(priors, count as usize);
        (&mut *user.cast::<Hooks>(), priors, &mut *value)
    };
    let game = lent(game);
    hold_panic(&mut hooks.panic, || {
        let evaluate = hooks.evaluate.as_mut();
        match evaluate.and_then(|evaluate| evaluate(&game, priors)) {
            Some(judged) => {
                *value = judged;
                0
            }
            None => STOP,
        }
    })
}

/// # Safety
///
/// `user` must be a [`Hooks`] that nothing else is using.
pub unsafe extern "C" fn call_watch(nodes: i64, user: *mut c_void) -> c_int {
    // SAFETY: the caller's promise.
    let hooks = unsafe { &mut *user.cast::<Hooks>() };
    hold_panic(&mut hooks.panic, || {
        let watch = hooks.watch.as_mut();
        match watch.map(|watch| watch(nodes as u64, &hooks.review)) {
            Some(ControlFlow::Break(())) => STOP,
            _ => 0,
        }
    })
}

/// Runs a hook, unless one has panicked already in this call.
fn hold_panic(held: &mut Option<Panic>, hook: impl FnOnce() -> c_int) -> c_int {
    if held.is_some() {
        return STOP;
    }
    // The panic is resumed, so the caller sees no state that plain unwinding would not leave.
    panic::catch_unwind(AssertUnwindSafe(hook)).unwrap_or_else(|payload| {
        *held = Some(payload);
        STOP
    })
}
