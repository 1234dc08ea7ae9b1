#!/bin/sh
# The suites that share a game between threads, and the engines' own threads, under TSan.
. .ci/setup.sh
need_build_tools check
need_packages clang libclang-rt-14-dev llvm-14

[ -d build-threads ] || CC=clang meson setup build-threads -Dtests=enabled -Ddebug=true \
    -Doptimization=1 -Db_sanitize=thread -Db_lundef=false >&2
# TSan cannot follow a program that is loaded at any of a new kernel's random addresses.
TSAN_OPTIONS=halt_on_error=1 meson test -C build-threads --print-errorlogs --wrapper 'setarch -R' threads team
