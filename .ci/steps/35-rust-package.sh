#!/bin/sh
# A new Cargo project takes the crate from a path or a git URL, and plays. The crate builds its own
# libttt, unless pkg-config finds one.
. .ci/outside.sh
need_build_tools
need_packages rustc cargo binutils musl-tools
use_installed_copy
go_outside
unset LD_LIBRARY_PATH PKG_CONFIG_PATH
export PATH="/usr/bin:$PATH" CARGO_HOME="$outside/cargo-home" PKG_CONFIG_LIBDIR="$outside/nothing"

# new_project NAME SOURCE...: moves to a new project that depends on the crate.
new_project() {
    cargo new --quiet --vcs none "$outside/$1"
    cd "$outside/$1" || exit
    shift
    cargo add --quiet ttt "$@"
    cp "$outside/libttt/tests/consumers/package.rs" src/main.rs
}

# plays_with own|installed: the project runs, and that is the libttt that it uses.
plays_with() {
    cargo run --quiet
    linked=own
    if readelf --dynamic "target/debug/${PWD##*/}" | grep -qF '[libttt.so.1]'; then
        linked=installed
    fi
    echo "That was with the $linked copy."
    [ "$linked" = "$1" ]
}

new_project by-path --path ../libttt/examples/rust
plays_with own

# pkgconf escapes the space, and each byte of the é.
prefix="$outside/josé maría"
cp -a "$installed" "$prefix"
sed -i "s|^prefix=.*|prefix=$outside/josé\\\\ maría|" "$prefix/lib/pkgconfig/libttt.pc"
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig" LD_LIBRARY_PATH="$prefix/lib"
pkg-config --libs libttt | grep -aF "$outside/jos"
plays_with installed

# The rest need not wait for the optimiser.
export CFLAGS=-O0
LIBTTT_NO_PKG_CONFIG=1 plays_with own
unset LD_LIBRARY_PATH PKG_CONFIG_PATH

export PKG_CONFIG=no-such-program
new_project by-git --git "file://$outside/libttt"
plays_with own

mkdir "$outside/my tools"
ln -s "$(command -v gcc)" "$outside/my tools/gcc"
CC="$outside/my tools/gcc" plays_with own

if CC=no-such-compiler cargo build --quiet 2>failure.txt; then
    echo "The crate built without a C compiler." >&2
    exit 1
fi
grep 'no-such-compiler.*name another in CC' failure.txt

# build_for TARGET: runs the build script as Cargo would for that target. Debian has no Rust
# standard library for these targets, so Cargo itself cannot.
build_for() {
    mkdir "$1"
    TARGET=$1 HOST=$host OUT_DIR=$PWD/$1 NUM_JOBS=2 CARGO_CFG_UNIX='' \
        CARGO_MANIFEST_DIR=$outside/libttt/examples/rust "$build_script" >/dev/null
}
build_script=$(echo target/debug/build/ttt-*/build-script-build)
host=$(rustc -vV | sed -n 's/^host: //p')

# This machine's compiler does for musl.
build_for "${host%gnu}musl"
musl-gcc -static -I../libttt/include ../libttt/tests/consumers/consumer.c "${host%gnu}musl"/*.a
./a.out

if build_for riscv64gc-unknown-linux-gnu 2>failure.txt; then
    echo "The crate took this machine's compiler for another processor." >&2
    exit 1
fi
grep 'name a C compiler for riscv64gc-unknown-linux-gnu in TARGET_CC' failure.txt

# Microsoft's headers are not here, so a script notes how the tools for MSVC are called.
for tool in clang llvm-ar; do
    printf '#!/bin/sh\necho %s "$@" >>"%s"\n' $tool "$PWD/calls.txt" >"$outside/my tools/$tool"
    chmod +x "$outside/my tools/$tool"
done
PATH="$outside/my tools:$PATH" build_for x86_64-pc-windows-msvc
grep -q '^clang --target=x86_64-pc-windows-msvc ' calls.txt
grep -q '^llvm-ar crs ' calls.txt
