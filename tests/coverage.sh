#!/bin/sh
# Shows which of the library's branches the suites take, and fails below 98%.
#
# Threads that run side by side corrupt gcov's plain counters, and atomic ones are slow. So most
# suites run on a build with plain counters, in which the library is refused any thread, and those
# that need threads run on a second build.
set -eu
cd "$(dirname -- "$0")/.."
. examples/setup.sh

need_build_tools check
command -v gcovr >/dev/null 2>&1 || install_packages gcovr
command -v jq >/dev/null 2>&1 || install_packages jq

plain=build-coverage/plain atomic=build-coverage/atomic
suites_with_threads='thread|team|basics'

# configure FOLDER [OPTION...]
configure() {
    # Optimising would copy an inline function's branches into each of its callers.
    [ -f "$1/build.ninja" ] || CC=$PWD/tests/coverage/compile.sh \
        meson setup "$@" -Dtests=enabled -Db_coverage=true -Doptimization=0 >&2
    find "$1" -name '*.gcda' -delete
}

# run_suites FOLDER: builds and runs those that standard input names. Counting slows them down.
run_suites() {
    xargs meson test -C "$1" --timeout-multiplier 3 --print-errorlogs >&2
}

mkdir -p build-coverage
gcc -fPIC -c tests/coverage/refuse_thread.c -o build-coverage/refuse_thread.o
export LIBRARY_FLAGS='-fprofile-update=single -Dpthread_create=refuse_thread'
configure $plain -Dc_link_args="['$PWD/build-coverage/refuse_thread.o']"
ninja -C $plain >&2
# Unoptimised, `limits` would take a quarter of the run, and it adds a tenth of a percent.
suites=$(meson test -C $plain --no-rebuild --list | grep -vx limits)
rm -f $plain/meson-logs/testlog.json
# A suite that fails here may only have needed a thread, so the second build has the last word.
echo "$suites" | grep -vE "$suites_with_threads" | run_suites $plain || true
failed=$(jq -r 'select(.returncode != 0) | .name' $plain/meson-logs/testlog.json)

LIBRARY_FLAGS=-fprofile-update=atomic
configure $atomic
{ echo "$suites" | grep -E "$suites_with_threads" && echo "$failed"; } | run_suites $atomic

# A race can still leave a counter negative. That one branch is then left out of the count.
gcovr --root . --filter lib/ --branches --print-summary --fail-under-branch 98 \
    --gcov-ignore-parse-errors $plain $atomic
