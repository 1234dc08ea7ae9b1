#!/bin/sh
# The benchmark still runs, and still agrees with its baseline. No time is judged.
tests/bench/run.sh --quick
