#!/bin/sh
# The benchmark still runs, and still agrees with its baseline. No time is judged.
. examples/setup.sh
tests/bench/run.sh --quick
build-tests/tests/bench/ttt-selfplay levels tic-tac-toe --games=10
build-tests/tests/bench/ttt-selfplay scores four-in-a-row --games=2 --nodes=1000
build-tests/tests/bench/ttt-selfplay ranks gomoku --games=1 --nodes=1000
build-tests/tests/bench/ttt-selfplay reviews four-in-a-row --games=2 --nodes=1000
build-tests/tests/bench/ttt-selfplay slips four-in-a-row --games=4 --nodes=300000
build-tests/tests/bench/ttt-proofs 1
library=$PWD/build-tests/lib/libttt.so
# With ten times the nodes, a build must beat itself.
build-tests/tests/bench/ttt-match freestyle "$library" "$library" --games=20 --nodes=200 --odds=10 |
    awk '{ print; exit !($2 + 0 > $4 + 0) }'
# The trainer still runs, and writes weights that it can go on from.
in_turn build-tests ninja -C build-tests examples/network/ttt-train
rm -f build-tests/trial.inc
for run in first second; do
    echo "The $run run:"
    build-tests/examples/network/ttt-train build-tests/trial.inc misere 0.03 4
done
