#!/bin/sh
# Every C and C++ file is as clang-format leaves it. To mend one: clang-format-14 -i FILE
. .ci/setup.sh
need_packages clang-format-14

project_files '\.(c|h|cpp|hpp)$' | xargs -r clang-format-14 --dry-run --Werror
