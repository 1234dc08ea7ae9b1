#!/bin/sh
# Shows which of the library's branches the suites take, and fails below 98%.
set -eu
cd "$(dirname -- "$0")/.."
. examples/setup.sh

need_build_tools check
command -v gcovr >/dev/null 2>&1 || install_packages gcovr
# Optimising would copy an inline function's branches into each of its callers.
CC=gcc build . build-coverage -Dtests=enabled -Db_coverage=true -Doptimization=0
find build-coverage -name '*.gcda' -delete
# Threads that run side by side corrupt gcov's counters, so two suites are left out.
meson test -C build-coverage --no-rebuild --list | grep -vxE 'threads|basics' |
    xargs meson test -C build-coverage --no-rebuild --print-errorlogs >&2
gcovr --root . --filter lib/ --branches --print-summary --fail-under-branch 98 build-coverage
