#!/bin/sh
# The npm package passes Prettier, ESLint, tsc and its tests. Its tarball is installed outside the
# checkout, and used from Node, Chromium, their workers and TypeScript.
# To mend its format: npm run format, in examples/js
. .ci/setup.sh
need_packages chromium
command -v npm >/dev/null 2>&1 || need_packages nodejs npm
# Only to compare seeded games with.
use_installed_copy
in_turn wasm examples/js/build.sh

cd examples/js || exit
npm ci --ignore-scripts --no-audit --no-fund
npm run lint
npm test
