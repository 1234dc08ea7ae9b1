#!/bin/sh
# The default build's ttt.c and ttt.h compile on their own without a warning, and give the same
# seeded games as the library.
# shellcheck disable=SC2086 # lists of flags
. .ci/outside.sh
. .ci/same-games.sh
need_packages gcc g++ clang binutils gcc-mingw-w64-x86-64-win32
built=$PWD/build-installed
go_outside
cp "$built/ttt.c" "$built/ttt.h" .

cc -c ttt.c 2>warnings.txt || echo 'It failed.' >>warnings.txt
diff /dev/null warnings.txt
clang -std=c11 $strict_warnings -fsyntax-only ttt.c
x86_64-w64-mingw32-gcc $strict_warnings -fsyntax-only ttt.c
g++ -xc++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only ttt.h

# GCC fuses a multiplication with an addition where the processor can, and that rounds differently.
# Nobody passes a flag against it here, so the sources must have no such pair.
gcc -O2 -march=native $strict_warnings -S ttt.c
if grep -E '^\s+v?f(n?m(add|sub)|ml[as])' ttt.s; then
    echo "ttt.c has a fused multiply-add, so a seed may give other moves on some processors." >&2
    exit 1
fi

sed 's|<ttt/ttt.h>|"ttt.h"|' libttt/tests/cross/games.c >games.c
cc games.c ttt.s -o joined
plays_the_same ./joined
