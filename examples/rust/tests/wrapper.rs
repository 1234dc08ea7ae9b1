mod common;

use common::{played, win_at_2};
use std::panic::{self, AssertUnwindSafe};
use std::{sync::Arc, thread, time::Duration};
use ttt::{Budget, Error, Game, Kind, Mark, Player, Solution, Solver, Value};

#[test]
fn a_game_to_its_end_and_back() {
    let mut game = win_at_2();
    assert_eq!(game.legal_spaces(), [2, 5, 6, 7, 8]);
    game.play(2).unwrap();
    assert_eq!((game.turn(), game.winner()), (None, Some(Mark::X)));
    assert_eq!(game.winning_spaces(), [0, 1, 2]);
    assert_eq!(game.play(8), Err(Error::GAME_OVER));
    assert_eq!(game.undo(), Ok(2));
    assert_eq!(
        (game.mark_at(2), game.mark_at(3)),
        (Ok(None), Ok(Some(Mark::O)))
    );
}

#[test]
fn shapes_and_who_starts() {
    let game = Game::started_by(Mark::O, 2, 7, 4).unwrap();
    assert_eq!((game.shape(), game.turn()), ((2, 7, 4), Some(Mark::O)));
    assert_eq!(Game::new(usize::MAX, 3, 3).unwrap_err(), Error::SIZE);
}

#[test]
fn a_refusal_changes_nothing() {
    let mut game = played(&[4]);
    assert_eq!(game.play(4), Err(Error::OCCUPIED));
    // Its low 32 bits are those of space 0.
    assert_eq!(game.play(usize::MAX / 2 + 1), Err(Error::SPACE));
    assert_eq!(game.mark_at(9), Err(Error::SPACE));
    assert_eq!(game.history(), [4]);
    assert_eq!(played(&[]).undo(), Err(Error::NO_HISTORY));
    assert_ne!(Error::SPACE.to_string(), Error::OCCUPIED.to_string());
}

#[test]
fn saves_and_clones_are_independent() {
    let mut game = played(&[4, 0]);
    let (clone, save) = (game.clone(), game.save());
    game.undo().unwrap();
    assert_eq!(save, "ttt1 rows=3 cols=3 k=3 rules=0 moves=4,0;");
    assert_eq!(save.parse::<Game>().unwrap().history(), clone.history());
    assert_eq!(clone.to_string().matches(['X', 'O']).count(), 2);

    for cut_off in ["", &save[..save.len() - 1]] {
        let fault = cut_off.parse::<Game>().unwrap_err();
        assert_eq!(fault.error, Error::SYNTAX);
        assert!(!fault.why.is_empty() && !fault.why.contains('\0'));
    }
}

#[test]
fn players_on_their_own_threads_share_a_game() {
    let game = &win_at_2();
    thread::scope(|scope| {
        for kind in [Kind::Rules, Kind::Best, Kind::Mcts] {
            let mut player = Player::new(kind, 1).unwrap();
            player.set_budget(Budget::Nodes(1000)).unwrap();
            scope.spawn(move || assert_eq!(player.choose(game), Ok(2)));
        }
    });
}

#[test]
fn a_closure_borrows_and_sees_the_game() {
    let (mut game, mut seen) = (played(&[4]), Vec::new());
    let mut player = Player::from_fn(1, |game| {
        seen.push(game.clone());
        game.legal_spaces().pop()
    })
    .unwrap();
    assert_eq!(player.play(&mut game), Ok(8));
    assert_eq!(player.set_skill(101), Err(Error::ARGUMENT));
    player.set_skill(0).unwrap();
    player.play(&mut game).unwrap();
    drop((player, game));
    assert_eq!(seen.iter().map(Game::history).collect::<Vec<_>>(), [[4]]);
}

#[test]
fn a_bad_answer_is_an_error() {
    for answer in [None, Some(0), Some(9), Some(usize::MAX / 2 + 3)] {
        let mut player = Player::from_fn(1, |_| answer).unwrap();
        assert_eq!(player.choose(&win_at_2()), Err(Error::HOOK));
    }
}

#[test]
fn a_panic_reaches_the_caller_and_leaves_the_player_usable() {
    let (mut game, mut answers) = (played(&[]), [None, Some(5)].into_iter());
    let choose = |_: &Game| answers.next().flatten().or_else(|| panic::panic_any(42_u8));
    let mut player = Player::from_fn(1, choose).unwrap();
    let payload = panic::catch_unwind(AssertUnwindSafe(|| player.play(&mut game))).unwrap_err();
    assert_eq!(payload.downcast_ref(), Some(&42_u8));
    assert_eq!(player.play(&mut game), Ok(5));
    assert_eq!(game.history(), [5]);
}

#[test]
fn dropping_a_player_drops_its_closure() {
    let space = Arc::new(4);
    let captured = Arc::clone(&space);
    let player = Player::from_fn(1, move |_| Some(*captured)).unwrap();
    assert_eq!(Arc::strong_count(&space), 2);
    drop(player);
    assert_eq!(Arc::strong_count(&space), 1);
}

#[test]
fn the_solver_proves_each_value() {
    let mut solver = Solver::new().unwrap();
    let win = Solution {
        value: Value::Win,
        space: Some(2),
    };
    assert_eq!(solver.solve(&win_at_2()), Ok(Some(win)));
    for (spaces, value) in [(&[4, 0][..], Value::Draw), (&[4, 1, 0], Value::Loss)] {
        assert_eq!(solver.solve(&played(spaces)).unwrap().unwrap().value, value);
    }
}

#[test]
fn a_spent_budget_gives_no_answer() {
    for budget in [Budget::Nodes(10), Budget::Time(Duration::from_nanos(1))] {
        let mut solver = Solver::new().unwrap();
        solver.set_budget(Budget::Memory(1 << 20)).unwrap();
        solver.set_budget(budget).unwrap();
        assert_eq!(solver.solve(&Game::new(15, 15, 5).unwrap()), Ok(None));
    }
}
