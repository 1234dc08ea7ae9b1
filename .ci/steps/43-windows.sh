#!/bin/sh
# The same seeds give the same moves through a Windows DLL, and the examples run there too.
. .ci/same-games.sh
need_packages gcc-mingw-w64-x86-64-win32 wine wine64

# Without the overrides, a new Wine prefix would try to download .NET and a browser engine.
export WINEPREFIX="$PWD/build-wine" WINEPATH="$PWD/build-windows/lib" WINEDEBUG=-all \
    WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill && wineserver --wait; rm -rf "$WINEPREFIX"' EXIT

examples=enabled
same_games tests/cross/windows.ini x86_64-w64-mingw32-gcc wine

# exports FILE: the names that a Windows binary exports.
exports() {
    x86_64-w64-mingw32-objdump -p "$1" | sed -nE 's/^\t\[ *[0-9]+\] ([a-zA-Z_]\w*)$/\1/p' | sort
}
[ "$(exports build-windows/lib/libttt-1.dll)" = "$(grep -o 'ttt_\w*' lib/libttt.map | sort)" ]

# A static link needs no define, and adds no exports to the program.
x86_64-w64-mingw32-gcc -Iinclude tests/consumers/consumer.c build-windows/lib/libttt.a \
    -o build-windows/static.exe
WINEPATH='' wine build-windows/static.exe
[ -z "$(exports build-windows/static.exe)" ]

wine build-windows/examples/ttt-play.exe --x best --o best </dev/null | tail -n 1 | grep '^Draw'
