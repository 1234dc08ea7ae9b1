use ttt::{Error, Game, Mark, Notation, Rules, Solver, Threat, Value};

#[test]
fn flags_combine_and_survive_a_save() {
    let mut rules = Rules::MISERE | Rules::EXACT;
    rules |= Rules::O_STARTS;
    let save = Game::with_rules(4, 4, 3, rules).unwrap().save();
    let game: Game = save.parse().unwrap();
    assert_eq!((game.rules(), game.turn()), (rules, Some(Mark::O)));
    assert!(rules.contains(Rules::EXACT) && !rules.contains(Rules::EXACT | Rules::GRAVITY));
    let refused = Game::with_rules(15, 15, 5, Rules::RENJU | Rules::MISERE);
    assert_eq!(refused.unwrap_err(), Error::UNSUPPORTED);
}

#[test]
fn the_rules_decide_who_wins_by_an_overline() {
    for (rules, winner) in [
        (Rules::NONE, Some(Mark::X)),
        (Rules::MISERE, Some(Mark::O)),
        (Rules::EXACT, None),
    ] {
        let mut game = Game::with_rules(1, 9, 3, rules).unwrap();
        game.parse_moves("0 5 1 6 3 8 2", Notation::Index).unwrap();
        assert_eq!(game.winner(), winner);
    }
}

#[test]
fn a_run_shut_at_both_ends_is_no_line_under_caro() {
    for (rules, winner) in [(Rules::NONE, Some(Mark::X)), (Rules::CARO, None)] {
        let mut game = Game::with_rules(1, 9, 3, rules).unwrap();
        game.parse_moves("1 0 2 4 3", Notation::Index).unwrap();
        assert_eq!(game.winner(), winner);
    }
}

#[test]
fn marks_drop_under_gravity() {
    let mut game = Game::with_rules(2, 3, 3, Rules::GRAVITY).unwrap();
    assert_eq!(game.play(1), Err(Error::ILLEGAL));
    while let Ok(space) = game.drop_space(1) {
        game.play(space).unwrap();
    }
    assert_eq!(game.history(), [4, 1]);
    assert_eq!(game.drop_space(1), Err(Error::OCCUPIED));
    assert_eq!(game.drop_space(usize::MAX), Err(Error::SPACE));
}

#[test]
fn a_renju_foul_shows_and_loses() {
    let mut game = Game::with_rules(15, 15, 5, Rules::RENJU).unwrap();
    game.parse_moves("f8 a1 g8 a3 h9 a5 h10 a7", Notation::Gomoku)
        .unwrap();
    let two_threes = game.parse_space("h8", Notation::Gomoku).unwrap();
    assert_eq!(game.threats(Mark::X)[two_threes], Some(Threat::Loses));
    game.play(two_threes).unwrap();
    assert_eq!(game.winner(), Some(Mark::O));
}

#[test]
fn the_first_player_wins_a_small_cube() {
    let game = Game::cube(3, 3, Rules::NONE).unwrap();
    assert_eq!((game.shape(), game.rules()), ((9, 3, 3), Rules::CUBE));
    let solution = Solver::new().unwrap().solve(&game).unwrap();
    assert_eq!(solution.unwrap().value, Value::Win);
    assert_eq!(Game::cube(3, 4, Rules::NONE).unwrap_err(), Error::SIZE);
}
