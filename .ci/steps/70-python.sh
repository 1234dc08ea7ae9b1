#!/bin/sh
# The Python module passes Black, flake8 and mypy, and its tests run every line of it against an
# installed copy. To mend its format: black examples/python
. .ci/setup.sh
need_packages black flake8 mypy python3-numpy python3-pytest python3-coverage binutils
use_installed_copy

# Another python3 on the PATH would not see Debian's packages.
python=/usr/bin/python3
cd examples/python || exit
$python -m black --check --diff --quiet .
$python -m flake8
$python -m mypy
$python -m coverage run -m pytest --quiet
$python -m coverage report
$python selfplay.py
$python benchmark.py
