# shellcheck shell=sh
# Sourced by the steps that run the Python module's tests, after setup.sh.

# Another python3 on the PATH would not see Debian's packages.
# shellcheck disable=SC2034 # the steps use it
python=/usr/bin/python3

need_packages python3-numpy python3-pytest binutils python3-cloudpickle python3-typing-extensions \
    python3-distributed python3-matplotlib python3-tqdm libopenblas0-pthread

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
