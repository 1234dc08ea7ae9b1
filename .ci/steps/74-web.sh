#!/bin/sh
# The web page passes Prettier, ESLint and tsc, and plays in headless Chromium and Firefox.
# To mend its format: npm run format, in examples/web
. .ci/setup.sh
need_packages chromium firefox-esr
command -v npm >/dev/null 2>&1 || need_packages nodejs npm
in_turn wasm examples/js/build.sh

cd examples/web || exit
npm ci --ignore-scripts --no-audit --no-fund
npm run lint
npm test
