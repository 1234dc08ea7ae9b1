use ttt::Game;

/// 3x3 after these moves.
pub fn played(spaces: &[usize]) -> Game {
    let mut game = Game::new(3, 3, 3).unwrap();
    spaces.iter().for_each(|&space| game.play(space).unwrap());
    game
}

pub fn win_at_2() -> Game {
    played(&[0, 3, 1, 4])
}
