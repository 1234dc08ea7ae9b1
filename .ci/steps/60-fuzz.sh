#!/bin/sh
# Each fuzzer passes its seeds, which include every input that once broke it, and runs briefly.
tests/fuzz/run.sh 4
