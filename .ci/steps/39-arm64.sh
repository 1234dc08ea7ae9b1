#!/bin/sh
# The same seeds give the same moves on ARM64.
. .ci/same-games.sh
need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user

same_games tests/cross/aarch64.ini 'aarch64-linux-gnu-gcc -static' qemu-aarch64
