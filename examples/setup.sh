# shellcheck shell=sh
# Sourced by the project's scripts: installs what is missing, and builds.

# in_turn NAME COMMAND...: runs a command. Under .ci/run, whose steps run side by side, it first
# waits for any other command that was given the same name.
in_turn() (
    if [ -n "${TTT_CI_RUN:-}" ]; then
        exec 9>"$TTT_CI_RUN/$1.lock"
        flock 9
    fi
    shift
    "$@"
)

# install_with_apt PACKAGE...: the work of install_packages, which sets $as_root.
install_with_apt() {
    $as_root apt-get -qq -o DPkg::Lock::Timeout=300 update || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
        install -y --no-install-recommends "$@"
}

# install_packages PACKAGE...: installs these Debian packages, or names them and fails.
install_packages() {
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        as_root=sudo
    fi
    if ! command -v apt-get >/dev/null 2>&1 || ! command -v "${as_root:-sh}" >/dev/null 2>&1; then
        echo "Please install these, by their Debian names, and run this again: $*" >&2
        return 1
    fi
    echo "Installing what is missing: $*" >&2
    # Standard input belongs to the program that runs next.
    in_turn apt install_with_apt "$@" </dev/null >&2 && return 0
    echo "That failed. Please install these, and run this again: $*" >&2
    return 1
}

# need_packages PACKAGE...: installs those of these Debian packages that are missing.
need_packages() {
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    # shellcheck disable=SC2086 # a list of words
    [ -z "$missing" ] || install_packages $missing
}

# need_build_tools [check]: looks for the tools themselves, wherever they came from.
# shellcheck disable=SC2120 # the argument is optional
need_build_tools() {
    missing=
    echo '#include <stdio.h>' | ${CC:-cc} -E - >/dev/null 2>&1 || missing="gcc libc6-dev"
    command -v meson >/dev/null 2>&1 || missing="$missing meson"
    command -v ninja >/dev/null 2>&1 || missing="$missing ninja-build"
    if [ "${1:-}" = check ]; then
        command -v pkg-config >/dev/null 2>&1 || missing="$missing pkg-config"
        pkg-config --exists check 2>/dev/null || missing="$missing check"
    fi
    # shellcheck disable=SC2086 # a list of words
    [ -z "$missing" ] || install_packages $missing
}

configure_and_compile() {
    build_source=$1 build_directory=$2
    shift 2
    if [ ! -f "$build_directory/build.ninja" ]; then
        meson setup "$@" "$build_directory" "$build_source"
    fi && ninja -C "$build_directory"
}

# build SOURCE DIRECTORY [OPTION...]: configures and compiles, with messages on standard error.
build() {
    in_turn "$(basename "$2")" configure_and_compile "$@" </dev/null >&2
}
