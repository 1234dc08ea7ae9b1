# shellcheck shell=sh
# Sourced by the steps that run the Python module's tests, after setup.sh.

# Another python3 on the PATH would not see Debian's packages.
# shellcheck disable=SC2034 # the steps use it
python=/usr/bin/python3

need_packages python3-numpy python3-pytest binutils python3-cloudpickle python3-typing-extensions \
    python3-distributed python3-matplotlib python3-tqdm libopenblas0-pthread

# Debian lacks Gymnasium. It is pure Python, so it runs on Debian's NumPy.
need_conda_packages build-gymnasium --no-deps 'gymnasium=1.2.3=*py311*'
gymnasium=$PWD/build-gymnasium/lib/python3.11/site-packages
# Another step may be copying the module's folder, so Python is to leave nothing in it.
export PYTHONPATH="$gymnasium" PYTHONDONTWRITEBYTECODE=1 OPENBLAS_NUM_THREADS=1
