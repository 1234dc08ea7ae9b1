#!/bin/sh
# A Meson project takes the last commit from a git URL, and gets the library and nothing else.
# Meson 1.8 changed how options reach a subproject, so this runs under conda-forge's Meson as well
# as the system's, where there is micromamba to install it.
. .ci/setup.sh
# Check is there so that leaving the suites out is a choice.
need_build_tools check
need_packages git jq binutils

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
cd build-subproject || exit

# expect WHAT FOUND WANTED
expect() {
    echo "$1: $2"
    [ "$2" = "$3" ] || { echo "That should be: $3" >&2 && exit 1; }
}

libttt_needed_by() {
    readelf --dynamic "$1" | grep -o 'libttt\.so[.0-9]*' || true
}

try_subproject() {
    folder=build-$(meson --version)
    build . "$folder" --wrap-mode=forcefallback --prefix=/usr --libdir=lib
    "$folder/consumer"
    "$folder/static-consumer"
    expect 'A plain dependency needs' "$(libttt_needed_by "$folder/consumer")" libttt.so.1
    expect 'A static one needs' "$(libttt_needed_by "$folder/static-consumer")" ''
    expect Targets "$(meson introspect --targets "$folder" | jq -r '[.[].name] | unique | join(" ")')" \
        'consumer static-consumer ttt'
    expect Optimisation "$(grep -o ' -O\w*' "$folder/compile_commands.json" | sort -u | xargs)" -Os
    meson install -C "$folder" --quiet --destdir staged
    expect Installed "$(cd "$folder/staged/usr" && echo *)" 'include lib'
}

try_subproject
if command -v micromamba >/dev/null; then
    need_conda_packages newer 'meson>=1.8.5'
    PATH=$PWD/newer/bin:$PATH
    try_subproject
else
    echo "There is no micromamba, so a newer Meson was not tried."
fi
