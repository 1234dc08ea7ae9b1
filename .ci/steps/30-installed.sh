#!/bin/sh
# Outside programs use an installed copy: each header alone, then pkg-config, then CMake.
# shellcheck disable=SC2046,SC2086 # compilers and flags are lists of words
. .ci/setup.sh
. tests/consumers/cmake.sh
need_packages gcc g++ clang cmake binutils
use_installed_copy
rm -rf build-consumers
mkdir build-consumers

for compiler in 'gcc -xc -std=c99' 'clang -xc -std=c99' 'gcc -xc -std=c2x' \
    'g++ -xc++ -std=c++11' 'clang++ -xc++ -std=c++20 -Wold-style-cast'; do
    for header in include/ttt/*.h; do
        echo "#include <${header#include/}>" | $compiler -Wall -Wextra -Wpedantic -Wundef -Werror \
            -fsyntax-only $(pkg-config --cflags libttt) -
    done
done

# works PROGRAM shared|static: it is linked that way, and it runs with the version on the label.
works() {
    linked=static
    if readelf --dynamic "$1" | grep -qF '[libttt.so.1]'; then
        linked=shared
    fi
    version=$("$1")
    echo "$1: $linked, version $version"
    [ "$linked $version" = "$2 $(pkg-config --modversion libttt)" ]
}

for compiler in 'gcc -xc -std=c99' 'g++ -xc++ -std=c++11'; do
    program=build-consumers/${compiler%% *}
    $compiler tests/consumers/consumer.c -o "$program" $(pkg-config --cflags --libs libttt)
    works "$program" shared
    $compiler tests/consumers/consumer.c -o "$program" -static \
        $(pkg-config --static --cflags --libs libttt)
    works "$program" static
done

# CMake gets a copy that has moved since it was installed, and no help from the loader's path.
cp -a "$installed" build-consumers/moved
unset LD_LIBRARY_PATH
for kind in shared static; do
    bundle_with_cmake $kind "$PWD/build-consumers/moved" build-consumers/cmake
    works build-consumers/cmake/$kind/consumer $kind
done
if grep -F "$installed" build-consumers/cmake/build.ninja; then
    echo "The CMake package still points to where it was installed." >&2
    exit 1
fi

# The linker is tried, and not judged by its name: one that refuses a version script is not given
# one, and the loss is told.
cat >build-consumers/picky-cc <<'END'
#!/bin/sh
case "$*" in *--version-script*) exit 1 ;; esac
exec cc "$@"
END
chmod +x build-consumers/picky-cc
CC=$PWD/build-consumers/picky-cc meson setup build-consumers/picky -Dexamples=disabled \
    -Dtests=disabled | grep 'no symbol versions'
if grep -e --version-script build-consumers/picky/build.ninja; then
    exit 1
fi
