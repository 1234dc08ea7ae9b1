//! Holds the crate's C declarations to the headers. Clippy then sees that each one is used.

use std::collections::BTreeSet;
use std::{fs, path::Path};

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn headers() -> String {
    let files = fs::read_dir("../../include/ttt").unwrap();
    files.map(|file| read(file.unwrap().path())).collect()
}

/// Turns a declaration such as `const int *spaces` into `*constc_int`, and its name.
fn in_rust(declaration: &str) -> (String, &str) {
    let mut words = declaration
        .rsplit([' ', '\n', '*'])
        .filter(|word| !word.is_empty());
    let name = words.next().unwrap();
    let base = match words.next().unwrap() {
        "int" => "c_int",
        "int64_t" => "i64",
        "uint64_t" => "u64",
        "size_t" => "usize",
        "char" | "uint8_t" => "u8",
        "float" => "f32",
        "void" => "c_void",
        other => other,
    };
    let pointer = if words.next() == Some("const") {
        "*const"
    } else {
        "*mut"
    };
    (
        pointer.repeat(declaration.matches('*').count()) + base,
        name,
    )
}

fn prototype_in_rust(prototype: &str) -> String {
    let (head, parameters) = prototype.split_once('(').unwrap();
    let (result, name) = in_rust(head);
    let parameters: Vec<_> = parameters
        .trim_end_matches(')')
        .split(',')
        .filter(|&parameter| parameter != "void")
        .map(in_rust)
        .map(|(kind, name)| format!("{name}:{kind}"))
        .collect();
    format!("{name}({})->{result}", parameters.join(",")).replace("->c_void", "")
}

/// Each piece of `text` from `start` to the next semicolon.
fn statements<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start)
        .skip(1)
        .map(|rest| rest.split_once(';').unwrap().0)
}

#[test]
fn every_function_is_declared_as_the_headers_have_it() {
    let wanted: BTreeSet<_> = statements(&headers(), "\nTTT_API ")
        .map(prototype_in_rust)
        .collect();
    // Leaves out what C does not tell apart: the sign of a byte, and whether a hook may be null.
    let plain = |declaration: &str| {
        let text: String = declaration.split_whitespace().collect();
        let text = text.replace(",)", ")").replace("c_char", "u8");
        text.replace("Option<", "").replace("_fn>", "_fn")
    };
    let found = statements(&read("src/sys.rs"), "\n    pub fn ")
        .map(plain)
        .collect();
    assert_eq!(wanted.symmetric_difference(&found).next(), None);
    assert!(!found.is_empty());
}

#[test]
fn the_limits_are_those_of_the_headers() {
    let headers = headers();
    for (name, value) in [
        ("MAX_SIDE", ttt::Game::MAX_SIDE),
        ("GAME_BYTES_3X3", ttt::Game::BYTES_3X3),
        ("PLAYER_BYTES_3X3", ttt::Player::BYTES_3X3),
    ] {
        let (_, rest) = headers.split_once(&format!("TTT_{name} = ")).unwrap();
        let number = rest.split(|letter: char| !letter.is_ascii_digit()).next();
        assert_eq!(number.unwrap().parse(), Ok(value));
    }
}

#[test]
fn the_library_has_the_crates_version() {
    assert_eq!(ttt::version_string(), env!("CARGO_PKG_VERSION"));
    let parts = ttt::version_string().split('.');
    let number = parts.fold(0, |sum, part| sum * 100 + part.parse::<u32>().unwrap());
    assert_eq!(ttt::version(), number);
}
