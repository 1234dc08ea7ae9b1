#!/bin/sh
# The same seeds give the same moves in WebAssembly, on the 128 KiB stack that libttt asks for.
. .ci/same-games.sh
need_packages clang lld llvm wasi-libc libclang-rt-dev-wasm32 nodejs

same_games tests/cross/wasm32-wasi.ini \
    'clang --target=wasm32-wasi -Wl,--stack-first,-z,stack-size=131072' \
    node tests/cross/run-wasi.mjs
