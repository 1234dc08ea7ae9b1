use crate::error::{check, Result};
use crate::hooks::{self, Hooks};
use crate::review::Sheet;
use crate::search::{self, Watched};
use crate::{sys, Budget, Game, Judgement, Progress, RankedMove, Record, SearchInfo};
use std::mem::{self, MaybeUninit};
use std::ops::ControlFlow;
use std::os::raw::c_int;
use std::{ptr, time::Duration};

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

/// Chooses moves, on any shape. `'a` is the life of whatever its closures and its memory borrow.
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
    pub(crate) raw: *mut sys::ttt_player,
    /// Owned. C holds this address too, so it cannot be a `Box`, which claims to be the only
    /// pointer to its value.
    hooks: *mut Hooks<'a>,
}

// SAFETY: a player may be used by one thread at a time, and its closures are `Send`.
unsafe impl Send for Player<'_> {}

impl<'a> Player<'a> {
    /// Enough for [`Self::in_memory`] to play perfect 3x3, in every release.
    pub const BYTES_3X3: usize = 2048;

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

    /// The least memory with which [`Self::in_memory`] makes a player for a game's shape. More
    /// makes a search stronger, and a later release may need more.
    pub fn bytes(kind: Kind, game: &Game) -> Result<usize> {
        // SAFETY: the game is live.
        check(unsafe { sys::ttt_player_bytes(kind as c_int, game.raw) })
    }

