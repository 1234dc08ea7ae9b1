mod common;

use common::{played, win_at_2};
use std::mem::MaybeUninit;
use ttt::Mark::{O, X};
use ttt::{Budget, Error, Game, Kind, Outcome, Player, Rules};

fn leaked(bytes: usize) -> &'static mut [MaybeUninit<u8>] {
    vec![MaybeUninit::uninit(); bytes].leak()
}

#[test]
fn each_outcome_and_a_reset() {
    assert_eq!(win_at_2().outcome(), Outcome::InProgress);
    assert_eq!(played(&[0, 3, 1, 4, 2]).outcome(), Outcome::Won(X));
    assert_eq!(played(&[0, 3, 1, 4, 8, 5]).outcome(), Outcome::Won(O));
    let mut game = played(&[4, 0, 1, 7, 3, 5, 2, 6, 8]);
    assert_eq!(game.outcome(), Outcome::Draw);
    game.reset();
    assert_eq!(game.save(), Game::square(3).unwrap().save());
}

#[test]
fn spaces_by_row_and_column() {
    let game = Game::new(2, 7, 4).unwrap();
    assert_eq!((game.space_count(), game.space_at(1, 2)), (14, Ok(9)));
    assert_eq!(game.space_at(2, 0), Err(Error::SPACE));
    assert_eq!(Game::square(Game::MAX_SIDE + 1).unwrap_err(), Error::SIZE);
}

#[test]
fn a_whole_board_out_and_in() {
    let (board, mut game) = (win_at_2().board(), played(&[8]));
    assert_eq!(board[..4], [Some(X), Some(X), None, Some(O)]);
    assert_eq!(game.set_board(&board[1..]), Err(Error::SIZE));
    assert_eq!(game.set_board(&[Some(O); 9]), Err(Error::UNREACHABLE));
    assert_eq!(game.history(), [8]);
    game.set_board(&board).unwrap();
    assert_eq!((game.key(), game.history()), (win_at_2().key(), vec![]));
}

#[test]
fn a_lines_factors_count_its_marks() {
    let game = win_at_2();
    assert_eq!(game.line_count(), 8);
    for line in 0..8 {
        let spaces = game.line_spaces(line).unwrap();
        for mark in [None, Some(X), Some(O)] {
            let count = spaces
                .iter()
                .filter(|&&space| game.board()[space] == mark)
                .count();
            assert_eq!(game.line_factors(line, mark), Ok(count));
        }
    }
    assert_eq!(game.line_spaces(8), Err(Error::ARGUMENT));
    assert_eq!(game.line_factors(8, None), Err(Error::ARGUMENT));
}

#[test]
fn clone_from_takes_any_shape() {
    let mut game = played(&[8]);
    for source in [win_at_2(), Game::square(4).unwrap()] {
        game.clone_from(&source);
        assert_eq!(game.save(), source.save());
    }
}

#[test]
fn perfect_play_in_the_callers_memory() {
    let mut game = Game::in_memory(leaked(Game::BYTES_3X3), 3, 3, 3, Rules::NONE).unwrap();
    let mut memory = [MaybeUninit::uninit(); Player::BYTES_3X3];
    let mut player = Player::in_memory(&mut memory, Kind::Best, 1).unwrap();
    assert_eq!(
        player.set_budget(Budget::Memory(1)),
        Err(Error::UNSUPPORTED)
    );
    while game.turn().is_some() {
        player.play(&mut game).unwrap();
    }
    assert_eq!(game.outcome(), Outcome::Draw);
}

#[test]
fn the_bytes_that_are_asked_for_are_enough() {
    let in_memory = |bytes| Game::in_memory(leaked(bytes), 6, 7, 4, Rules::GRAVITY);
    assert_eq!(in_memory(0).unwrap_err(), Error::MEMORY);
    let game = in_memory(Game::bytes(6, 7, 4, Rules::GRAVITY).unwrap()).unwrap();

    assert_eq!(
        Player::in_memory(&mut [], Kind::Mcts, 1).err(),
        Some(Error::MEMORY)
    );
    let memory = leaked(Player::bytes(Kind::Mcts, &game).unwrap());
    let mut player = Player::in_memory(memory, Kind::Mcts, 1).unwrap();
    player.set_budget(Budget::Nodes(100)).unwrap();
    assert!(game.legal_spaces().contains(&player.choose(&game).unwrap()));
}
