#!/bin/sh
# The compiler of tests/coverage.sh. Only the library is counted, so the suites and the programs can
# be optimised and go without counters, which makes the whole run several times as fast.
# LIBRARY_FLAGS are added for the library's files.
set -eu
# shellcheck disable=SC2086 # a list of flags
case "$*" in
*' -c '*../lib/*) exec gcc "$@" $LIBRARY_FLAGS ;;
*' -c '*)
    for argument in "$@"; do
        shift
        [ "$argument" = --coverage ] || set -- "$@" "$argument"
    done
    exec gcc "$@" -O1
    ;;
*) exec gcc "$@" ;;
esac
