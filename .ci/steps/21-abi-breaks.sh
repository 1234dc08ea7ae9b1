#!/bin/sh
# Breaks a copy of the library in each way that an ABI check is there to catch, and sees it caught.
. .ci/setup.sh
need_packages git

rm -rf build-abi-breaks
mkdir build-abi-breaks
cp -R --parents .gitignore LICENSE meson.build meson_options.txt examples/setup.sh include lib \
    pkgconfig tests build-abi-breaks
cd build-abi-breaks || exit
git init -q
git add .

numbers() {
    cc -fsyntax-only -Iinclude tests/abi/numbers.c
}
symbols() {
    ninja -C build-abi && tests/abi/symbols.sh build-abi/lib/libttt.so build-abi/lib/libttt.a
}

# caught MESSAGE CHECK...: the check fails, and for the right reason.
caught() {
    message=$1
    shift
    if "$@" >output 2>&1 || ! grep -qF "$message" output; then
        cat output
        echo "Not caught by $*: $message" >&2
        exit 1
    fi
    echo "    caught by $*: $message"
}

# try TITLE: starts again from the sound library.
try() {
    echo "$1"
    git checkout -q .
}

try 'A change to a private struct, which is no break'
sed -i 's/^struct ttt_game {/&\n    char added;/' lib/game/handle.h
git diff --quiet && exit 1
tests/abi/dump.sh 2>output || { cat output && exit 1; }
numbers
symbols >output || { cat output && exit 1; }

try 'A changed parameter'
sed -i 's/ttt_strerror(int status)/ttt_strerror(int64_t status)/' include/ttt/base.h lib/base/*.c
caught "parameter 1 of type 'int' changed" tests/abi/dump.sh
caught 'This breaks the ABI' tests/abi/dump.sh --renew

try 'A renumbered constant, and a new one'
sed -i 's/TTT_ERR_TURN = -6,/TTT_ERR_TURN = -60, TTT_ERR_NEW = -61,/' include/ttt/base.h
caught 'TTT_ERR_TURN is renumbered' numbers
caught 'Broken: every public number is pinned' symbols

try 'A removed function'
sed -i '/ttt_undo;/d' lib/libttt.map
caught '1 Removed function' tests/abi/dump.sh
caught 'Broken: the headers and the version script agree' symbols

try 'An added function that the dump lacks'
echo 'TTT_API int ttt_added(void) { return 1; }' >>lib/base/version.c
echo 'TTT_1.99 { global: ttt_added; } TTT_1.0;' >>lib/libttt.map
caught 'The interface has grown' tests/abi/dump.sh

try 'Code with bad manners'
cat >>lib/base/version.c <<'END'
#include <math.h>
#include <stdlib.h>
static int calls;
void *unprefixed(void) { if (calls++) abort(); return malloc((size_t)log(calls)); }
END
sed -i "s/^  install: true,/& dependencies: cc.find_library('m'),/" lib/meson.build
for promise in 'every global symbol starts with ttt_' 'the library needs only libc' \
    'every import is allowed' 'only alloc.c touches the heap' 'there is no writable global data'; do
    caught "Broken: $promise" symbols
done
