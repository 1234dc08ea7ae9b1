//! A safe wrapper for libttt's games, records, players and solver.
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

mod budget;
mod error;
mod game;
mod hooks;
mod insight;
mod player;
mod rules;
mod search;
mod solver;
mod sys;
mod text;

pub use budget::Budget;
pub use error::{Error, LoadError, Result};
pub use game::{Game, Mark};
pub use insight::Threat;
pub use player::{Kind, Player};
pub use rules::Rules;
pub use search::{Progress, SearchInfo};
pub use solver::{Solution, Solver, Value};
pub use text::{Format, Notation, Style};

/// Runs the Rust in the project's manual with the other tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/languages.md")]
struct Manual;
