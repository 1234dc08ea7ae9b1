#!/bin/sh
# Teaches the search's network for one generation: the library as it stands plays itself, and new
# weights are fitted to those games and to the earlier ones in build-tests/games.
#
#     run.sh [GAMES]     of each rule; 2000 take about a quarter of an hour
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
for game in freestyle gomoku renju; do
    "$programs/ttt-train-play" $game --games="${1:-2000}" --seed=$generation >unfinished
    mv unfinished $game-$generation
done

cat freestyle-* gomoku-* | "$programs/ttt-train-fit" >weights_without_fouls.inc
cat renju-* | "$programs/ttt-train-fit" >weights_with_fouls.inc
mv weights_without_fouls.inc weights_with_fouls.inc "$root/lib/search"
