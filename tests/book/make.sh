#!/bin/sh
# Makes the built-in book of four in a row anew, in a few minutes. After an interruption it goes on
# from build-tests/four-in-a-row.sgf. Arguments go to ttt-solve, such as --threads 4.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=examples/setup.sh
. "$root/examples/setup.sh"

need_build_tools check
build "$root" "$root/build-tests" -Dtests=enabled
cd "$root/build-tests"
examples/ttt-solve --game four-in-a-row --book four-in-a-row.sgf --both-sides --memory 4096 "$@"
tests/book/ttt-pack-book four-in-a-row.sgf >four-in-a-row.inc
mv four-in-a-row.inc "$root/lib/book/four_in_a_row.inc"
