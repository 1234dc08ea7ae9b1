#!/bin/sh
# Builds the web page into build-web/site, and serves it to this machine alone.
# Usage: examples/web/serve.sh [PORT]    (8000 by default; 0 takes any free port)
set -eu
port=${1:-8000}
if [ $# -gt 1 ] || ! [ "$port" -ge 0 ] 2>/dev/null || [ "$port" -gt 65535 ]; then
    echo "Usage: $0 [PORT], with a port from 0 to 65535" >&2
    exit 2
fi

cd "$(dirname -- "$0")/../.."
. examples/setup.sh
command -v python3 >/dev/null 2>&1 || install_packages python3
examples/js/build.sh

rm -rf build-web/site
mkdir -p build-web
cp -R examples/web/site build-web/site
cp -R examples/js/ttt build-web/site/ttt

exec python3 examples/web/serve.py build-web/site "$port"
