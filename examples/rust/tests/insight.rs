use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{self, AssertUnwindSafe};
use ttt::{Budget, Error, Game, Kind, Mark, Notation, Player, Rules, Threat, Value};

fn after(moves: &str) -> Game {
    let mut game = Game::new(3, 3, 3).unwrap();
    game.parse_moves(moves, Notation::Index).unwrap();
    game
}

fn gomoku() -> Game {
    "ttt1 rows=15 cols=15 k=5 rules=0 moves=112,113;"
        .parse()
        .unwrap()
}

#[test]
fn threats_and_open_lines() {
    let threats = after("0 1 4 8").threats(Mark::X);
    assert_eq!(
        threats[1..4],
        [None, Some(Threat::Single), Some(Threat::Double)]
    );
    assert_eq!(after("0 3 1 4").threats(Mark::O)[5], Some(Threat::Wins));
    assert_eq!(
        [Mark::X, Mark::O].map(|mark| after("4").open_lines(mark)),
        [8, 4]
    );
}

#[test]
fn symmetries_and_their_keys_agree() {
    let (game, mut keys) = (after("0 1 5"), HashSet::new());
    for symmetry in 0..game.symmetry_count() {
        let (to, mut image) = (game.symmetry_spaces(symmetry).unwrap(), after(""));
        for space in game.history() {
            image.play(to[space]).unwrap();
        }
        assert_eq!(game.image_key(symmetry), Ok(image.key()));
        assert_eq!(
            image.image_key(image.canonical_symmetry()),
            Ok(game.canonical_key())
        );
        keys.insert(image.key());
    }
    assert_eq!(keys.len(), 8);
    assert_eq!(game.symmetry_spaces(8), Err(Error::ARGUMENT));
    // Cast to an `int`, this would ask for the canonical key.
    assert_eq!(game.image_key(usize::MAX), Err(Error::ARGUMENT));
}

#[test]
fn scores_info_and_line_of_a_proved_position() {
    let mut player = Player::new(Kind::Best, 1).unwrap();
    let info = player.info().unwrap();
    assert_eq!(
        (info.score, info.value, info.depth, info.nodes),
        (500, None, 0, 0)
    );
    let scores = player.scores(&after("0 3 1 4")).unwrap();
    assert_eq!(
        scores[..7],
        [None, None, Some(1000), None, None, Some(500), Some(0)]
    );
    let info = player.info().unwrap();
    assert_eq!(
        (scores.len(), info.score, info.value),
        (9, 1000, Some(Value::Win))
    );
    assert_eq!(player.line().unwrap(), [2]);
    assert_eq!(player.scores(&after("0 3 1 4 2")), Err(Error::GAME_OVER));
}

#[test]
fn a_player_that_does_not_search_has_no_thoughts_and_reports_no_progress() {
    let built_in = [Kind::Random, Kind::Rules].map(|kind| Player::new(kind, 1));
    for player in built_in
        .into_iter()
        .chain([Player::from_fn(1, |_| Some(0))])
    {
        let mut player = player.unwrap();
        player.set_progress(|_| panic!("there is no search to watch"));
        player.choose(&Game::new(200, 200, 5).unwrap()).unwrap();
        assert_eq!(player.scores(&gomoku()), Err(Error::UNSUPPORTED));
        assert_eq!(player.info(), Err(Error::UNSUPPORTED));
        assert_eq!(player.line(), Err(Error::UNSUPPORTED));
    }
}

#[test]
fn a_progress_hook_sees_the_search_and_stops_it() {
    for kind in [Kind::Best, Kind::Mcts] {
        let mut seen = Vec::new();
        let mut player = Player::new(kind, 1).unwrap();
        player.set_budget(Budget::Nodes(1_000_000)).unwrap();
        player.set_progress(|search| {
            seen = search.line();
            if search.info().nodes < 10_000 {
                Continue(())
            } else {
                Break(())
            }
        });
        player.choose(&gomoku()).unwrap();
        let info = player.info().unwrap();
        assert!(
            (10_000..100_000).contains(&info.nodes) && info.depth > 0,
            "{info:?}"
        );
        drop(player);
        let mut game = gomoku();
        assert!(!seen.is_empty() && seen.into_iter().all(|space| game.play(space).is_ok()));
    }
}

#[test]
fn a_panic_in_a_progress_hook_reaches_the_caller_and_costs_no_move() {
    let (mut game, mut player) = (gomoku(), Player::new(Kind::Best, 1).unwrap());
    player.set_budget(Budget::Nodes(10_000)).unwrap();
    player.set_progress(|_| panic::panic_any(42_u8));
    let playing = panic::catch_unwind(AssertUnwindSafe(|| player.play(&mut game).map(drop)));
    let scoring = panic::catch_unwind(AssertUnwindSafe(|| player.scores(&game).map(drop)));
    for caught in [playing, scoring] {
        assert_eq!(caught.unwrap_err().downcast_ref(), Some(&42_u8));
    }
    player.set_progress(|_| Continue(()));
    player.play(&mut game).unwrap();
    assert_eq!(game.history().len(), 3);
}

#[test]
fn the_lowest_level_can_be_beaten() {
    let mut players = [1, 2].map(|seed| Player::new(Kind::Best, seed).unwrap());
    assert_eq!(players[1].set_level(11), Err(Error::ARGUMENT));
    players[1].set_level(1).unwrap();
    let x_wins = |_| {
        let mut game = after("");
        while game.turn().is_some() {
            players[game.history().len() % 2].play(&mut game).unwrap();
        }
        game.winner() == Some(Mark::X)
    };
    assert!((0..50).any(x_wins));
}

#[test]
fn less_exploration_searches_deeper() {
    let game = Game::with_rules(6, 7, 4, Rules::GRAVITY).unwrap();
    let depth = |thousandths| {
        let mut player = Player::new(Kind::Mcts, 1)?;
        player.set_budget(Budget::Nodes(5000))?;
        player.set_exploration(thousandths)?;
        player.choose(&game)?;
        player.info().map(|info| info.depth)
    };
    assert!(depth(100).unwrap() > depth(100_000).unwrap());
    assert_eq!(depth(100_001), Err(Error::ARGUMENT));
}
