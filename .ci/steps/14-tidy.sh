#!/bin/sh
# Every C file passes clang-tidy, and so does every header that one includes.
. .ci/setup.sh
need_build_tools check
need_packages clang-tidy-14 jq

rm -rf build-tidy
meson setup build-tidy -Dtests=enabled -Dwarning_level=2 >/dev/null
# A file that several programs share is read once. One that Meson does not build borrows the flags
# of its nearest neighbour.
mkdir build-tidy/unique
jq 'unique_by(.file)' build-tidy/compile_commands.json >build-tidy/unique/compile_commands.json

# The analyser follows each function's paths until it has spent a budget, and that is nearly all of
# this step's time. ANALYSER_NODES=225000 gives it its own default, and takes three times as long.
budget=max-nodes=${ANALYSER_NODES:-50000}

project_files '\.c$' | xargs -r -n 1 -P "$(nproc)" clang-tidy-14 --quiet -p build-tidy/unique \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics \
    --extra-arg=-Xclang --extra-arg=-analyzer-config --extra-arg=-Xclang --extra-arg="$budget"
