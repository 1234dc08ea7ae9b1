#!/bin/sh
# The same seeds give the same moves on a big-endian target.
. .ci/same-games.sh
need_packages gcc-s390x-linux-gnu libc6-dev-s390x-cross qemu-user

same_games tests/cross/s390x.ini 's390x-linux-gnu-gcc -static' qemu-s390x
