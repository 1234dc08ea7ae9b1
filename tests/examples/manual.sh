#!/bin/sh
# Compiles each C block of the README and the docs: manual.sh SOURCE LIBRARY COMPILER...
# A block with a main() is run too, and must print the `output` block that follows it, if one does.
set -eu
root=$1 library=$(cd "$(dirname "$2")" && pwd)/$(basename "$2")
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

awk -v work="$work" '
    /^```/ && target { close(target); target = ""; next }
    target { print > target }
    /^```c$/ { page = FILENAME; sub(/.*\//, "", page); block = work "/" page "-" FNR; target = block ".c" }
    /^```output$/ { target = block ".wanted" }
' "$root/README.md" "$root"/docs/*.md

for source in "$work"/*.c; do
    block=${source%.c}
    basename "$block"
    "$@" -std=c11 -Wall -Wextra -Werror -I"$root/include" -c "$source" -o "$block.o"
    if grep -q '^int main' "$source"; then
        "$@" "$block.o" "$library" -Wl,-rpath,"$(dirname "$library")" -o "$block"
        "$block" >"$block.printed"
        [ ! -f "$block.wanted" ] || diff -u "$block.wanted" "$block.printed"
    fi
done

# The README shows the first example as it is.
set -- "$work"/README.md-*.c
diff -u "$root/examples/basics/first.c" "$1"
