#!/bin/sh
# A Cortex-M0 without a heap never loses at 3x3, and scores exactly as this machine does.
. .ci/setup.sh
use_installed_copy

examples/cortex-m/run.sh >build-installed/device.txt || { cat build-installed/device.txt && exit 1; }
cat build-installed/device.txt

symbols=$(arm-none-eabi-nm build-cortex-m/firmware.elf)
if echo "$symbols" | grep -E ' _*(malloc|calloc|realloc|free|sbrk)(_r)?$'; then
    echo "The firmware has a heap." >&2
    exit 1
fi

# The manual lists the calls that need the heap. Every other call must link without one.
with_heap='_new|_free|^ttt_(record_.*|game_clone|load|import|parse_board|parse_moves|playouts|player_set_book)$'
others=$(nm -D --defined-only -j --without-symbol-versions "$installed/lib/libttt.so" |
    grep '^ttt_' | grep -Ev "$with_heap" | sed 's/^/-Wl,-u,/')
# shellcheck disable=SC2086 # a list of flags
cc -Iinclude examples/cortex-m/main.c ${others:?} "$installed/lib/libttt.a" -Wl,--gc-sections \
    -o build-installed/heap-free
if nm -u build-installed/heap-free | grep -E ' (malloc|calloc|realloc|free)(@|$)'; then
    echo "A call that docs/embedding.md allows in firmware links the heap." >&2
    exit 1
fi

# shellcheck disable=SC2046,SC2086 # lists of flags
cc -std=c11 $strict_warnings examples/cortex-m/main.c -o build-installed/device \
    $(pkg-config --cflags --libs libttt)
[ "$(build-installed/device)" = "$(grep '^As ' build-installed/device.txt)" ]

# People choose a chip by the manual's figures, so each must stay within a tenth of the truth.
for memory in Flash 'Static RAM' Stack; do
    measured=$(grep "^$memory:" build-installed/device.txt | tr -cd 0-9)
    stated=$(grep "^| $memory |" docs/embedding.md | cut -d'|' -f3 | tr -cd 0-9)
    if [ $((measured * 10)) -gt $((stated * 11)) ] || [ $((measured * 10)) -lt $((stated * 9)) ]; then
        echo "$memory is $measured bytes, and docs/embedding.md says $stated." >&2
        exit 1
    fi
done
