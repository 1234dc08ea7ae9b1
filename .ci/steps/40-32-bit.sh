#!/bin/sh
# The same seeds give the same moves on a 32-bit target.
. .ci/same-games.sh
need_packages gcc-i686-linux-gnu libc6-dev-i386-cross qemu-user

same_games tests/cross/i686.ini 'i686-linux-gnu-gcc -static' qemu-i386
