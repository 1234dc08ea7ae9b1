//! Finds libttt through pkg-config.

use std::{env, process::Command};

fn main() {
    for variable in ["PKG_CONFIG", "PKG_CONFIG_PATH", "PKG_CONFIG_LIBDIR"] {
        println!("cargo:rerun-if-env-changed={variable}");
    }
    let program = env::var_os("PKG_CONFIG").unwrap_or_else(|| "pkg-config".into());
    let output = Command::new(program)
        .args(["--libs", "libttt >= 1.1"])
        .output()
        .expect("pkg-config must be installed");
    assert!(
        output.status.success(),
        "install libttt 1.1 or later, or name its pkgconfig folder in PKG_CONFIG_PATH:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );

    // A space inside a path is escaped, and must outlast the split.
    let flags = String::from_utf8_lossy(&output.stdout).replace("\\ ", "\0");
    for flag in flags.split_whitespace().map(|flag| flag.replace('\0', " ")) {
        if let Some(folder) = flag.strip_prefix("-L") {
            println!("cargo:rustc-link-search=native={folder}");
        } else if let Some(library) = flag.strip_prefix("-l") {
            println!("cargo:rustc-link-lib={library}");
        }
    }
}
