#!/bin/sh
# pip installs the Python package in each way, with no index and no installed libttt, and it plays.
. .ci/outside.sh
need_build_tools
need_packages python3-venv python3-build twine
use_installed_copy
system_library=$(realpath "$installed/lib/libttt.so.1")
go_outside
unset LD_LIBRARY_PATH PKG_CONFIG_PATH PYTHONPATH TTT_LIBRARY
export PIP_NO_INDEX=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

# plays_with LIBRARY [VARIABLE=VALUE...]: the package works, and that is the library that it loads.
plays_with() {
    wanted=$1
    shift
    loaded=$(env "$@" venv/bin/python libttt/tests/consumers/package.py)
    echo "Played with $loaded"
    [ "$loaded" = "$wanted" ]
}

/usr/bin/python3 -m venv venv
site=$(venv/bin/python -c 'import sysconfig; print(sysconfig.get_path("platlib"))')
own_library=$site/ttt/libttt.so.1

# This makes the source archive, and the wheel from that.
/usr/bin/python3 -m build --outdir dist libttt/examples/python
/usr/bin/twine check --strict dist/*
CC=false venv/bin/pip install --quiet dist/*.whl
plays_with "$own_library" LD_LIBRARY_PATH="$installed/lib"
plays_with "$own_library" PYTHONPATH=libttt/examples/python
plays_with "$system_library" TTT_LIBRARY="$system_library"
[ "$(nm --dynamic --defined-only --just-symbols "$own_library" | sort)" = \
    "$(grep -o 'ttt_\w*' libttt/lib/libttt.map | sort)" ]

# The other ways differ only in how the sources arrive, so they need not wait for the optimiser.
export CFLAGS=-O0
for source in dist/*.tar.gz ./libttt/examples/python \
    "git+file://$outside/libttt#subdirectory=examples/python"; do
    venv/bin/pip uninstall --quiet --yes ttt
    [ ! -e "$own_library" ]
    venv/bin/pip install --quiet "$source"
    plays_with "$own_library"
done

venv/bin/pip uninstall --quiet --yes ttt
plays_with "$system_library" PYTHONPATH=libttt/examples/python LD_LIBRARY_PATH="$installed/lib"

venv/bin/pip install --quiet --editable libttt/examples/python
plays_with "$outside/libttt/examples/python/ttt/libttt.so.1"

# Building left nothing in the checkout that git would offer to commit.
git -C libttt status --porcelain | diff /dev/null -
