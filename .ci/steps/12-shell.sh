#!/bin/sh
# Every shell script passes shellcheck, and is as shfmt leaves it. To mend one: shfmt -w FILE
. .ci/setup.sh
need_packages shellcheck shfmt

# A script is known by its name or by its first line.
scripts=$(project_files '\.sh$|(^|/)[^./]+$' | xargs -r awk \
    'FNR == 1 && (FILENAME ~ /\.sh$/ || /^#!.*[\/ ](ba)?sh/) { print FILENAME }')
echo "$scripts" | xargs -r shellcheck --external-sources
echo "$scripts" | xargs -r shfmt --diff
