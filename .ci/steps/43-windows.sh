#!/bin/sh
# The same seeds give the same moves through a Windows DLL, and the programs run there too.
. .ci/same-games.sh
. tests/consumers/cmake.sh
need_packages gcc-mingw-w64-x86-64-win32 wine wine64 cmake

# Without the overrides, a new Wine prefix would try to download .NET and a browser engine.
export WINEPREFIX="$PWD/build-wine" WINEDEBUG=-all \
    WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill && wineserver --wait; rm -rf "$WINEPREFIX"' EXIT

examples=enabled
same_games tests/cross/windows.ini x86_64-w64-mingw32-gcc \
    env WINEPATH="$PWD/build-windows/lib" wine

# exports FILE: the names that a Windows binary exports.
exports() {
    x86_64-w64-mingw32-objdump -p "$1" | sed -nE 's/^\t\[ *[0-9]+\] ([a-zA-Z_]\w*)$/\1/p' | sort
}
[ "$(exports build-windows/lib/libttt-1.dll)" = "$(grep -o 'ttt_\w*' lib/libttt.map | sort)" ]

# CMake builds the same DLL from source.
cmake -S lib -B build-windows/by-cmake -G Ninja -DBUILD_SHARED_LIBS=ON -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
cmake --build build-windows/by-cmake
[ "$(exports build-windows/by-cmake/libttt-1.dll)" = "$(exports build-windows/lib/libttt-1.dll)" ]

# A static link needs no define, and adds no exports to the program.
x86_64-w64-mingw32-gcc -Iinclude tests/consumers/consumer.c build-windows/lib/libttt.a \
    -o build-windows/static.exe
wine build-windows/static.exe
[ -z "$(exports build-windows/static.exe)" ]

# MinGW has <unistd.h>, but other compilers for Windows do not.
if ninja -C build-windows -t deps | grep -F /unistd.h; then
    exit 1
fi

rm -rf build-windows/staged build-windows/cmake build-windows/alone
meson install -C build-windows --no-rebuild --quiet --destdir staged
prefix=$PWD/build-windows/staged/usr/local
for kind in shared static; do
    bundle_with_cmake $kind "$prefix" build-windows/cmake -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    wine build-windows/cmake/$kind/consumer.exe
done
ls build-windows/cmake/shared/libttt-1.dll

# Each program runs in a folder without any DLL.
mkdir build-windows/alone
cd build-windows/alone || exit
cp "$prefix"/bin/*.exe .
wine ttt-play.exe --x best --o best --save game.ttt </dev/null | tail -n 1 | grep '^Draw'
wine ttt-solve.exe game.ttt | grep 'a draw'
[ "$(echo game.*)" = game.ttt ]

# Only YXSTOP can end this search, and it is sent once the brain has answered the lines before it.
x86_64-w64-mingw32-gcc ../../tests/cross/relay.c -o relay.exe
: >replies
# shellcheck disable=SC2094 # one side waits for what the other writes
{
    printf 'start 15 15\nINFO max_node 99999999999\nturn 7,7\n'
    timeout 60 sh -c 'until grep -q OK replies; do sleep 0.1; done; sleep 1'
    echo yxstop
} | timeout 120 wine relay.exe pbrain-ttt.exe >replies
grep -E '^[0-9]+,[0-9]+' replies
