#!/bin/sh
# Builds and runs the benchmark: `run.sh [--quick] [SECTION]...`. `--help` lists the sections.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=examples/setup.sh
. "$root/examples/setup.sh"

need_build_tools check
build "$root" "$root/build-tests" -Dtests=enabled
exec "$root/build-tests/tests/bench/ttt-bench" "$@"
