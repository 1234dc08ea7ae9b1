#!/bin/sh
# The last commit's release tarball builds and installs by the plain commands, without Check. The
# programs then run with no help for the loader, and their manual pages are well formed.
. .ci/setup.sh
need_build_tools
need_packages git pkgconf mandoc binutils

rm -rf build-dist
meson setup build-dist >/dev/null
meson dist -C build-dist --allow-dirty --no-tests --formats gztar
tar -xzf build-dist/meson-dist/libttt-*.tar.gz -C build-dist
cd build-dist/libttt-*/ || exit

export PKG_CONFIG_LIBDIR="$PWD/staged/usr/lib/pkgconfig" PKG_CONFIG_SYSROOT_DIR="$PWD/staged"
# Other steps test the optimised code, so this one need not wait for it.
CFLAGS=-O0 meson setup build --prefix=/usr --libdir=lib
meson install -C build --destdir "$PWD/staged"

# shellcheck disable=SC2046 # a list of flags
cc tests/consumers/consumer.c -o consumer $(pkg-config --cflags --libs libttt)
LD_LIBRARY_PATH=staged/usr/lib ./consumer
ls staged/usr/lib/libttt.so.1 staged/usr/lib/libttt.a

[ "$(cd staged/usr/bin && echo *)" = 'pbrain-ttt ttt-play ttt-solve' ]
for program in staged/usr/bin/*; do
    page=staged/usr/share/man/man1/$(basename "$program").1
    tests/examples/manual_page.sh "$program" "$page"
    mandoc -T lint -W warning "$page"
done

# Even a build of the shared library alone gives a brain that needs no other file. The objects are
# the same, so this only links.
meson configure build -Ddefault_library=shared
ninja -C build examples/pbrain-ttt examples/ttt-solve
readelf --dynamic build/examples/ttt-solve | grep -F libttt.so.1
cp build/examples/pbrain-ttt .
rm -r build/lib
printf 'START 15\nTURN 7,7\n' | ./pbrain-ttt | grep -E '^[0-9]+,[0-9]+$'
