#!/bin/sh
# A Meson project takes the last commit from a git URL, and gets the library and nothing else.
. .ci/setup.sh
# Check is there so that leaving the suites out is a choice.
need_build_tools check
need_packages git jq

rm -rf build-subproject
mkdir -p build-subproject/subprojects
cp tests/consumers/consumer.c tests/consumers/meson.build build-subproject
cat >build-subproject/subprojects/libttt.wrap <<END
[wrap-git]
url = file://$PWD
revision = $(git rev-parse HEAD)

[provide]
dependency_names = libttt
END

build build-subproject build-subproject/build --wrap-mode=forcefallback
build-subproject/build/consumer
targets=$(meson introspect --targets build-subproject/build | jq -r '[.[].name] | unique | join(" ")')
echo "Targets: $targets"
[ "$targets" = 'consumer ttt' ]
