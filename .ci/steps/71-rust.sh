#!/bin/sh
# The Rust wrapper passes rustfmt and Clippy, and its tests run against an installed copy.
# To mend its format: cargo fmt, in examples/rust
. .ci/setup.sh
need_packages rustc cargo rustfmt rust-clippy
use_installed_copy

# Debian's toolchain is the oldest that the wrapper supports. Cargo looks for its subcommands in its
# home first, so that must not be the home of another toolchain.
export PATH="/usr/bin:$PATH" CARGO_HOME="$PWD/build-rust/home" CARGO_TARGET_DIR="$PWD/build-rust"
cd examples/rust || exit
cargo fmt -- --check
rustfmt --edition 2021 --check ../../tests/consumers/package.rs
cargo clippy --offline --locked --all-targets -- --deny warnings
cargo test --offline --locked
cargo run --offline --locked --example duel