    /// A built-in player that searches in borrowed memory alone, and so refuses
    /// [`Budget::Memory`].
    ///
    /// ```compile_fail,E0597
    /// let player;
    /// {
    ///     let mut memory = [std::mem::MaybeUninit::uninit(); ttt::Player::BYTES_3X3];
    ///     player = ttt::Player::in_memory(&mut memory, ttt::Kind::Best, 1); // it outlives that
    /// }
    /// ```
    pub fn in_memory(memory: &'a mut [MaybeUninit<u8>], kind: Kind, seed: u64) -> Result<Self> {
        let mut player = Self::unstarted(Hooks::default());
        let (bytes, memory) = (memory.len(), memory.as_mut_ptr().cast());
        // SAFETY: the player borrows the memory for all its life, and `out` is writable.
        player.raw = sys::create(|out| unsafe {
            sys::ttt_player_init(memory, bytes, kind as c_int, seed, out)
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

    /// Has [`Kind::Best`] at level 10 keep what each search learns for later ones, on any position
    /// of the same shape and rules. A repeated search then goes deeper, and a search of the
    /// opponent's position is pondering. Each call forgets everything.
    pub fn set_remember(&mut self, remember: bool) -> Result<()> {
        self.set((sys::OPTION_REMEMBER, remember.into()))
    }

    /// Sets how many threads a search of [`Kind::Best`] at level 10 may use, from 1, as at first,
    /// to 256. Only one repeats exactly. Closures still run on the calling thread alone.
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        self.set((sys::OPTION_THREADS, sys::to_int(threads).into()))
    }

    /// Gives the time that the player has left for the whole game, up to 24 days. Set it before
    /// each move. [`Self::choose`] and [`Self::play`] then pick their own time, within any
    /// [`Budget`]. `None`, as at first, is no clock.
    pub fn set_clock(&mut self, left: Option<Duration>) -> Result<()> {
        // To the library 0 is no clock, and 1 a clock that has run out.
        let left = left.map_or(0, |left| whole_milliseconds(left).max(1));
        self.set((sys::OPTION_CLOCK, left))
    }

    /// Gives the time that the [clock](Self::set_clock) gains with each move.
    pub fn set_increment(&mut self, increment: Duration) -> Result<()> {
        self.set((sys::OPTION_INCREMENT, whole_milliseconds(increment)))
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
    pub fn set_progress(
        &mut self,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()> + Send + 'a,
    ) {
        let watched = Watched(self.raw);
        // SAFETY: the player is live and idle, and the hooks are freed only after it.
        unsafe {
            (*self.hooks).watch = Some(Box::new(move |_, review| watch(&watched.progress(review))));
            sys::ttt_player_set_progress(self.raw, Some(hooks::call_watch), self.hooks.cast());
        }
    }

    /// Drops the closure of [`Self::set_progress`].
    pub fn clear_progress(&mut self) {
        // SAFETY: the player is live and idle.
        unsafe {
            sys::ttt_player_set_progress(self.raw, None, ptr::null_mut());
            (*self.hooks).watch = None;
        }
    }

    /// Gives [`Kind::Mcts`] a judge of positions, such as a model, in place of its rollouts.
    ///
    /// The closure may fill in a weight for each space, which arrive as zeros. It returns the value
    /// for the side to move, from -1 for a loss to 1 for a win. `None`, a value out of range, or a
    /// weight that is negative or not finite gives [`crate::Error::HOOK`].
    pub fn set_evaluator(
        &mut self,
        evaluate: impl FnMut(&Game, &mut [f32]) -> Option<f32> + Send + 'a,
    ) -> Result<()> {
        let hook = Some(hooks::call_evaluate as sys::ttt_evaluate_fn);
        // SAFETY: the player is live and idle, and the hooks are freed only after it.
        unsafe {
            check(sys::ttt_player_set_evaluator(
                self.raw,
                hook,
                self.hooks.cast(),
            ))?;
            (*self.hooks).evaluate = Some(Box::new(evaluate));
        }
        Ok(())
    }

    /// Drops the closure of [`Self::set_evaluator`], and goes back to rollouts.
    pub fn clear_evaluator(&mut self) -> Result<()> {
        // SAFETY: the player is live and idle.
        unsafe {
            check(sys::ttt_player_set_evaluator(
                self.raw,
                None,
                ptr::null_mut(),
            ))?;
            (*self.hooks).evaluate = None;
        }
        Ok(())
    }

    /// Gives [`Kind::Best`] at level 10 opening moves from every game and variation of a record, in
    /// place of any earlier book. If the record marks any move with `TE`, those alone count;
    /// otherwise all but those marked `BM`. The player keeps its own copy, which steers
    /// [`Self::choose`] and [`Self::play`] alone.
    pub fn set_book(&mut self, book: &Record) -> Result<()> {
        // SAFETY: both are live, and the library keeps no pointer to the record.
        check(unsafe { sys::ttt_player_set_book(self.raw, book.raw) }).map(drop)
    }

    /// Drops the book of [`Self::set_book`].
    pub fn clear_book(&mut self) -> Result<()> {
        // SAFETY: the player is live and idle.
        check(unsafe { sys::ttt_player_set_book(self.raw, ptr::null()) }).map(drop)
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
        // SAFETY: as in `choose`, and the game is ours alone.
        let played = check(unsafe { sys::ttt_play_turn(game.raw, self.raw) });
        // SAFETY: the hooks are live, and C has finished with them for now.
        let has_panicked = unsafe { (*self.hooks).panic.is_some() };
        // To the library, a panic in a progress hook only ends the search, and the move is made.
        if has_panicked && played.is_ok() {
            game.undo().expect("a move was just made");
        }
        self.resume_held_panic();
        played
    }

    /// Scores playing on each space, on the scale of [`SearchInfo::score`]. A space that cannot be
    /// played has `None`.
    ///
    /// The spaces share one budget. It ignores level and skill, and changes no later choice unless
    /// the player [remembers](Self::set_remember). Like [`Self::info`] and [`Self::line`], it
    /// serves [`Kind::Best`] and [`Kind::Mcts`] alone.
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

    /// The best `count` moves, best first, from the same analysis as [`Self::scores`]. Proved wins
    /// go by their distance, and proved losses by the slowest.
    pub fn rank(&mut self, game: &Game, count: usize) -> Result<Vec<RankedMove>> {
        let mut spaces = vec![0; count.min(game.space_count())];
        let capacity = sys::to_int(spaces.len());
        // SAFETY: as in `choose`, and `spaces` holds `capacity` values.
        let status =
            unsafe { sys::ttt_player_rank(self.raw, game.raw, spaces.as_mut_ptr(), capacity) };
        self.resume_held_panic();
        check(status)?;
        // SAFETY: as in `info`.
        let mut moves = unsafe { search::ranking(self.raw) }?;
        // A count of 0 searches nothing, and so leaves the last list.
        moves.truncate(count);
        Ok(moves)
    }

    /// Judges each move of the game's history, with the budget for each. It works from the last
    /// move backwards, so a closure that stops it leaves out the first ones.
    pub fn review(&mut self, game: &Game) -> Result<Vec<Judgement>> {
        // SAFETY: as in `choose`. The hooks are live, and they only read the sheet's arrays, which
        // each hold `capacity` values.
        let (status, sheet) = unsafe {
            (*self.hooks).review = Sheet::new(game.history());
            let (verdicts, scores, best_spaces, best_scores, capacity) =
                (*self.hooks).review.arguments();
            let status = sys::ttt_review(
                self.raw,
                game.raw,
                verdicts,
                scores,
                best_spaces,
                best_scores,
                capacity,
            );
            (status, mem::take(&mut (*self.hooks).review))
        };
        self.resume_held_panic();
        check(status).map(|_| sheet.judgements())
    }

    /// Describes the position of the last search.
    pub fn info(&self) -> Result<SearchInfo> {
        // SAFETY: the player is live, and idle because a search borrows it mutably.
        unsafe { search::info(self.raw) }
    }

    /// The moves that the same search expects, the player's own first.
    pub fn line(&self) -> Result<Vec<usize>> {
        // SAFETY: as in `info`.
        unsafe { search::line(self.raw) }
    }

    /// How many simulations began on each space in the last choice of [`Kind::Mcts`], and empty
    /// before the first. A proof counts for more than visits, so train on
    /// [`crate::Trees::policies`] instead.
    pub fn visits(&self) -> Result<Vec<u32>> {
        // SAFETY: as in `info`, and `visits` holds `capacity` values.
        let visits = sys::read(|visits, capacity| unsafe {
            sys::ttt_player_visits(self.raw, visits, capacity)
        })?;
        Ok(visits.into_iter().map(|count| count as u32).collect())
    }

    /// A player whose C half is still to be made. If that fails, dropping it frees the hooks.
    fn unstarted(hooks: Hooks<'a>) -> Self {
        Self {
            raw: ptr::null_mut(),
            hooks: Box::into_raw(Box::new(hooks)),
        }
    }

    pub(crate) fn resume_held_panic(&mut self) {
        // SAFETY: the hooks are live, and C has finished with them for now.
        unsafe { (*self.hooks).resume_held_panic() }
    }

    fn set(&mut self, (option, value): (c_int, i64)) -> Result<()> {
        // SAFETY: the player is live and ours alone, and the library checks the numbers.
        check(unsafe { sys::ttt_player_set(self.raw, option, value) }).map(drop)
    }
}

fn whole_milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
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
