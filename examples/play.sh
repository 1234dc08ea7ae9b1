#!/bin/sh
# Builds ttt-play, installing what that needs, and runs it with the flags given: try --help.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
# shellcheck source=examples/setup.sh
. "$root/examples/setup.sh"
directory=$root/build-play

# quietly COMMAND...: shows a command's messages only if it fails, and keeps it off standard input.
quietly() {
    messages=$("$@" 2>&1 </dev/null) && return 0
    printf '%s\n' "$messages" >&2
    return 1
}

need_build_tools
if [ ! -f "$directory/build.ninja" ]; then
    echo "Building ttt-play, which takes a few seconds the first time." >&2
    quietly meson setup -Dtests=disabled -Ddefault_library=static "$directory" "$root"
fi
quietly ninja -C "$directory" examples/ttt-play
exec "$directory/examples/ttt-play" "$@"
