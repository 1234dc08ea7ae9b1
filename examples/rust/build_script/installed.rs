//! An installed libttt, through pkg-config.

use crate::{is_cross_build, setting, Result};
use std::process::Command;

const SETTINGS: [&str; 4] = [
    "PKG_CONFIG",
    "PKG_CONFIG_PATH",
    "PKG_CONFIG_LIBDIR",
    "PKG_CONFIG_SYSROOT_DIR",
];

/// What pkg-config prints, if it is there and finds a release that is recent enough.
pub fn link_flags() -> Option<Vec<u8>> {
    let is_configured = SETTINGS.map(setting).iter().any(Option::is_some);
    // Left to itself, pkg-config would give another target this machine's library.
    if setting("LIBTTT_NO_PKG_CONFIG").is_some() || (is_cross_build() && !is_configured) {
        return None;
    }
    let output = Command::new(setting("PKG_CONFIG").unwrap_or_else(|| "pkg-config".into()))
        .args(["--libs", "libttt >= 1.2"])
        .output()
        .ok()?;
    output.status.success().then_some(output.stdout)
}

pub fn link(flags: &[u8]) -> Result<()> {
    for flag in split(flags) {
        let flag = String::from_utf8(flag)
            .map_err(|_| "libttt is installed under a path that is not UTF-8, as Cargo needs")?;
        if let Some(folder) = flag.strip_prefix("-L") {
            println!("cargo:rustc-link-search=native={folder}");
        } else if let Some(library) = flag.strip_prefix("-l") {
            println!("cargo:rustc-link-lib={library}");
        }
    }
    Ok(())
}

/// Splits at white space. A backslash escapes one byte, which may be a part of a letter such as é.
fn split(text: &[u8]) -> Vec<Vec<u8>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    let mut bytes = text.iter().copied();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => word.extend(bytes.next()),
            _ if byte.is_ascii_whitespace() => words.push(std::mem::take(&mut word)),
            _ => word.push(byte),
        }
    }
    words.push(word);
    words
}
