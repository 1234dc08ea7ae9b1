# shellcheck shell=sh
# Sourced by the steps that use a package as someone else's project would.
. .ci/setup.sh

# go_outside: moves to an empty folder outside the checkout, which lasts as long as the step. Its
# `libttt` is a git repository of the project's files as they are now, with nothing built.
go_outside() {
    need_packages git
    outside=$(CDPATH='' cd -- "$(mktemp -d)" && pwd -P)
    trap 'rm -rf "$outside"' EXIT
    mkdir "$outside/libttt"
    git ls-files -z --cached --others --exclude-standard |
        tar --null --files-from - --ignore-failed-read -cf - | tar -xf - -C "$outside/libttt"
    cd "$outside" || exit
    git -C libttt init --quiet
    git -C libttt add --all
    git -C libttt -c user.name=CI -c user.email= -c commit.gpgsign=false commit --quiet -m Copy
}
