use ttt::{Error, Format, Game, Notation, Rules, Style};

fn gomoku() -> Game {
    let mut game = Game::new(15, 15, 5).unwrap();
    game.parse_moves("1. h8 i9 2. j10", Notation::Gomoku)
        .unwrap();
    game
}

#[test]
fn each_notation_names_a_space() {
    let game = Game::with_rules(3, 3, 3, Rules::GRAVITY).unwrap();
    for (notation, name) in [
        (Notation::Index, "7"),
        (Notation::Number, "8"),
        (Notation::RowLetter, "C2"),
        (Notation::ColLetter, "b3"),
        (Notation::Gomoku, "b1"),
        (Notation::Column, "2"),
    ] {
        assert_eq!(game.format_space(7, notation).unwrap(), name);
        assert_eq!(game.parse_space(name, notation), Ok(7));
    }
    assert_eq!(
        game.parse_space("7\0junk", Notation::Index),
        Err(Error::SYNTAX)
    );
    assert_eq!(game.format_space(9, Notation::Index), Err(Error::SPACE));
}

#[test]
fn each_style_differs_and_reads_back() {
    let styles = [Style::Compact, Style::Grid, Style::Indexed, Style::Gomoku];
    let boards = styles.map(|style| gomoku().format_board(style));
    assert!(boards.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(boards[3].matches('.').count(), 222);
    for board in boards {
        let mut game = Game::new(15, 15, 5).unwrap();
        game.parse_board(board).unwrap();
        assert_eq!(game.key(), gomoku().key());
    }
}

#[test]
fn a_bad_list_names_its_move_and_changes_nothing() {
    let mut game = gomoku();
    let fault = game.parse_moves("a1 b2 a1", Notation::Gomoku).unwrap_err();
    assert_eq!(fault.error, Error::OCCUPIED);
    assert!(fault.why.to_lowercase().contains("move 3"), "{fault}");
    assert_eq!(game.format_moves(Notation::Gomoku).unwrap(), "h8 i9 j10");
    assert_eq!(game.format_moves(Notation::Column), Err(Error::UNSUPPORTED));
}

#[test]
fn records_read_back() {
    for format in [Format::Sgf, Format::Psq] {
        let text = gomoku().export_record(format).unwrap();
        assert_eq!(text.starts_with("(;"), format == Format::Sgf);
        let game = Game::import_record(text, 5, Rules::NONE).unwrap();
        assert_eq!(game.save(), gomoku().save());
    }
    let cube = Game::cube(3, 3, Rules::NONE).unwrap();
    assert_eq!(cube.export_record(Format::Sgf), Err(Error::UNSUPPORTED));
}

#[test]
fn a_record_need_not_be_utf8_but_must_be_legal() {
    let latin1 = b"(;SZ[9]PB[Ren\xe9];B[ee];W[fe])";
    let game = Game::import_record(latin1, 4, Rules::MISERE).unwrap();
    assert_eq!((game.shape(), game.rules()), ((9, 9, 4), Rules::MISERE));
    assert_eq!(game.history(), [40, 41]);
    for (text, error) in [("(;SZ[9];B[ee];B[fe])", Error::TURN), ("", Error::SYNTAX)] {
        let fault = Game::import_record(text, 5, Rules::NONE).unwrap_err();
        assert_eq!(fault.error, error);
    }
}
