#!/bin/sh
# What the manual of each release in .ci/releases.txt promised holds today, and what its users stored
# opens. Its files come from its own commit, so no edit of today's tests can hide a break. An old test
# that pins anything else goes in .ci/releases-left-out.txt, with the reason.
# RELEASES=1.1.0 CHECKS='saves first_program' runs only those.
. .ci/setup.sh
. .ci/python.sh
need_build_tools check
need_packages git rustc cargo ruby
command -v node >/dev/null 2>&1 || need_packages nodejs

# leave_out FILE TEST: disables a test, or deletes the file for *. It fails if there is no such test.
leave_out() {
    if [ "$2" = '*' ]; then
        rm "$1"
        return
    fi
    case $1 in
    *.py | *.rb) edit="s/def $2\\b/def left_out_$2/" ;;
    *.rs) edit="s/\\bfn $2(/#[ignore] &/" ;;
    *.js) edit="s/\\btest(\"$2\"/test.skip(\"$2\"/" ;;
    *) edit="s/tcase_add_[a-z_]*([a-z]*,\\s*$2[,)]/if (0) &/" ;;
    esac
    sed -z "$edit" "$1" >"$1.edited"
    if cmp -s "$1" "$1.edited"; then
        echo "$1 has no test named $2." >&2
        return 1
    fi
    mv "$1.edited" "$1"
}

# unpack FOLDER: puts the release's files there, without the tests that are left out.
unpack() {
    mkdir -p "$1"
    git archive --output "$1.tar" "$commit"
    tar -xf "$1.tar" -C "$1"
    sed -n "s/ *| */|/g; s/^$version|//p" .ci/releases-left-out.txt |
        while IFS='|' read -r file name reason; do
            leave_out "$1/$file" "$name" || exit
            : "${reason:?give the reason for leaving out $name}"
        done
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

# same_then_and_now ARGUMENT INPUT: $old/program prints the same on both libraries.
same_then_and_now() {
    as_then "$old/program" "$1" <"$2" >"$old/then.txt"
    "$old/program" "$1" <"$2" >"$old/now.txt"
    cmp "$old/then.txt" "$old/now.txt"
}

python_tests() (
    cd "$1/examples/python" || exit
    $python -m pytest --quiet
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

# Hashes and other programs' files came with 1.1.
check_exports() {
    [ "$version" != 1.0.0 ] || return 0
    built_then tests/abi/saves.c
    as_then "$old/program" play >"$old/saves.txt"
    built_then tests/abi/exports.c
    as_then "$old/program" export <"$old/saves.txt" >"$old/exports.txt"
    same_then_and_now hash "$old/saves.txt"
    same_then_and_now import "$old/exports.txt"
    # shellcheck disable=SC2046 # a list of flags
    cc -DAS_RECORDS tests/abi/exports.c -o "$old/program" $(pkg-config --cflags --libs libttt)
    "$old/program" import <"$old/exports.txt" | cmp "$old/then.txt" -
    count=$(grep -c ^ttt "$old/now.txt")
    echo "Every hash is the same, and all $count exported files open whole."
}

check_python_module() {
    python_tests "$old"
}

# The release's tests, on today's programs and bindings. A binding takes the place of the release's
# own in a second copy, $mixed.

check_programs() (
    build . build-tests -Dtests=enabled
    export TTT_PLAY="$PWD/build-tests/examples/ttt-play" TTT_SOLVE="$PWD/build-tests/examples/ttt-solve"
    export PBRAIN="$PWD/build-tests/examples/pbrain-ttt"
    cd "$old" || exit
    # The other suite of pbrain-ttt is compiled together with that release's own sources.
    for suite in tests/play/*.c tests/solve/*.c tests/pbrain/process.c; do
        [ -f "$suite" ] || continue
        # shellcheck disable=SC2046 # a list of flags
        cc -Itests/support "$suite" tests/support/*.c -o suite $(pkg-config --cflags --libs libttt check)
        ./suite
    done
)

check_python() {
    rm -r "$mixed/examples/python/ttt"
    cp -R examples/python/ttt "$mixed/examples/python"
    python_tests "$mixed"
}

check_rust() (
    rm -r "$mixed/examples/rust/src"
    cp -R examples/rust/src examples/rust/build* examples/rust/Cargo.* "$mixed/examples/rust"
    cp -R include "$mixed"
    cd "$mixed/examples/rust" || exit
    PATH=/usr/bin:$PATH CARGO_HOME=$mixed/cargo-home cargo test --quiet --offline --all-targets
)

check_javascript() (
    [ -d "$mixed/examples/js" ] || return 0
    sh examples/js/build.sh
    rm -r "$mixed/examples/js/ttt"
    cp -R examples/js/ttt "$mixed/examples/js"
    cd "$mixed/examples/js" || exit
    node --test --test-reporter=dot tests/*.test.js
)

check_ruby() (
    cp examples/ruby/ttt.rb examples/ruby/play.rb "$mixed/examples/ruby"
    cd "$mixed/examples/ruby" || exit
    PATH=/usr/bin:$PATH ruby ttt_test.rb
)

checks='interface first_program saves exports python_module programs python rust javascript ruby'
releases=$(grep "^${RELEASES:-[^#]}" .ci/releases.txt)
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
    for check in ${CHECKS:-$checks}; do
        echo "--- $version: $check"
        "check_$check" </dev/null
    done
done
