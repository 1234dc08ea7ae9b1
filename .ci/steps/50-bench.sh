#!/bin/sh
# The benchmark still runs, and still agrees with its baseline. No time is judged.
tests/bench/run.sh --quick
build-tests/tests/bench/ttt-selfplay levels tic-tac-toe --games=10
build-tests/tests/bench/ttt-selfplay scores four-in-a-row --games=2 --nodes=1000
build-tests/tests/bench/ttt-proofs 1
