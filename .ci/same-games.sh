# shellcheck shell=sh
# Sourced by the steps that hold another target to this machine's moves.
. .ci/setup.sh

# same_games CROSS_FILE COMPILER RUNNER...: builds the library and games.c for a target, in
# build-<the cross file's name>, and requires that they print what they do here.
# shellcheck disable=SC2046,SC2086 # compilers and flags are lists of words
same_games() {
    cross_file=$1 compiler=$2 folder=build-$(basename "$1" .ini)
    shift 2
    use_installed_copy
    cc -std=c11 -O1 $strict_warnings tests/cross/games.c -o build-installed/games \
        $(pkg-config --cflags --libs libttt)
    build-installed/games >build-installed/games.txt

    build . "$folder" --cross-file "$cross_file" -Dtests=disabled -Dc_args="$strict_warnings" \
        -Dexamples="${examples:-disabled}"
    $compiler -std=c11 -O1 -Iinclude tests/cross/games.c -L"$folder/lib" -lttt -o "$folder/games.exe"
    "$@" "$folder/games.exe" >"$folder/games.txt"
    diff --strip-trailing-cr build-installed/games.txt "$folder/games.txt"
    echo "All $(grep -c outcome "$folder/games.txt") games are the same."
}
