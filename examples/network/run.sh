#!/bin/sh
# Improves one of the library's networks by self-play, on every core. See docs/network.md.
#
#     run.sh NETWORK MINUTES [VISITS [RATE]]
#
# It saves to lib/network/weights every half minute, and goes on from what is there.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=examples/setup.sh
. "$root/examples/setup.sh"

if [ $# -lt 2 ] || [ $# -gt 4 ]; then
    echo "usage: run.sh NETWORK MINUTES [VISITS [RATE]]" >&2
    exit 2
fi
need_build_tools
build "$root" "$root/build" -Dtests=disabled
ninja -C "$root/build" examples/network/ttt-train >&2
exec "$root/build/examples/network/ttt-train" "$root/lib/network/weights/$1.inc" "$@"
