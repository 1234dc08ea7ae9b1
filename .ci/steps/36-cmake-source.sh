#!/bin/sh
# A CMake project builds the library from a git URL or a folder, shared or static, and gets the
# exports and the seeded games of Meson's build.
. .ci/outside.sh
. .ci/same-games.sh
need_packages cmake binutils
go_outside

# build_with_cmake FOLDER OPTION...
build_with_cmake() {
    cmake -S libttt/tests/consumers/from_source -G Ninja -B "$@"
    cmake --build "$1"
}

exports() {
    nm --dynamic --defined-only --just-symbols "$1"
}

build_with_cmake shared -DURL="file://$outside/libttt" -DCOMMIT="$(git -C libttt rev-parse HEAD)" \
    -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Release
readelf --dynamic shared/ttt | grep -F '[libttt.so.1]'
library=$(basename "$(realpath "$installed/lib/libttt.so")")
exports "$installed/lib/$library" >exports.txt
exports "shared/_deps/ttt-build/$library" | diff exports.txt -
plays_the_same shared/ttt

# The other build need not wait for the optimiser. This checkout has a blank in its path, and an
# earlier build among its sources.
cp -R libttt 'my checkout'
cmake -S 'my checkout/lib' -B 'my checkout/lib/build' >/dev/null
build_with_cmake static -DCHECKOUT="$outside/my checkout" -DCMAKE_C_FLAGS=-Og
ls static/libttt/libttt.a
if readelf --dynamic static/ttt | grep -F libttt || find static -name 'CMakeCCompilerId.c.o' | grep .; then
    exit 1
fi
plays_the_same static/ttt
