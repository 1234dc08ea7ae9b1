use crate::error::{check, Result};
use crate::{sys, Budget, Game};
use std::any::Any;
use std::mem::ManuallyDrop;
use std::os::raw::{c_int, c_void};
use std::panic::{self, AssertUnwindSafe};
use std::ptr;

/// The built-in players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Uniform over the legal spaces.
    Random = 0,
    /// Wins, else blocks, else takes the centre, else plays beside its own marks.
    Rules = 1,
    /// Perfect wherever it can prove a result, and a strong search elsewhere.
    Best = 2,
    /// Monte Carlo tree search.
    Mcts = 3,
}

/// Chooses moves, on any shape. `'a` is the life of whatever its closure borrows.
///
/// The game that a closure gets is only lent:
///
/// ```compile_fail,E0521
/// let mut kept = None;
/// let player = ttt::Player::from_fn(1, |game| {
///     kept = Some(game);
///     Some(0)
/// });
/// ```
///
/// A player cannot outlive what its closure borrows:
///
/// ```compile_fail,E0597
/// let player;
/// {
///     let space = 4;
///     player = ttt::Player::from_fn(1, |_| Some(space));
/// }
/// ```
pub struct Player<'a> {
    raw: *mut sys::ttt_player,
    /// Owned, or null for a built-in kind. C holds this address too, so it cannot be a `Box`, which
    /// claims to be the only pointer to its value.
    hook: *mut Hook<'a>,
}

type Choose<'a> = dyn FnMut(&Game) -> Option<usize> + Send + 'a;

struct Hook<'a> {
    choose: Box<Choose<'a>>,
    /// A panic must not unwind through C, so it waits here until the library has returned.
    panic: Option<Box<dyn Any + Send>>,
}

// SAFETY: a player may be used by one thread at a time, and its closure is `Send`.
unsafe impl Send for Player<'_> {}

impl<'a> Player<'a> {
    /// A built-in player. The seed breaks ties, so that games vary.
    pub fn new(kind: Kind, seed: u64) -> Result<Self> {
        // SAFETY: `out` is writable.
        let raw = sys::create(|out| unsafe { sys::ttt_player_new(kind as c_int, seed, out) })?;
        Ok(Self {
            raw,
            hook: ptr::null_mut(),
        })
    }

    /// A player that asks a closure. `None` or an illegal space gives [`crate::Error::HOOK`], and a
    /// panic carries on from the call that asked. The seed is for the random moves of a
    /// [skill](Self::set_skill) below 100.
    pub fn from_fn(
        seed: u64,
        choose: impl FnMut(&Game) -> Option<usize> + Send + 'a,
    ) -> Result<Self> {
        let hook = Box::into_raw(Box::new(Hook {
            choose: Box::new(choose),
            panic: None,
        }));
        // Made first, so that a failure below frees the hook.
        let mut player = Self {
            raw: ptr::null_mut(),
            hook,
        };
        // SAFETY: `out` is writable, and the hook is freed only after the C player.
        player.raw = sys::create(|out| unsafe {
            sys::ttt_player_new_custom(call_hook, hook.cast(), seed, out)
        })?;
        Ok(player)
    }

    /// Bounds each choice. Out of budget, a player takes its best space so far.
    pub fn set_budget(&mut self, budget: Budget) -> Result<()> {
        self.set(budget.to_option())
    }

    /// Sets the percentage of moves on which the player thinks. On the others it plays at random.
    pub fn set_skill(&mut self, percent: u8) -> Result<()> {
        self.set((sys::OPTION_SKILL, percent.into()))
    }

    /// Chooses a space for the side to move.
    pub fn choose(&mut self, game: &Game) -> Result<usize> {
        // SAFETY: both are live. The borrows keep a closure from using this player, and from
        // changing this game.
        let space = unsafe { sys::ttt_player_choose(self.raw, game.raw) };
        // SAFETY: the hook is null or live, and C has finished with it for now.
        let hook = unsafe { self.hook.as_mut() };
        if let Some(payload) = hook.and_then(|hook| hook.panic.take()) {
            panic::resume_unwind(payload);
        }
        check(space)
    }

    /// Chooses a space, marks it and returns it.
    pub fn play(&mut self, game: &mut Game) -> Result<usize> {
        let space = self.choose(game)?;
        game.play(space)?;
        Ok(space)
    }

    fn set(&mut self, (option, value): (c_int, i64)) -> Result<()> {
        // SAFETY: the player is live and ours alone, and the library checks the numbers.
        check(unsafe { sys::ttt_player_set(self.raw, option, value) }).map(drop)
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        // SAFETY: each is null or ours, and is not used again. The hook came from a `Box`.
        unsafe {
            sys::ttt_player_free(self.raw);
            if !self.hook.is_null() {
                drop(Box::from_raw(self.hook));
            }
        }
    }
}

/// # Safety
///
/// `game` must be live, and `user` a [`Hook`] that nothing else is using.
unsafe extern "C" fn call_hook(game: *const sys::ttt_game, user: *mut c_void) -> c_int {
    // SAFETY: the caller's promise.
    let hook = unsafe { &mut *user.cast::<Hook>() };
    // The game is only lent: it is never freed here, and a shared reference cannot change it.
    let game = ManuallyDrop::new(Game {
        raw: game as *mut _,
    });
    // The panic is resumed, so the caller sees no state that plain unwinding would not leave.
    match panic::catch_unwind(AssertUnwindSafe(|| (hook.choose)(&game))) {
        Ok(space) => space.map_or(-1, sys::to_int),
        Err(payload) => {
            hook.panic = Some(payload);
            -1
        }
    }
}
