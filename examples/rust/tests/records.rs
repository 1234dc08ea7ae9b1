//! Records, their nodes and their properties.

use ttt::{Error, Format, Game, Notation, Record};

type Outcome = Result<(), Box<dyn std::error::Error>>;

const STUDY: &str =
    "(;SZ[9]PB[North]LB[aa:1][bb:2];B[ee](;W[fe]C[Solid];B[ff])(;W[aa];B[aa]))(;SZ[7];B[dd])";

fn read(text: impl AsRef<[u8]>) -> Record {
    Record::read(text, None, Notation::Gomoku).unwrap()
}

#[test]
fn a_game_is_stored_with_its_players() -> Outcome {
    let mut game = Game::named("four-in-a-row")?;
    game.parse_moves("3342", Notation::ColumnFrom0)?;
    let mut record = Record::new(&game)?;
    record.set(record.root(), "PB", "北 ] \\")?;

    let again = read(record.write(Format::Sgf)?);
    assert_eq!(again.get(again.root(), "PB")?.unwrap(), "北 ] \\");
    let last = again.main_line(again.root()).last().unwrap();
    assert_eq!(again.game(last)?.save(), game.save());
    assert!(!again.rules_assumed());
    assert_eq!(record.write(Format::Psq), Err(Error::UNSUPPORTED));
    Ok(())
}

#[test]
fn a_tree_is_walked_and_edited() -> Outcome {
    let mut record = read(STUDY);
    let root = record.root();
    assert!(record.rules_assumed());
    let spaces: Result<Vec<_>, _> = record
        .main_line(root)
        .map(|node| record.space(node))
        .collect();
    assert_eq!(spaces?, [None, Some(40), Some(41), Some(50)]);
    let fork = record.add(root, 40)?;
    assert_eq!(
        (record.parent(fork)?, record.parent(root)?),
        (Some(root), None)
    );
    let [solid, wild]: [_; 2] = record.children(fork)?.try_into().unwrap();
    assert_eq!(
        record.game(record.children(wild)?[0]).err(),
        Some(Error::OCCUPIED)
    );

    assert_eq!(record.add(fork, 40), Err(Error::OCCUPIED));
    let new = record.add(fork, 1)?;
    record.promote(new)?;
    record.remove(wild)?;
    assert_eq!(record.children(fork)?, [new, solid]);
    assert_eq!(record.parent(wild), Err(Error::ARGUMENT));
    assert_eq!(record.keys(wild), Err(Error::ARGUMENT));
    let added = record.add_game(&Game::square(3)?)?;
    assert_eq!(record.add(added, 4)?.root(), record.roots()[2]);
    Ok(())
}

#[test]
fn properties_are_listed_replaced_and_removed() -> Outcome {
    let mut record = read(STUDY);
    let root = record.root();
    assert_eq!(record.keys(root)?, ["PB", "LB"]);
    assert_eq!(record.get_bytes(root, "LB")?, [b"aa:1", b"bb:2"]);
    record.set_bytes(root, "LB", ["a", "b", "c"])?;
    assert_eq!(record.get_bytes(root, "LB")?, [b"a", b"b", b"c"]);
    record.set(root, "LB", "d")?;
    assert_eq!(record.get_bytes(root, "LB")?, [b"d"]);
    record.unset(root, "LB")?;
    assert_eq!(record.get(root, "LB")?, None);

    let before = record.write(Format::Sgf)?;
    assert_eq!(record.set(root, "SZ", "13"), Err(Error::UNSUPPORTED));
    assert_eq!(record.set(root, "pb", "北"), Err(Error::ARGUMENT));
    assert_eq!(
        record.set_bytes(root, "PB", ["a", "\0"]),
        Err(Error::ARGUMENT)
    );
    assert_eq!(record.write(Format::Sgf)?, before);
    Ok(())
}

#[test]
fn text_in_an_unnamed_charset_is_not_relabelled() -> Outcome {
    let mut record = read(b"(;SZ[9];B[ee](;W[aa])(;W[bb]C[\xe9]))");
    let root = record.roots()[0];
    assert_eq!(record.set(root, "PB", "Åsa"), Err(Error::UNSUPPORTED));
    assert!(record.keys(root)?.is_empty());
    Ok(())
}

#[test]
fn only_utf8_and_ascii_are_taken_for_text() -> Outcome {
    let mut record = read(b"(;PB[\xc3\xa9])(;CA[Shift_JIS]PB[\x95\x5c]PW[South])");
    let [unnamed, japanese]: [_; 2] = record.roots().try_into().unwrap();
    assert_eq!(record.get(unnamed, "PB")?.unwrap(), "é");
    record.set(unnamed, "PW", "北")?;
    assert_eq!(record.get(unnamed, "CA")?.unwrap(), "UTF-8");

    assert_eq!(record.get(japanese, "PW")?.unwrap(), "South");
    assert_eq!(record.get(japanese, "PB"), Err(Error::UNSUPPORTED));
    assert_eq!(record.set(japanese, "PB", "北"), Err(Error::UNSUPPORTED));
    assert_eq!(record.get_bytes(japanese, "PB")?, [b"\x95\x5c"]);
    Ok(())
}

#[test]
fn every_format_is_read_and_a_fault_gets_its_cause() -> Outcome {
    let like = Game::square(3)?;
    for (text, format) in [
        (STUDY, Format::Sgf),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n", Format::Psq),
        (&like.save(), Format::Save),
        ("b2 a1", Format::Moves),
        ("XO./.X./...", Format::Board),
    ] {
        assert_eq!(
            Record::read(text, Some(&like), Notation::Gomoku)?.format(),
            format
        );
    }
    let fault = Record::read(&STUDY[..30], None, Notation::Gomoku).unwrap_err();
    assert!(fault.error == Error::SYNTAX && fault.why.contains("cut off"));
    Ok(())
}
