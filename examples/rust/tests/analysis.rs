mod common;

use common::{played, win_at_2};
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{self, AssertUnwindSafe};
use ttt::MoveValue::{Proved, Undecided, Unknown, Unplayable};
use ttt::{Budget, Error, Game, Kind, Notation, Player, Record, Solver, Value, Verdict};

fn gomoku(moves: &str) -> Game {
    let mut game = Game::named("freestyle").unwrap();
    game.parse_moves(moves, Notation::Gomoku).unwrap();
    game
}

fn player<'a>(kind: Kind, nodes: u64) -> Player<'a> {
    let mut player = Player::new(kind, 1).unwrap();
    player.set_budget(Budget::Nodes(nodes)).unwrap();
    player
}

#[test]
fn a_horizon_leaves_slower_results_undecided() {
    let proved = |value, plies| Proved {
        value,
        plies: Some(plies),
    };
    let mut solver = Solver::new().unwrap();
    let mut within = |plies| solver.analyze_within(&win_at_2(), plies).unwrap();
    assert_eq!(within(1)[1..3], [Unplayable, proved(Value::Win, 1)]);
    assert_eq!(within(1)[5..7], [Undecided, Undecided]);
    assert_eq!(within(2)[5..7], [Undecided, proved(Value::Loss, 2)]);
    assert_eq!(within(0)[5], proved(Value::Draw, 5));
    assert_eq!(within(usize::MAX), within(0));
    solver.set_budget(Budget::Nodes(1)).unwrap();
    assert_eq!(solver.analyze_within(&gomoku("h8"), 7).unwrap()[1], Unknown);
}

#[test]
fn ranks_come_with_their_distances_and_lines() {
    let mut player = Player::new(Kind::Best, 1).unwrap();
    let moves = player.rank(&win_at_2(), 3).unwrap();
    let told: Vec<_> = moves
        .iter()
        .map(|one| (one.score, one.value, one.plies))
        .collect();
    assert_eq!(
        told,
        [
            (1000, Some(Value::Win), Some(1)),
            (500, Some(Value::Draw), None),
            (0, Some(Value::Loss), Some(2))
        ]
    );
    assert_eq!((moves[0].space, moves[1].space), (2, 5));
    assert_eq!(moves[2].line, [moves[2].space, 5]);
    assert_eq!(player.info().unwrap().plies, Some(1));
    assert_eq!(player.rank(&win_at_2(), usize::MAX).unwrap().len(), 5);
    assert_eq!(player.rank(&win_at_2(), 0), Ok(vec![]));
}

#[test]
fn a_closure_sees_the_ranks_so_far() {
    for kind in [Kind::Best, Kind::Mcts] {
        let mut seen = vec![];
        let mut player = player(kind, 1_000_000);
        player.set_progress(|search| {
            seen = search.ranking();
            assert_eq!(search.judgements(), []);
            if seen.len() < 2 {
                Continue(())
            } else {
                Break(())
            }
        });
        assert_eq!(player.rank(&gomoku("h8 i9 j8"), 2).unwrap().len(), 2);
        drop(player);
        assert!(seen[0].score >= seen[1].score && seen[0].space != seen[1].space);
    }
}

#[test]
fn a_review_finds_the_turning_point() {
    let (mut player, game) = (
        Player::new(Kind::Best, 1).unwrap(),
        played(&[4, 1, 0, 8, 6, 3, 2]),
    );
    let judgements = player.review(&game).unwrap();
    let spaces: Vec<_> = judgements.iter().map(|judgement| judgement.space).collect();
    assert_eq!(spaces, game.history());
    let (centre, edge) = (judgements[0], judgements[1]);
    assert_eq!((centre.verdict, centre.best_space), (Verdict::Fine, 4));
    assert_eq!(
        (edge.index, edge.verdict, edge.score, edge.best_score),
        (1, Verdict::TurningPoint, 0, 500)
    );
    assert_eq!(player.review(&played(&[])), Ok(vec![]));

    // X blocks where it could have won.
    assert_eq!(
        player.review(&played(&[0, 3, 1, 4, 5])).unwrap()[4].verdict,
        Verdict::Mistake
    );
}

#[test]
fn a_closure_follows_a_review_and_stops_it() {
    let (mut player, game) = (player(Kind::Best, 5000), gomoku("h8 i9 j8 a1 c13 n2"));
    player.set_progress(|search| {
        if search.judgements().len() < 2 {
            Continue(())
        } else {
            Break(())
        }
    });
    let judged: Vec<_> = player
        .review(&game)
        .unwrap()
        .iter()
        .map(|one| one.index)
        .collect();
    assert_eq!(judged, [4, 5]);

    player.set_progress(|_| panic!("in a review"));
    assert!(panic::catch_unwind(AssertUnwindSafe(|| player.review(&game))).is_err());
    player.clear_progress();
    assert_eq!(player.review(&game).unwrap().len(), 6);
}

#[test]
fn a_book_steers_the_player_until_it_is_cleared() {
    let (mut player, corners) = (player(Kind::Best, 1000), [0, 14, 210, 224]);
    player
        .set_book(&Record::new(&gomoku("h8 a1")).unwrap())
        .unwrap();
    assert!(corners.contains(&player.choose(&gomoku("h8")).unwrap()));
    player.clear_book().unwrap();
    assert!(!corners.contains(&player.choose(&gomoku("h8")).unwrap()));
}

#[test]
fn other_kinds_refuse() {
    let (mut player, game) = (Player::new(Kind::Rules, 1).unwrap(), win_at_2());
    assert_eq!(player.rank(&game, 3), Err(Error::UNSUPPORTED));
    assert_eq!(player.review(&game), Err(Error::UNSUPPORTED));
    assert_eq!(
        player.set_book(&Record::new(&game).unwrap()),
        Err(Error::UNSUPPORTED)
    );
}
