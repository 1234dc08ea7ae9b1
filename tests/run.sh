#!/bin/sh
# Builds and runs the Check suites. Arguments go to `meson test`: a suite's name runs it alone.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
# shellcheck source=examples/setup.sh
. "$root/examples/setup.sh"

need_build_tools check
build "$root" "$root/build-tests" -Dtests=enabled
exec meson test -C "$root/build-tests" --no-rebuild --verbose "$@"
