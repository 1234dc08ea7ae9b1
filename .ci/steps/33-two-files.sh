#!/bin/sh
# The default build's ttt.c and ttt.h compile on their own without a warning, and give the same
# seeded games as the library.
# shellcheck disable=SC2046,SC2086 # lists of flags
. .ci/outside.sh
need_packages gcc g++ clang binutils gcc-mingw-w64-x86-64-win32
use_installed_copy
built=$PWD/build-installed
go_outside
cp "$built/ttt.c" "$built/ttt.h" .

cc -O1 libttt/tests/cross/games.c -o library $(pkg-config --cflags --libs libttt)
./library >library.txt
sed 's|<ttt/ttt.h>|"ttt.h"|' libttt/tests/cross/games.c >games.c
for compiler in cc "clang -std=c11 -O1 $strict_warnings"; do
    $compiler -c ttt.c 2>warnings.txt || { cat warnings.txt && exit 1; }
    diff /dev/null warnings.txt
    $compiler games.c ttt.o -o games
    ./games | diff library.txt -
done
echo "All $(grep -c outcome library.txt) games are the same."

x86_64-w64-mingw32-gcc $strict_warnings -fsyntax-only ttt.c
g++ -xc++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only ttt.h

# GCC fuses a multiplication with an addition where the processor can, and that rounds differently.
# Nobody passes a flag against it here, so the sources must have no such pair.
gcc -O2 $([ "$(uname -m)" != x86_64 ] || echo -mfma) $strict_warnings -S ttt.c
if grep -E '^\s+v?f(n?m(add|sub)|ml[as])' ttt.s; then
    echo "ttt.c has a fused multiply-add, so a seed may give other moves on some processors." >&2
    exit 1
fi
