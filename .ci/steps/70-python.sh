#!/bin/sh
# All Python passes Black, flake8 and mypy, and the module's tests run every line of it against an
# installed copy. They train the AlphaZero example too.
# To mend its format: black examples/python
. .ci/setup.sh
. .ci/python.sh
need_packages black flake8 mypy python3-coverage
use_installed_copy

cd examples/python || exit
elsewhere='../../lib/amalgamate.py ../../tests/consumers/package.py ../../tests/two_files/joins.py
    ../web/serve.py'
# shellcheck disable=SC2086 # a list of paths
{
    $python -m black --config pyproject.toml --check --diff --quiet . $elsewhere
    $python -m flake8 . $elsewhere
    $python -m mypy
    $python -m mypy $elsewhere
}
$python -m coverage run -m pytest --quiet
$python -m coverage report
$python selfplay.py
$python benchmark.py
