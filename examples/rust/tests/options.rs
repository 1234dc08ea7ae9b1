//! Remembering, threads and the clock.

use std::time::Duration;
use ttt::{Budget, Error, Game, Kind, Notation, Player, Result, Solver};

fn opening() -> Game {
    let mut game = Game::named("freestyle").unwrap();
    game.parse_moves("h8 a1 o1 i7", Notation::Gomoku).unwrap();
    game
}

#[test]
fn a_solver_that_remembers_proves_nothing_twice() -> Result<()> {
    let (game, mut solver) = (Game::new(5, 5, 4)?, Solver::new()?);
    solver.set_remember(true)?;
    let value = solver.solve(&game)?.unwrap().value;
    let first = solver.nodes();
    solver.solve(&game)?;
    assert!(solver.nodes() < first / 2);

    solver.set_remember(false)?;
    solver.set_threads(2)?;
    assert_eq!(solver.solve(&game)?.unwrap().value, value);
    assert_eq!(solver.set_threads(0), Err(Error::ARGUMENT));
    Ok(())
}

#[test]
fn a_player_that_remembers_goes_deeper() -> Result<()> {
    let depth = |remember| {
        let mut player = Player::new(Kind::Best, 1)?;
        player.set_budget(Budget::Nodes(4000))?;
        player.set_remember(remember)?;
        for _ in 0..20 {
            player.choose(&opening())?;
        }
        player.info().map(|info| info.depth)
    };
    assert!(depth(true)? > depth(false)?);
    Ok(())
}

#[test]
fn the_clock_ends_a_search_that_has_no_other_end_even_once_it_has_run_out() -> Result<()> {
    let mut player = Player::new(Kind::Best, 1)?;
    player.set_budget(Budget::Nodes(u64::MAX))?;
    player.set_threads(2)?;
    player.set_increment(Duration::from_millis(10))?;
    for left in [Duration::from_millis(100), Duration::ZERO] {
        player.set_clock(Some(left))?;
        player.play(&mut opening())?;
    }
    assert_eq!(player.set_clock(Some(Duration::MAX)), Err(Error::ARGUMENT));
    assert_eq!(player.set_threads(257), Err(Error::ARGUMENT));
    player.set_clock(None)
}
