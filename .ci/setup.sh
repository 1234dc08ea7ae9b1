# shellcheck shell=sh
# Sourced by CI's steps, with the top of the checkout as the current directory.
. examples/setup.sh

# shellcheck disable=SC2034 # the steps use it
strict_warnings="-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wvla -Wcast-qual \
-Wstrict-prototypes -Wmissing-prototypes -Werror"

# project_files REGEX: the project's own files whose paths match. ONLY=lib/game narrows them.
project_files() {
    # shellcheck disable=SC2086 # a list of paths
    find ${ONLY:-.} \( -path ./.git -o -path ./build -o -path './build-*' -o -name node_modules \
        -o -name target \) -prune -o -type f -print | grep -E "$1" | sort
}

# use_installed_copy: installs the library under $installed, and lets pkg-config and the loader
# find it there. A second call only brings it up to date.
use_installed_copy() {
    installed=$PWD/build-installed/prefix
    need_build_tools
    need_packages pkgconf
    build . build-installed --prefix="$installed" --libdir=lib -Dexamples=disabled -Dtests=disabled
    meson install -C build-installed --no-rebuild --only-changed --quiet >&2
    export PKG_CONFIG_PATH="$installed/lib/pkgconfig" LD_LIBRARY_PATH="$installed/lib"
}
