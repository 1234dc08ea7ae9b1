#!/bin/sh
# Holds the built libraries to the headers, and to what they promise the process that loads them.
# Usage: symbols.sh libttt.so libttt.a
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
shared=$1 static=$2 passed=0 failed=0
export LC_ALL=C

# All that the library may ask of libc: nothing here prints, exits, aborts or reads the locale.
# Hardening flags bring in the __*_chk forms, which act only once memory is already corrupt.
allowed_imports='malloc|free|clock_gettime|__clock_gettime64|bcmp|__stack_chk_(fail|guard)'
allowed_imports="$allowed_imports|(__)?(mem(chr|cmp|cpy|move|set)|str(chr|cmp|len|ncmp))(_chk)?"
allowed_imports="$allowed_imports|pthread_(create|join|sigmask|attr_(init|setstacksize|destroy))"
allowed_imports="$allowed_imports|sigfillset|sched_yield"

# same PROMISE EXPECTED FOUND: compares two lists, and shows the lines that only one of them has.
same() {
    differences=$({ echo "$2" | sort -u && echo "$3" | sort -u; } | sort | uniq -u | grep .) || true
    if [ -z "$differences" ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "Broken: $1"
        echo "$differences" | sed 's/^/    /'
    fi
}

# A tool that fails here ends the script, so no list below is empty for that reason.
headers=$(${CC:-cc} -E -P -dD -I"$root/include" "$root"/include/ttt/*.h)
whole=$(${CC:-cc} -E -P -I"$root/include" "$root/include/ttt/ttt.h")
dynamic=$(readelf --dynamic "$shared")
exports=$(nm --dynamic --defined-only "$shared")
imports=$(nm --dynamic --undefined-only "$shared")
globals=$(nm --extern-only --print-file-name --portability "$static")
sections=$(size -A "$static")

functions_in() {
    echo "$1" | grep -oE '\bttt_[a-z0-9_]+\(' | tr -d '('
}
declared=$(functions_in "$headers")
versioned=$(awk '/^TTT_[0-9.]+ \{/ { version = $1 }
    /^ +ttt_.*;/ { print substr($1, 1, length($1) - 1) "@@" version }' "$root/lib/libttt.map")
numbers=$(echo "$headers" | grep -vE '^#define TTT_[A-Z0-9_]+ *$' | grep -oE '\bTTT_[A-Z0-9_]+')

same 'ttt.h declares all that the headers do' "$declared" "$(functions_in "$whole")"
same 'the headers and the version script agree' "$declared" "$(echo "$versioned" | cut -d@ -f1)"
same 'the exports are those of the version script' "$versioned" \
    "$(echo "$exports" | awk '$2 != "A" { print $3 }')"
same 'every public number is pinned' "$numbers" \
    "$(sed -nE 's/^(PIN|_Static_assert)\((TTT_[A-Z0-9_]+).*/\2/p' "$root/tests/abi/numbers.c")"
same 'the soname is libttt.so.1' '[libttt.so.1]' "$(echo "$dynamic" | awk '/SONAME/ { print $NF }')"
# Names that start with two underscores are the compiler's own.
same 'every global symbol starts with ttt_' '' \
    "$(echo "$globals" | awk '$3 != "U" && $2 !~ /^(ttt_|__)/ { print $1, $2 }')"
same 'the library needs only libc' '' \
    "$(echo "$dynamic" | awk '/NEEDED/ && $NF !~ /^\[(libc\.|ld-linux)/ { print $NF }')"
same 'every import is allowed' '' \
    "$(echo "$imports" | awk -v allowed="^($allowed_imports)(@|\$)" '$1 == "U" && $2 !~ allowed')"
same 'only alloc.c touches the heap, budget.c the clock, and threads.c threads' '' \
    "$(echo "$globals" | awk '($2 ~ /^(malloc|free)$/ && $1 !~ /base_alloc/) ||
        ($2 ~ /^pthread_/ && $1 !~ /base_threads/) ||
        ($2 ~ /clock_gettime/ && $1 !~ /base_budget/) { print $1, $2 }')"
# .data.rel.ro holds constant pointers, which the loader fills in and then protects.
same 'there is no writable global data' '' \
    "$(echo "$sections" | awk '/\(ex / { object = $1 }
        $1 ~ /^\.[st]?(data|bss)/ && $1 !~ /^\.data\.rel\.ro/ && $2 > 0 { print object, $1 }')"

echo "symbols: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
