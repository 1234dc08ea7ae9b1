#!/bin/sh
# Holds a manual page to its program: manual_page.sh PROGRAM PAGE
# Both name the same flags with the same values, and the same version. A flag's entry in the page has
# each number that --help gives for it, and each choice that the program takes.
set -eu
program=$1 page=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Both become a line for each flag: its name and value, a tab, and what is said of it.
"$program" --help | sed 's/^  \(--[a-z]*\), /  \1\
  /' | awk '
    /^  --/ {
        flag = $1 ($2 ~ /^[A-Z][A-Z]*$/ && index($0, $1 " " $2) ? " " $2 : "")
        printf "\n%s\t%s", flag, substr($0, length(flag) + 3)
    }
    /^   / { printf "%s", $0 }
    END { print "" }
' | grep . >"$work/help"
sed 's/\\-/-/g; s/"//g; s/^\.[BIR][BIR]* //' "$page" | awk '
    /^\.S[HS]/ { in_entry = 0; if ($1 == ".SH") in_options = $2 == "OPTIONS" }
    in_options && /^\.TP/ { getline; $1 = $1; printf "\n%s\t", $0; in_entry = 1; next }
    in_entry { printf " %s", $0 }
    END { print "" }
' | grep . >"$work/page"

for text in help page; do
    cut -f 1 "$work/$text" | sort >"$work/$text-flags"
done
diff -u "$work/help-flags" "$work/page-flags"

while IFS=$(printf '\t') read -r flag brief; do
    choices=$("$program" "${flag%% *}=?" 2>&1 </dev/null |
        sed -n "/whole number/d; s/.* takes \(.*\) or \(.*\), not '?'$/\1 \2/p" | tr -d ,)
    entry=$(awk -F '\t' -v flag="$flag" '$1 == flag { print $2 }' "$work/page")
    for word in $choices $(echo "$brief" | tr -cs '[:alnum:]' '\n' | grep '[0-9]'); do
        if ! echo "$entry" | grep -qw -e "$word"; then
            echo "The page's entry for $flag lacks '$word'." >&2
            exit 1
        fi
    done
done <"$work/help"

version=$("$program" --version)
grep "^\.TH .*\"libttt ${version#* }\"" "$page"
