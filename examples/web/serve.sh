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
need_build_tools
command -v python3 >/dev/null 2>&1 || install_packages python3
# Looks for a working toolchain, wherever it came from.
mkdir -p build-web
if ! command -v llvm-ar >/dev/null 2>&1 ||
    ! echo 'int main(void) {}' | clang --target=wasm32-wasi -x c -o build-web/probe - 2>/dev/null; then
    install_packages clang lld llvm wasi-libc libclang-rt-dev-wasm32
fi

build . build-web --cross-file examples/web/wasm32-wasi.ini -Dexamples=disabled -Dtests=disabled \
    --prefix "$PWD/build-web/prefix" --libdir lib
meson install --quiet -C build-web >&2

rm -rf build-web/site
cp -R examples/web/site build-web/site
# A reactor has no main(). It exports the whole interface, and a heap for the caller's buffers.
clang --target=wasm32-wasi -mexec-model=reactor -o build-web/site/ttt.wasm \
    -Wl,--whole-archive build-web/prefix/lib/libttt.a -Wl,--no-whole-archive \
    -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all \
    -Wl,--stack-first,-z,stack-size=131072

if ! python3 -c "import socket; socket.create_server(('127.0.0.1', int('$port')))" 2>/dev/null; then
    echo "Port $port is not available. Give another, or 0 for any free one." >&2
    exit 1
fi
exec python3 -u -m http.server --bind 127.0.0.1 --directory build-web/site "$port"
