#!/bin/sh
# Compiles the library to WebAssembly, and writes it as ttt/wasm.js. npm runs this when it packs or
# installs this folder.
# WASI_SDK_PATH names a WASI SDK to use in place of the system's clang.
set -eu
cd "$(dirname -- "$0")/../.."
. examples/setup.sh

package=examples/js
module=$package/ttt/wasm.js
cmp -s LICENSE $package/LICENSE || cp LICENSE $package/LICENSE
if [ -f $module ] &&
    [ -z "$(find include lib $package/glue.c $package/build.sh -newer $module)" ]; then
    exit 0
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

compile() {
    "${WASI_SDK_PATH:+$WASI_SDK_PATH/bin/}clang" --target=wasm32-wasi "$@"
}

# Looks for a working toolchain, wherever it came from.
if [ -z "${WASI_SDK_PATH:-}" ] &&
    ! echo 'int main(void) {}' | compile -x c -o "$scratch/probe" - 2>/dev/null; then
    toolchain='clang lld wasi-libc libclang-rt-dev-wasm32'
    # While npm installs, it hides what this script prints, so nothing may be installed unseen.
    if [ "${npm_lifecycle_event:-}" = prepare ] && [ "${npm_command:-}" != pack ]; then
        echo "libttt needs clang's WebAssembly toolchain. Set WASI_SDK_PATH to a WASI SDK, or on" \
            "Debian or Ubuntu run: sudo apt-get install $toolchain" >&2
        exit 1
    fi
    # shellcheck disable=SC2086 # a list of words
    install_packages $toolchain
fi

echo "Compiling libttt to WebAssembly" >&2
# A reactor has no main(). The stack holds a search and a call from its hook, at 128 KiB each.
# Within 2 GiB, every address is a positive number to JavaScript.
# shellcheck disable=SC2046 # a list of paths without blanks
compile -std=c11 -O3 -ffp-contract=off -msimd128 -mbulk-memory -mexec-model=reactor \
    -DTTT_BUILDING -fvisibility=hidden -Iinclude -Ilib \
    $(find lib -name '*.c' | LC_ALL=C sort) $package/glue.c -o "$scratch/ttt.wasm" \
    -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all \
    -Wl,--stack-first,-z,stack-size=262144,--max-memory=2147483648

# As a module, it loads wherever the rest does: no path, MIME type or bundler setting can go wrong.
printf '// libttt as WebAssembly, in base64. Made by build.sh.\nexport default "%s";\n' \
    "$(base64 <"$scratch/ttt.wasm" | tr -d '\r\n')" >"$scratch/wasm.js"
mv "$scratch/wasm.js" $module
