//! A player's closures, and the C functions that call them.

use crate::{sys, Game, Progress};
use std::any::Any;
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::os::raw::{c_int, c_void};
use std::panic::{self, AssertUnwindSafe};

type Choose<'a> = dyn FnMut(&Game) -> Option<usize> + Send + 'a;
type Watch<'a> = dyn FnMut(&Progress) -> ControlFlow<()> + Send + 'a;
type Panic = Box<dyn Any + Send>;

/// It fails a choice, and stops a search.
const STOP: c_int = -1;

#[derive(Default)]
pub struct Hooks<'a> {
    pub choose: Option<Box<Choose<'a>>>,
    pub watch: Option<(Box<Watch<'a>>, Progress)>,
    /// A panic must not unwind through C, so it waits here until the library has returned.
    pub panic: Option<Panic>,
}

/// # Safety
///
/// `game` must be live, and `user` a [`Hooks`] that nothing else is using.
pub unsafe extern "C" fn call_choose(game: *const sys::ttt_game, user: *mut c_void) -> c_int {
    // SAFETY: the caller's promise.
    let hooks = unsafe { &mut *user.cast::<Hooks>() };
    // The game is only lent: it is never freed here, and a shared reference cannot change it.
    let game = ManuallyDrop::new(Game {
        raw: game as *mut _,
    });
    hold_panic(&mut hooks.panic, || {
        let space = hooks.choose.as_mut().and_then(|choose| choose(&game));
        space.map_or(STOP, sys::to_int)
    })
}

/// # Safety
///
/// `user` must be the running player's [`Hooks`], which nothing else is using.
pub unsafe extern "C" fn call_watch(_nodes: i64, user: *mut c_void) -> c_int {
    // SAFETY: the caller's promise.
    let hooks = unsafe { &mut *user.cast::<Hooks>() };
    hold_panic(&mut hooks.panic, || {
        match hooks.watch.as_mut().map(|(watch, search)| watch(search)) {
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
