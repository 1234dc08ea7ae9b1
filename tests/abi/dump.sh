#!/bin/sh
# Compares the library's functions and types with the committed dump, libttt.abi.
# With --renew it records additions in the dump, and still refuses a break.
# With --since DUMP it looks only for a break, against an earlier release's dump. That path is from
# the top of the checkout.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/../.."
case $#:${1:-} in
0: | 1:--renew | 2:--since) ;;
*) echo "Usage: $0 [--renew | --since DUMP]" >&2 && exit 2 ;;
esac
. examples/setup.sh
need_build_tools
need_packages gcc abigail-tools

committed=${2:-tests/abi/libttt.abi} current=build-abi/libttt.abi
CC=gcc build . build-abi --buildtype=debug -Dexamples=disabled -Dtests=disabled
abidw --no-architecture --no-corpus-path --no-comp-dir-path --no-show-locs --short-locs \
    --no-elf-needed --type-id-style hash --headers-dir include --drop-private-types \
    --exported-interfaces-only --drop-undefined-syms --out-file $current build-abi/lib/libttt.so

# A function without debug information could change unseen.
described=$(grep -o "<function-decl .* elf-symbol-id='[^']*'" $current | cut -d"'" -f2 | sort -u)
if [ "$(echo "$described" | grep -c .)" -ne "$(grep -c '<elf-symbol ' $current)" ]; then
    echo "$current lacks the type of some export." >&2
    exit 1
fi

# What abidiff calls harmless includes a dropped const, which breaks a caller's source.
if ! abidiff --harmless --no-added-syms "$committed" $current; then
    echo "This breaks the ABI. See docs/abi.md." >&2
    exit 1
elif [ "${1:-}" = --renew ]; then
    cp $current "$committed"
elif [ $# -eq 0 ] && ! abidiff "$committed" $current; then
    echo "The interface has grown. To record that, run: $0 --renew" >&2
    exit 1
fi
echo "The library matches $committed."
