#!/bin/sh
# The last commit's release tarball builds and installs by the plain commands, without Check.
. .ci/setup.sh
need_build_tools
need_packages git pkgconf

rm -rf build-dist
meson setup build-dist >/dev/null
meson dist -C build-dist --allow-dirty --no-tests --formats gztar
tar -xzf build-dist/meson-dist/libttt-*.tar.gz -C build-dist
cd build-dist/libttt-*/ || exit

export PKG_CONFIG_LIBDIR="$PWD/staged/usr/lib/pkgconfig" PKG_CONFIG_SYSROOT_DIR="$PWD/staged"
meson setup build --prefix=/usr --libdir=lib
meson install -C build --destdir "$PWD/staged"

# shellcheck disable=SC2046 # a list of flags
cc tests/consumers/consumer.c -o consumer $(pkg-config --cflags --libs libttt)
LD_LIBRARY_PATH=staged/usr/lib ./consumer
ls staged/usr/lib/libttt.so.1 staged/usr/lib/libttt.a build/examples/ttt-play
