//! A safe wrapper for the whole of libttt: games, records, players, the solver and batched search.
//!
//! A space is `row * cols + col`, from 0 at the top left.
//!
//! ```
//! use ttt::{Game, Kind, Mark, Player};
//!
//! let mut game = Game::new(3, 3, 3)?;
//! let mut x = Player::new(Kind::Best, 1)?;
//! let mut o = Player::from_fn(1, |game| game.legal_spaces().pop())?;
//! while let Some(mark) = game.turn() {
//!     match mark {
//!         Mark::X => x.play(&mut game)?,
//!         Mark::O => o.play(&mut game)?,
//!     };
//! }
//! assert_ne!(game.winner(), Some(Mark::O));
//! # Ok::<(), ttt::Error>(())
//! ```
#![warn(missing_docs)]
#![deny(unsafe_op_in_unsafe_fn)]

mod batch;
mod budget;
mod error;
mod game;
mod hooks;
mod insight;
mod lines;
mod names;
mod player;
mod properties;
mod record;
mod review;
mod rules;
mod search;
mod solver;
mod sys;
mod text;
mod trees;

pub use batch::{Batch, Tally};
pub use budget::Budget;
pub use error::{Error, LoadError, Result};
pub use game::{Game, Mark, Outcome};
pub use insight::{Foul, Threat};
pub use player::{Kind, Player};
pub use record::{Node, Record};
pub use review::{Judgement, Verdict};
pub use rules::Rules;
pub use search::{Progress, RankedMove, SearchInfo};
pub use solver::{Analysis, MoveValue, Solution, Solver, Value};
pub use text::{Format, Notation, Style};
pub use trees::{Positions, Trees};

/// The version of the library that is running: `major * 10000 + minor * 100 + patch`.
pub fn version() -> u32 {
    // SAFETY: it takes nothing, and reads nothing.
    unsafe { sys::ttt_version() as u32 }
}

/// The same for people, such as "1.2.0".
pub fn version_string() -> &'static str {
    // SAFETY: it gives a static string.
    unsafe { sys::static_text(sys::ttt_version_string()) }
}

/// Runs the Rust in the project's manual with the other tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/languages.md")]
struct Manual;
