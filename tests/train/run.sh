#!/bin/sh
# Teaches the search's network for one generation: the library as it stands plays itself, and new
# weights are fitted to those games and to the earlier ones in build-tests/games.
#
#     run.sh [GAMES]     of each kind; 2000 take about half an hour
#
# Keep the new weights only if they win a match: see docs/strength.md.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=examples/setup.sh
. "$root/examples/setup.sh"

need_build_tools check
build "$root" "$root/build-tests" -Dtests=enabled
programs=$root/build-tests/tests/train
mkdir -p "$root/build-tests/games"
cd "$root/build-tests/games"

generation=1
while [ -e "renju-$generation" ]; do
    generation=$((generation + 1))
done
for game in freestyle gomoku four-in-a-row misere-6x6 renju; do
    "$programs/ttt-train-play" $game --games="${1:-2000}" --seed=$generation >unfinished
    mv unfinished $game-$generation
done

# fit NAME GAMES...
fit() {
    name=$1
    shift
    cat "$@" | "$programs/ttt-train-fit" >unfinished
    mv unfinished "$root/lib/search/weights/$name.inc"
}
fit five_in_a_row freestyle-* gomoku-*
fit renju renju-*
fit four_in_a_row four-in-a-row-*
fit misere misere-*
