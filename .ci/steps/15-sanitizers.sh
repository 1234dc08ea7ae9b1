#!/bin/sh
# The suites, and the examples that they run, under ASan and UBSan. SUITES=moves runs only that one.
. .ci/setup.sh
need_build_tools check
need_packages clang libclang-rt-14-dev llvm-14

# Undefined behaviour would otherwise only print a warning.
CC=clang build . build-sanitizers -Dtests=enabled -Dwerror=true -Ddebug=true -Doptimization=1 \
    -Db_sanitize=address,undefined -Db_lundef=false \
    -Dc_args='-fno-sanitize-recover=all -Wno-gnu-zero-variadic-macro-arguments'
# shellcheck disable=SC2086 # a list of names
UBSAN_OPTIONS=print_stacktrace=1 meson test -C build-sanitizers --no-rebuild --print-errorlogs \
    ${SUITES:-}
