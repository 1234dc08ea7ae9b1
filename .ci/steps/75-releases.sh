#!/bin/sh
# What was built, saved or written against each release in .ci/releases.txt works today. Its files
# come from its own commit, so no edit of today's tests can hide a break.
# CHECKS='saves first_program' runs only those.
. .ci/setup.sh
. .ci/python.sh
need_build_tools check
need_packages git rustc cargo ruby

# unpack FOLDER: puts the release's files there.
unpack() {
    mkdir -p "$1"
    git archive --output "$1.tar" "$commit"
    tar -xf "$1.tar" -C "$1"
}

# built_then SOURCE: compiles $old/program against the release. It is not told where that library
# is, so it runs on today's, unless as_then runs it.
built_then() {
    build "$old" "$old/build" --buildtype=plain -Ddefault_library=shared -Dexamples=disabled \
        -Dtests=disabled
    cc -I"$old/include" "$1" -L"$old/build/lib" -lttt -o "$old/program"
}
as_then() {
    LD_LIBRARY_PATH=$old/build/lib "$@"
}

# python_tests FOLDER [OPTION...]: test_interface.py holds a module to the headers of its own
# release, and test_packaging.py to its version.
python_tests() (
    cd "$1/examples/python" || exit
    shift
    $python -m pytest --quiet --ignore tests/test_interface.py --ignore tests/test_packaging.py "$@"
)

# The release's programs, on today's library.

check_interface() {
    tests/abi/dump.sh --since "$old/tests/abi/libttt.abi"
    cc -fsyntax-only -Iinclude "$old/tests/abi/numbers.c"
    # New nodes go at the end, and one that has been released never changes.
    head -n "$(wc -l <"$old/lib/libttt.map")" lib/libttt.map | diff "$old/lib/libttt.map" -
}

check_first_program() {
    built_then "$old/examples/basics/first.c"
    as_then "$old/program" >"$old/then.txt"
    "$old/program" >"$old/now.txt"
    diff "$old/then.txt" "$old/now.txt"
    cat "$old/now.txt"
}

check_saves() {
    built_then tests/abi/saves.c
    as_then "$old/program" play >"$old/then.txt"
    for file in "$old"/tests/text/saves/*; do
        as_then "$old/program" load <"$file" >>"$old/then.txt"
    done
    "$old/program" load <"$old/then.txt" >"$old/now.txt"
    cmp "$old/then.txt" "$old/now.txt"
    count=$(grep -c ^ttt "$old/now.txt")
    echo "All $count saves load whole."
}

check_python_module() {
    python_tests "$old"
}

# The release's tests, on today's programs and bindings. A binding takes the place of the release's
# own in a second copy, $mixed.

check_programs() (
    build . build-tests -Dtests=enabled
    export TTT_PLAY="$PWD/build-tests/examples/ttt-play" TTT_SOLVE="$PWD/build-tests/examples/ttt-solve"
    cd "$old" || exit
    for suite in tests/play/*.c tests/solve/*.c; do
        # shellcheck disable=SC2046 # a list of flags
        cc -Itests/support "$suite" tests/support/*.c -o suite $(pkg-config --cflags --libs libttt check)
        ./suite
    done
)

check_python() {
    rm -r "$mixed/examples/python/ttt"
    cp -R examples/python/ttt "$mixed/examples/python"
    # This one lists every notation.
    python_tests "$mixed" --deselect tests/test_game.py::test_text_round_trips
}

check_rust() (
    rm -r "$mixed/examples/rust/src"
    cp -R examples/rust/src examples/rust/build* examples/rust/Cargo.* "$mixed/examples/rust"
    cp -R include "$mixed"
    cd "$mixed/examples/rust" || exit
    PATH=/usr/bin:$PATH CARGO_HOME=$mixed/cargo-home cargo test --quiet --offline --all-targets
)

check_ruby() (
    cp examples/ruby/ttt.rb examples/ruby/play.rb "$mixed/examples/ruby"
    cd "$mixed/examples/ruby" || exit
    PATH=/usr/bin:$PATH ruby ttt_test.rb
)

releases=$(grep '^[^#]' .ci/releases.txt)
rm -rf build-releases
echo "$releases" | while read -r version commit; do
    if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
        echo "Release $version is commit $commit, which is not here. This step needs a clone with" \
            "its history, not an archive. In a shallow clone, run: git fetch --unshallow" >&2
        exit 1
    fi
    use_installed_copy
    old=$PWD/build-releases/$version mixed=$PWD/build-releases/$version-mixed
    unpack "$old"
    unpack "$mixed"
    for check in ${CHECKS:-interface first_program saves python_module programs python rust ruby}; do
        echo "--- $version: $check"
        "check_$check" </dev/null
    done
done
