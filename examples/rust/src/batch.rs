//! Many games in one call.

use crate::error::{check, Result};
use crate::sys::{self, to_int};
use crate::{Game, Mark, Outcome, Player};

/// How a number of games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The games that X won.
    pub x_wins: usize,
    /// The games that O won.
    pub o_wins: usize,
    /// The rest.
    pub draws: usize,
}

impl Game {
    /// Plays up to `i32::MAX` uniformly random games on from this position.
    pub fn playouts(&self, count: usize, seed: u64) -> Result<Tally> {
        let count = sys::to_count(count)?;
        let mut tally = [0; 4];
        let capacity = to_int(tally.len());
        // SAFETY: the game is live, and `tally` holds `capacity` values.
        check(unsafe { sys::ttt_playouts(self.raw, count, seed, tally.as_mut_ptr(), capacity) })?;
        let [_, x_wins, o_wins, draws] = tally.map(|games| games as usize);
        Ok(Tally {
            x_wins,
            o_wins,
            draws,
        })
    }
}

/// Games of one shape that step together. They keep no histories.
///
/// ```
/// use ttt::{Batch, Game, Kind, Player};
///
/// let mut batch = Batch::new(&Game::square(3)?, 100)?;
/// let mut player = Player::new(Kind::Random, 1)?;
/// while batch.turns().iter().any(Option::is_some) {
///     let spaces = batch.choose(&mut player)?;
///     batch.step(&spaces)?;
/// }
/// assert_eq!(batch.restart(), 100);
/// # Ok::<(), ttt::Error>(())
/// ```
pub struct Batch {
    pub(crate) raw: *mut sys::ttt_batch,
    /// The library copies a game out only into one of the same shape and rules.
    start: Game,
    game_count: usize,
}

// SAFETY: a batch may be used by one thread at a time.
unsafe impl Send for Batch {}

impl Batch {
    /// Makes `count` games, which start and restart from one position.
    pub fn new(start: &Game, count: usize) -> Result<Self> {
        let start = start.clone();
        // SAFETY: the game is live, `out` is writable, and the library checks the count.
        let raw = sys::create(|out| unsafe { sys::ttt_batch_new(start.raw, to_int(count), out) })?;
        Ok(Self {
            raw,
            start,
            game_count: count,
        })
    }

    /// The number of games.
    pub fn game_count(&self) -> usize {
        self.game_count
    }

    /// The number of spaces in each game.
    pub fn space_count(&self) -> usize {
        self.start.space_count()
    }

    /// Marks a space in each game, or with `None` skips it. Gives each game's outcome, or why its
    /// move was refused, which disturbs no other game.
    pub fn step(&mut self, spaces: &[Option<usize>]) -> Result<Vec<Result<Outcome>>> {
        let spaces: Vec<_> = spaces
            .iter()
            .map(|space| space.map_or(-1, to_int))
            .collect();
        let (mut results, count) = (vec![0; spaces.len()], to_int(spaces.len()));
        // SAFETY: the batch is live and ours alone, and both arrays hold `count` values.
        check(unsafe {
            sys::ttt_batch_step(self.raw, spaces.as_ptr(), results.as_mut_ptr(), count)
        })?;
        let to_outcome = |result| check(result).map(|_| Outcome::from_raw(result));
        Ok(results.into_iter().map(to_outcome).collect())
    }

    /// Has a player choose in each game, for [`Self::step`]. A finished game gets `None`.
    pub fn choose(&mut self, player: &mut Player) -> Result<Vec<Option<usize>>> {
        let (mut spaces, count) = (vec![0; self.game_count], to_int(self.game_count));
        // SAFETY: both are live, the borrows keep a closure from using either, and `spaces` holds
        // `count` values.
        let status =
            unsafe { sys::ttt_batch_choose(self.raw, player.raw, spaces.as_mut_ptr(), count) };
        player.resume_held_panic();
        check(status)?;
        Ok(spaces
            .into_iter()
            .map(|space| space.try_into().ok())
            .collect())
    }

    /// Every board, one after another.
    pub fn boards(&self) -> Vec<Option<Mark>> {
        // SAFETY: the batch is live, and `marks` holds `capacity` bytes.
        sys::read_marks(|marks, capacity| unsafe {
            sys::ttt_batch_boards(self.raw, marks, capacity)
        })
    }

    /// The side to move in each game, or `None` once it is over.
    pub fn turns(&self) -> Vec<Option<Mark>> {
        // SAFETY: the batch is live, and `turns` holds `capacity` bytes.
        sys::read_marks(|turns, capacity| unsafe {
            sys::ttt_batch_turns(self.raw, turns, capacity)
        })
    }

    /// Every game as a model sees it, one after another. Each is three planes of 0 and 1: the marks
    /// of the side to move, the other side's, and the legal spaces.
    pub fn observe(&self) -> Result<Vec<u8>> {
        // SAFETY: the batch is live, and `planes` holds `capacity` bytes.
        sys::read(|planes, capacity| unsafe { sys::ttt_batch_observe(self.raw, planes, capacity) })
    }

    /// A copy of one game.
    pub fn get(&self, index: usize) -> Result<Game> {
        let game = self.start.clone();
        // SAFETY: both are live, the copy is ours alone, and the library checks the index.
        check(unsafe { sys::ttt_batch_get(self.raw, to_int(index), game.raw) })?;
        Ok(game)
    }

    /// Replaces one game by a position of the same shape and rules.
    pub fn set(&mut self, index: usize, game: &Game) -> Result<()> {
        // SAFETY: both are live, the batch is ours alone, and the library checks the index.
        check(unsafe { sys::ttt_batch_set(self.raw, to_int(index), game.raw) }).map(drop)
    }

    /// Puts every finished game back to the start, and returns how many those were.
    pub fn restart(&mut self) -> usize {
        // SAFETY: the batch is live and ours alone.
        unsafe { sys::ttt_batch_restart(self.raw) as usize }
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        // SAFETY: the batch is ours, and is not used again.
        unsafe { sys::ttt_batch_free(self.raw) }
    }
}
