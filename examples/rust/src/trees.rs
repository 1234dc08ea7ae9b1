//! Monte Carlo tree search on every game of a batch, in step.

use crate::error::{check, Error, Result};
use crate::sys::{self, to_int};
use crate::Batch;

const PLANES_IN_AN_OBSERVATION: usize = 3;

/// The positions that a model must judge next: at most one for each game, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Positions {
    /// Their observations, as [`Batch::observe`] gives them.
    pub planes: Vec<u8>,
    /// The index of each one's game.
    pub games: Vec<usize>,
}

/// A search tree for each game of a batch, so that a model judges many positions in one call.
///
/// ```
/// use ttt::{Batch, Game, Trees};
///
/// let batch = Batch::new(&Game::square(3)?, 8)?;
/// let mut trees = Trees::new(&batch, 50, 1)?;
/// while let Some(asked) = trees.ask() {
///     let count = asked.games.len(); // a model would read asked.planes
///     trees.tell(&vec![1.0; count * 9], &vec![0.0; count])?;
/// }
/// assert_eq!(trees.policies().len(), 8 * 9);
/// # Ok::<(), ttt::Error>(())
/// ```
pub struct Trees {
    raw: *mut sys::ttt_trees,
    game_count: usize,
    space_count: usize,
}

// SAFETY: trees may be used by one thread at a time.
unsafe impl Send for Trees {}

impl Trees {
    /// Makes trees with at most `simulations` for each game, and starts them on the batch.
    pub fn new(batch: &Batch, simulations: usize, seed: u64) -> Result<Self> {
        let simulations = sys::to_count(simulations)?;
        // SAFETY: the batch is live, and `out` is writable.
        let raw =
            sys::create(|out| unsafe { sys::ttt_trees_new(batch.raw, simulations, seed, out) })?;
        Ok(Self {
            raw,
            game_count: batch.game_count(),
            space_count: batch.space_count(),
        })
    }

    /// As [`crate::Player::set_exploration`], for the simulations that follow.
    pub fn set_exploration(&mut self, thousandths: u32) -> Result<()> {
        // SAFETY: the trees are live and ours alone, and the library checks the number.
        check(unsafe { sys::ttt_trees_set(self.raw, sys::OPTION_EXPLORATION, thousandths.into()) })
            .map(drop)
    }

    /// Drops the trees, and begins from a batch of the same shape, rules and number of games.
    pub fn start(&mut self, batch: &Batch) -> Result<()> {
        // SAFETY: both are live, the trees are ours alone, and the library checks that they match.
        check(unsafe { sys::ttt_trees_start(self.raw, batch.raw) }).map(drop)
    }

    /// What to judge next, or `None` once the search is done. The first call after a start gives
    /// every unfinished game's own position, so that noise can be mixed into those priors.
    pub fn ask(&mut self) -> Option<Positions> {
        let observation_bytes = PLANES_IN_AN_OBSERVATION * self.space_count;
        let mut planes = vec![0; self.game_count * observation_bytes];
        let (mut games, capacity) = (vec![0; self.game_count], to_int(planes.len()));
        // SAFETY: the trees are live and ours alone, and both arrays have room for every game.
        let count = unsafe {
            sys::ttt_trees_ask(self.raw, planes.as_mut_ptr(), capacity, games.as_mut_ptr())
        };
        let count = check(count).expect("there is room for every game");
        planes.truncate(count * observation_bytes);
        let games = games[..count].iter().map(|&game| game as usize).collect();
        (count > 0).then_some(Positions { planes, games })
    }

    /// Gives the model's judgement of each position that was asked: a weight for each space, finite
    /// and not negative, and the value for its side to move, from -1 to 1.
    pub fn tell(&mut self, priors: &[f32], values: &[f32]) -> Result<()> {
        if values.len().checked_mul(self.space_count) != Some(priors.len()) {
            return Err(Error::SIZE);
        }
        let count = to_int(values.len());
        // SAFETY: the trees are live and ours alone, and both arrays hold `count` positions.
        check(unsafe { sys::ttt_trees_tell(self.raw, priors.as_ptr(), values.as_ptr(), count) })
            .map(drop)
    }

    /// A policy to train on, for each game in turn: each space's share of the visits, but heeding
    /// what is proved. A finished game gets zeros.
    pub fn policies(&self) -> Vec<f32> {
        // SAFETY: the trees are live, and `policies` holds `capacity` numbers.
        sys::read(|policies, capacity| unsafe {
            sys::ttt_trees_policies(self.raw, policies, capacity)
        })
        .expect("live trees can be read")
    }

    /// Each game's value for its side to move, which is exactly 1, 0 or -1 where that is proved.
    pub fn values(&self) -> Vec<f32> {
        // SAFETY: the trees are live, and `values` holds `capacity` numbers.
        sys::read(|values, capacity| unsafe { sys::ttt_trees_values(self.raw, values, capacity) })
            .expect("live trees can be read")
    }
}

impl Drop for Trees {
    fn drop(&mut self) {
        // SAFETY: the trees are ours, and are not used again.
        unsafe { sys::ttt_trees_free(self.raw) }
    }
}
