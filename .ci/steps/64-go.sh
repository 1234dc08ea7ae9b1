#!/bin/sh
# The Go example passes gofmt and go vet, and plays under the strictest check of cgo's pointers.
# To mend its format: gofmt -w examples/go
. .ci/setup.sh
need_packages golang-go
use_installed_copy
export PATH="/usr/bin:$PATH" GOCACHE="$PWD/build-go/cache"

gofmt -d examples/go 2>&1 | diff /dev/null -
(cd examples/go && go vet ./... && go build -buildvcs=false -o ../../build-go/play)
GODEBUG=cgocheck=2 tests/consumers/example_game.sh build-go/play
