//! Plays a whole game, and solves a position.

use ttt::{Game, Kind, Mark, Notation, Player, Solver, Value};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut game, mut player) = (Game::square(3)?, Player::new(Kind::Best, 1)?);
    game.parse_moves("b2 b1", Notation::Gomoku)?;
    let solution = Solver::new()?.solve(&game)?;
    assert_eq!(solution.map(|solution| solution.value), Some(Value::Win));
    while game.turn().is_some() {
        player.play(&mut game)?;
    }
    assert_eq!(game.winner(), Some(Mark::X));
    println!("libttt {} played {}", ttt::version_string(), game.save());
    Ok(())
}
