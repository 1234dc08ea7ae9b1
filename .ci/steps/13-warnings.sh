#!/bin/sh
# The library and the examples compile under gcc and clang, with strict warnings as errors.
. .ci/setup.sh
need_build_tools
need_packages gcc clang

for compiler in gcc clang; do
    CC=$compiler build . "build-strict-$compiler" -Dtests=disabled -Dc_args="$strict_warnings"
done
