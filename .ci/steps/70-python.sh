#!/bin/sh
# All Python passes Black, flake8 and mypy, and the module's tests run every line of it against an
# installed copy. They train the AlphaZero example too.
# To mend its format: black examples/python
. .ci/setup.sh
need_packages black flake8 mypy python3-numpy python3-pytest python3-coverage binutils \
    python3-cloudpickle python3-typing-extensions python3-distributed python3-matplotlib \
    python3-tqdm libopenblas0-pthread
use_installed_copy

# Debian lacks Gymnasium. It is pure Python, so it runs on Debian's NumPy.
gymnasium=$PWD/build-gymnasium/lib/python3.11/site-packages
if [ ! -d "$gymnasium/gymnasium" ]; then
    if ! command -v micromamba >/dev/null 2>&1; then
        echo "Please install micromamba, which fetches Gymnasium, and run this again." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$PWD/build-gymnasium" --no-deps \
        --override-channels --channel conda-forge 'gymnasium=1.2.3=*py311*'
fi
export PYTHONPATH="$gymnasium" OPENBLAS_NUM_THREADS=1

# Another python3 on the PATH would not see Debian's packages.
python=/usr/bin/python3
cd examples/python || exit
elsewhere='../../lib/amalgamate.py ../../tests/consumers/package.py ../../tests/two_files/joins.py'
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
