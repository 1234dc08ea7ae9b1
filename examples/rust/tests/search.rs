mod common;

use common::{played, win_at_2};
use std::ops::ControlFlow::Break;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use ttt::Analysis::{Proved, Unknown, Unplayable};
use ttt::{Budget, Error, Game, Kind, Player, Solver, Value};

fn mcts<'a>() -> Player<'a> {
    let mut player = Player::new(Kind::Mcts, 1).unwrap();
    player.set_budget(Budget::Nodes(50)).unwrap();
    player
}

fn gomoku() -> Game {
    Game::new(15, 15, 5).unwrap()
}

#[test]
fn an_evaluators_priors_steer_the_visits() {
    let mut player = mcts();
    assert_eq!(player.visits(), Ok(vec![]));
    let likes_7 = |game: &Game, priors: &mut [f32]| {
        assert_eq!(priors, vec![0.0; game.space_count()]);
        priors[7] = 1.0;
        Some(0.0)
    };
    player.set_evaluator(likes_7).unwrap();
    assert_eq!(player.choose(&gomoku()), Ok(7));
    let visits = player.visits().unwrap();
    assert!(visits.len() == 225 && visits[7] > 25);

    let mut other = Player::new(Kind::Best, 1).unwrap();
    assert_eq!(other.set_evaluator(likes_7), Err(Error::UNSUPPORTED));
    assert_eq!(other.visits(), Err(Error::UNSUPPORTED));
}

#[test]
fn a_bad_evaluator_fails_until_it_is_cleared() {
    let mut player = mcts();
    for value in [None, Some(1.5), Some(f32::NAN)] {
        player.set_evaluator(move |_, _| value).unwrap();
        assert_eq!(player.choose(&played(&[])), Err(Error::HOOK));
    }
    player.clear_evaluator().unwrap();
    assert!(player.choose(&played(&[])).is_ok());
}

#[test]
fn a_panic_in_a_search_costs_no_move() {
    let mut game = gomoku();
    game.play(112).unwrap();
    let (mut judged, mut watched) = (mcts(), Player::new(Kind::Mcts, 1).unwrap());
    judged
        .set_evaluator(|_, _| panic::panic_any(42_u8))
        .unwrap();
    watched.set_progress(|_| panic::panic_any(42_u8));
    for player in [&mut judged, &mut watched] {
        let payload = panic::catch_unwind(AssertUnwindSafe(|| player.play(&mut game)));
        assert_eq!(payload.unwrap_err().downcast_ref(), Some(&42_u8));
        assert_eq!(game.history(), [112]);
    }
    watched.clear_progress();
    watched.set_budget(Budget::Nodes(5000)).unwrap();
    assert!(watched.play(&mut game).is_ok());
}

#[test]
fn the_distance_to_the_end() {
    let mut solver = Solver::new().unwrap();
    for (game, value, plies) in [(win_at_2(), Value::Win, 1), (played(&[4]), Value::Draw, 8)] {
        let (solution, found) = solver.solve_with_plies(&game).unwrap().unwrap();
        assert_eq!((solution.value, found), (value, Some(plies)));
    }
}

#[test]
fn an_analysis_has_every_space() {
    let mut solver = Solver::new().unwrap();
    let [win, draw, loss] = [Value::Win, Value::Draw, Value::Loss].map(Proved);
    let values = solver.analyze(&win_at_2()).unwrap();
    assert_eq!(values[2..7], [win, Unplayable, Unplayable, draw, loss]);
    assert_eq!(
        solver.analyze(&played(&[0, 3, 1, 4, 2])),
        Err(Error::GAME_OVER)
    );

    solver.set_budget(Budget::Nodes(10)).unwrap();
    assert_eq!(solver.analyze(&gomoku()).unwrap(), [Unknown; 225]);
    assert!((1..=10).contains(&solver.nodes()));
}

#[test]
fn a_closure_stops_a_proof() {
    let (mut solver, (sender, reports)) = (Solver::new().unwrap(), mpsc::channel());
    solver.set_progress(move |nodes| {
        sender.send(nodes).unwrap();
        Break(())
    });
    assert_eq!(solver.solve(&gomoku()), Ok(None));
    // This ends only because the closure, and so its sender, is dropped.
    solver.clear_progress();
    assert_eq!(reports.iter().collect::<Vec<_>>(), [solver.nodes()]);
}

#[test]
fn a_panic_in_a_proof_reaches_the_caller() {
    let mut solver = Solver::new().unwrap();
    solver.set_progress(|_| panic::panic_any(42_u8));
    let payload = panic::catch_unwind(move || solver.analyze(&gomoku()));
    assert_eq!(payload.unwrap_err().downcast_ref(), Some(&42_u8));
}
