//! Chooses the C compiler and the archiver for Cargo's target.

use crate::{is_cross_build, setting, Result};
use std::{env, path::Path};

/// The command that compiles C. It must take GCC's flags.
pub fn compiler() -> Result<Vec<String>> {
    if let Some(named) = named_tool("CC")? {
        return Ok(named);
    }
    let (target, host) = (env::var("TARGET")?, env::var("HOST")?);
    let command = if is_for_msvc()? {
        // Objects from MinGW's GCC call helpers that Microsoft's runtime does not have.
        format!("clang --target={target}")
    } else if cfg!(windows) && target == host.replace("-msvc", "-gnu") {
        "gcc".into()
    } else if target == host {
        "cc".into()
    } else if target.replace("-musl", "-gnu") == host.replace("-musl", "-gnu") {
        // Only the C library differs. Some compilers call glibc's checked functions unless they
        // are told not to, and musl lacks those.
        "cc -U_FORTIFY_SOURCE".into()
    } else {
        return Err(format!("name a C compiler for {target} in TARGET_CC, to build libttt").into());
    };
    Ok(words(&command))
}

/// The command that makes a static library. It must take the flags of `ar`.
pub fn archiver() -> Result<Vec<String>> {
    let usual = if is_for_msvc()? { "llvm-ar" } else { "ar" };
    Ok(named_tool("AR")?.unwrap_or_else(|| words(usual)))
}

pub fn users_flags() -> Result<Vec<String>> {
    Ok(words(&target_setting("CFLAGS")?.unwrap_or_default()))
}

fn is_for_msvc() -> Result<bool> {
    Ok(env::var("TARGET")?.ends_with("-msvc"))
}

/// The user's choice of a tool. That is either a path, which may hold blanks, or a command with
/// arguments, such as `ccache gcc`.
fn named_tool(name: &str) -> Result<Option<Vec<String>>> {
    Ok(target_setting(name)?.map(|value| {
        if Path::new(&value).is_file() {
            vec![value]
        } else {
            words(&value)
        }
    }))
}

/// The value of `CC`, `CFLAGS` or `AR`, by the names that other crates' build scripts read.
fn target_setting(name: &str) -> Result<Option<String>> {
    let target = env::var("TARGET")?;
    let kind = if is_cross_build() { "TARGET" } else { "HOST" };
    let names = [
        format!("{name}_{target}"),
        format!("{name}_{}", target.replace('-', "_")),
        format!("{kind}_{name}"),
        name.into(),
    ];
    let values = names.iter().filter_map(|name| setting(name));
    Ok(values
        .map(|value| value.to_string_lossy().trim().to_owned())
        .find(|value| !value.is_empty()))
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}
