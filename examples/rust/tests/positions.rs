//! Composed positions, fouls, observations and games by name.

use ttt::{Error, Foul, Game, Mark, Notation, Rules, Solver, Value};

fn only_x_on(game: &Game, names: &str) -> Vec<Option<Mark>> {
    let mut marks = vec![None; game.space_count()];
    for name in names.split(' ') {
        marks[game.parse_space(name, Notation::Gomoku).unwrap()] = Some(Mark::X);
    }
    marks
}

#[test]
fn a_composed_position_has_any_counts_and_its_own_turn() -> ttt::Result<()> {
    let mut game = Game::square(3)?;
    let marks = only_x_on(&game, "a3 b3");
    assert_eq!(game.set_board(&marks), Err(Error::UNREACHABLE));
    for turn in [Mark::O, Mark::X] {
        game.set_position(&marks, turn)?;
        assert_eq!(game.save().parse::<Game>().unwrap().turn(), Some(turn));
    }
    assert_eq!(Solver::new()?.solve(&game)?.unwrap().value, Value::Win);

    assert_eq!(game.set_position(&marks[1..], Mark::O), Err(Error::SIZE));
    assert_eq!((game.board(), game.turn()), (marks, Some(Mark::X)));
    Ok(())
}

#[test]
fn a_foul_is_named_before_and_after_it_is_played() -> ttt::Result<()> {
    let mut game = Game::named("renju")?;
    for (black, foul) in [
        ("e8 f8 g8 i8 j8", Some(Foul::Overline)),
        ("e8 f8 g8 h5 h6 h7", Some(Foul::TwoFours)),
        ("f8 g8 h6 h7", Some(Foul::TwoThrees)),
        ("f8 g8", None),
    ] {
        game.set_position(&only_x_on(&game, black), Mark::X)?;
        assert_eq!(game.foul(112)?, foul);
        game.play(112)?;
        assert_eq!(game.foul(112)?, foul);
    }
    assert_eq!(game.foul(usize::MAX), Err(Error::SPACE));
    Ok(())
}

#[test]
fn an_observation_is_the_movers_marks_the_others_and_the_legal_spaces() -> ttt::Result<()> {
    let mut game = Game::square(2)?;
    game.play(1)?;
    assert_eq!(game.observe(), [0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 1]);
    Ok(())
}

#[test]
fn games_have_names() -> ttt::Result<()> {
    assert_eq!(Game::known_names().next(), Some("tic-tac-toe"));
    for name in Game::known_names() {
        assert_eq!(Game::named(&name.to_uppercase())?.name(), Some(name));
    }
    let four = Game::with_rules(6, 7, 4, Rules::GRAVITY | Rules::O_STARTS)?;
    assert_eq!(four.name(), Some("four-in-a-row"));
    assert_eq!(Game::square(4)?.name(), None);
    for wrong in ["chess", "renju\0"] {
        assert_eq!(Game::named(wrong).err(), Some(Error::UNSUPPORTED));
    }
    Ok(())
}
