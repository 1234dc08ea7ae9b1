//! The library's best player meets a closure that likes the centre.

use ttt::{Game, Kind, Mark, Player};

fn nearest_the_centre(game: &Game) -> Option<usize> {
    let (rows, cols, _) = game.shape();
    let distance =
        |space: &usize| (space / cols).abs_diff(rows / 2) + (space % cols).abs_diff(cols / 2);
    game.legal_spaces().into_iter().min_by_key(distance)
}

fn main() -> ttt::Result<()> {
    let mut game = Game::new(3, 3, 3)?;
    let mut x = Player::from_fn(1, nearest_the_centre)?;
    let mut o = Player::new(Kind::Best, 1)?;
    while let Some(mark) = game.turn() {
        let player = if mark == Mark::X { &mut x } else { &mut o };
        println!("{mark:?} marks space {}", player.play(&mut game)?);
    }
    println!("{game}");
    match game.winner() {
        Some(mark) => println!("{mark:?} wins"),
        None => println!("Draw"),
    }
    Ok(())
}
