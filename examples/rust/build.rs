//! Links the libttt that pkg-config finds, or else builds a copy from the checkout.

#[path = "build_script/installed.rs"]
mod installed;
#[path = "build_script/own_copy.rs"]
mod own_copy;
#[path = "build_script/tools.rs"]
mod tools;

use std::{env, ffi::OsString, process};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Reads a setting of the user's, and has Cargo run this again when it changes. Empty is unset.
fn setting(name: &str) -> Option<OsString> {
    println!("cargo:rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}

fn is_cross_build() -> bool {
    env::var_os("TARGET") != env::var_os("HOST")
}

fn main() {
    let linked = match installed::link_flags() {
        Some(flags) => installed::link(&flags),
        None => own_copy::build_and_link(),
    };
    if let Err(error) = linked {
        eprintln!("{error}");
        process::exit(1);
    }
}
