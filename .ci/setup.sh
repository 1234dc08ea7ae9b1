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

# once FUNCTION: runs a function unless a step of this run already has, so that steps can share what
# it makes. A step that comes while the function is running waits for it.
once() {
    in_turn "$1" unless_done "$1"
}
unless_done() {
    if [ ! -e "$TTT_CI_RUN/$1.done" ]; then
        "$1"
        : >"$TTT_CI_RUN/$1.done"
    fi
}

# need_conda_packages FOLDER ARGUMENT...: installs conda-forge's packages there, unless it has been
# done. The arguments are those of `micromamba create`.
need_conda_packages() {
    in_turn micromamba install_from_conda_forge "$@"
}
install_from_conda_forge() {
    prefix=$PWD/$1
    shift
    [ ! -e "$prefix/.complete" ] || return 0
    if ! command -v micromamba >/dev/null 2>&1; then
        echo "Please install micromamba, and run this again. It is needed for: $*" >&2
        return 1
    fi
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
    : >"$prefix/.complete"
}

installed=$PWD/build-installed/prefix

install_copy() {
    need_build_tools
    need_packages pkgconf
    build . build-installed --prefix="$installed" --libdir=lib -Dexamples=disabled -Dtests=disabled
    meson install -C build-installed --no-rebuild --only-changed --quiet >&2
}

# use_installed_copy: installs the library under $installed, and lets pkg-config and the loader
# find it there. Steps share that copy, so none may change it.
use_installed_copy() {
    once install_copy
    export PKG_CONFIG_PATH="$installed/lib/pkgconfig" LD_LIBRARY_PATH="$installed/lib"
}
