#!/bin/sh
# Fuzzes the readers under ASan and UBSan: `tests/fuzz/run.sh SECONDS [TARGET]...`
# An input that breaks something is left in build-fuzz. Once it is fixed, add it to the seeds.
set -eu
cd "$(dirname -- "$0")/../.."
. examples/setup.sh
seconds=${1:?give the seconds for each target}
shift
if [ $# -eq 0 ]; then
    set -- space board position save moves import record pbrain
fi
need_build_tools
need_packages clang libclang-rt-14-dev llvm-14

flags='-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all'
CC=clang build . build-fuzz -Dexamples=disabled -Dtests=disabled -Ddefault_library=static \
    --buildtype=plain -Dc_args="$flags -fsanitize=fuzzer-no-link"

# Otherwise ASan keeps gigabytes of freed blocks, which libFuzzer takes for a fault.
export ASAN_OPTIONS=quarantine_size_mb=32:allocator_release_to_os_interval_ms=1000

for target in "$@"; do
    sources="tests/fuzz/$target.c tests/fuzz/fuzz.c"
    if [ "$target" = pbrain ]; then
        sources="$sources $(find examples/pbrain -name '*.c' ! -name main.c)"
    fi
    # shellcheck disable=SC2086 # lists of words
    clang -std=c11 $flags -fsanitize=fuzzer -Iinclude $sources build-fuzz/lib/libttt.a \
        -o "build-fuzz/$target"
    mkdir -p "build-fuzz/corpus/$target"
    if ! "build-fuzz/$target" -max_total_time="$seconds" -max_len=1024 -timeout=120 \
        -dict=tests/fuzz/words.dict -artifact_prefix="build-fuzz/$target-" \
        "build-fuzz/corpus/$target" "tests/fuzz/seeds/$target" 2>"build-fuzz/$target.log"; then
        tail -n 60 "build-fuzz/$target.log" >&2
        exit 1
    fi
    echo "$target: $(tail -n 1 "build-fuzz/$target.log")"
done
