use crate::error::{check, Result};
use crate::hooks::{self, Hooks};
use crate::{search, sys, Budget, Game, Progress, SearchInfo};
use std::ops::ControlFlow;
use std::os::raw::c_int;
use std::{panic, ptr};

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

/// Chooses moves, on any shape. `'a` is the life of whatever its closures borrow.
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
    /// Owned. C holds this address too, so it cannot be a `Box`, which claims to be the only
    /// pointer to its value.
    hooks: *mut Hooks<'a>,
}

// SAFETY: a player may be used by one thread at a time, and its closures are `Send`.
unsafe impl Send for Player<'_> {}

impl<'a> Player<'a> {
    /// A built-in player. The seed breaks ties, so that games vary.
    pub fn new(kind: Kind, seed: u64) -> Result<Self> {
        let mut player = Self::unstarted(Hooks::default());
        // SAFETY: `out` is writable.
        player.raw = sys::create(|out| unsafe { sys::ttt_player_new(kind as c_int, seed, out) })?;
        Ok(player)
    }

    /// A player that asks a closure. `None` or an illegal space gives [`crate::Error::HOOK`], and a
    /// panic carries on from the call that asked. The seed is for the random moves of a
    /// [skill](Self::set_skill) below 100.
    pub fn from_fn(
        seed: u64,
        choose: impl FnMut(&Game) -> Option<usize> + Send + 'a,
    ) -> Result<Self> {
        let mut player = Self::unstarted(Hooks {
            choose: Some(Box::new(choose)),
            ..Hooks::default()
        });
        // SAFETY: `out` is writable, and the hooks are freed only after the C player.
        player.raw = sys::create(|out| unsafe {
            sys::ttt_player_new_custom(hooks::call_choose, player.hooks.cast(), seed, out)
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

    /// Sets how well [`Kind::Best`] plays, from 1 to 10 and at first 10. Below 10 it errs as a
    /// person does: it sees less far, and misjudges.
    pub fn set_level(&mut self, level: u8) -> Result<()> {
        self.set((sys::OPTION_LEVEL, level.into()))
    }

    /// Sets the exploration constant of [`Kind::Mcts`] in thousandths, up to 100000. More spreads
    /// the search wider. 0, as at first, is the built-in one.
    pub fn set_exploration(&mut self, thousandths: u32) -> Result<()> {
        self.set((sys::OPTION_EXPLORATION, thousandths.into()))
    }

    /// Sets a closure that runs now and then during a search, in place of any earlier one. `Break`
    /// stops the search as a spent budget does, and a panic carries on from the call that searched.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let mut player = ttt::Player::new(ttt::Kind::Best, 1)?;
    /// player.set_progress(|search| {
    ///     let info = search.info();
    ///     println!("{} {:?}", info.score, search.line());
    ///     if info.depth < 4 { Continue(()) } else { Break(()) }
    /// });
    /// player.choose(&ttt::Game::new(15, 15, 5)?)?;
    /// # Ok::<(), ttt::Error>(())
    /// ```
    pub fn set_progress(&mut self, watch: impl FnMut(&Progress) -> ControlFlow<()> + Send + 'a) {
        // SAFETY: the player is live and idle, and the hooks are freed only after it.
        unsafe {
            (*self.hooks).watch = Some((Box::new(watch), Progress { player: self.raw }));
            sys::ttt_player_set_progress(self.raw, hooks::call_watch, self.hooks.cast());
        }
    }

    /// Chooses a space for the side to move.
    pub fn choose(&mut self, game: &Game) -> Result<usize> {
        // SAFETY: both are live. The borrows keep a closure from using this player, and from
        // changing this game.
        let space = unsafe { sys::ttt_player_choose(self.raw, game.raw) };
        self.resume_held_panic();
        check(space)
    }

    /// Chooses a space, marks it and returns it.
    pub fn play(&mut self, game: &mut Game) -> Result<usize> {
        let space = self.choose(game)?;
        game.play(space)?;
        Ok(space)
    }

    /// Scores playing on each space, on the scale of [`SearchInfo::score`]. A space that cannot be
    /// played has `None`.
    ///
    /// The spaces share one budget. It ignores level and skill, and changes no later choice. Like
    /// [`Self::info`] and [`Self::line`], it serves [`Kind::Best`] and [`Kind::Mcts`] alone.
    pub fn scores(&mut self, game: &Game) -> Result<Vec<Option<u16>>> {
        // SAFETY: as in `choose`, and `scores` holds `capacity` values. The call that only asks for
        // the count searches nothing.
        let scores = sys::read(|scores, capacity| unsafe {
            sys::ttt_player_scores(self.raw, game.raw, scores, capacity)
        });
        self.resume_held_panic();
        Ok(scores?
            .into_iter()
            .map(|score| score.try_into().ok())
            .collect())
    }

    /// Describes the position of the last [`Self::choose`], [`Self::play`] or [`Self::scores`].
    pub fn info(&self) -> Result<SearchInfo> {
        // SAFETY: the player is live, and idle because a search borrows it mutably.
        unsafe { search::info(self.raw) }
    }

    /// The moves that the same search expects, the player's own first.
    pub fn line(&self) -> Result<Vec<usize>> {
        // SAFETY: as in `info`.
        unsafe { search::line(self.raw) }
    }

    /// A player whose C half is still to be made. If that fails, dropping it frees the hooks.
    fn unstarted(hooks: Hooks<'a>) -> Self {
        Self {
            raw: ptr::null_mut(),
            hooks: Box::into_raw(Box::new(hooks)),
        }
    }

    fn resume_held_panic(&mut self) {
        // SAFETY: the hooks are live, and C has finished with them for now.
        if let Some(payload) = unsafe { (*self.hooks).panic.take() } {
            panic::resume_unwind(payload);
        }
    }

    fn set(&mut self, (option, value): (c_int, i64)) -> Result<()> {
        // SAFETY: the player is live and ours alone, and the library checks the numbers.
        check(unsafe { sys::ttt_player_set(self.raw, option, value) }).map(drop)
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        // SAFETY: each is null or ours, and is not used again. The hooks came from a `Box`.
        unsafe {
            sys::ttt_player_free(self.raw);
            drop(Box::from_raw(self.hooks));
        }
    }
}
