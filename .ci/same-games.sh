# shellcheck shell=sh
# Sourced by the steps that hold another build of the library to this machine's moves.
. .ci/setup.sh

native_games=$PWD/build-installed/games.txt

# shellcheck disable=SC2046,SC2086 # lists of flags
play_native_games() {
    use_installed_copy
    cc -std=c11 -O1 $strict_warnings tests/cross/games.c -o build-installed/games \
        $(pkg-config --cflags --libs libttt)
    build-installed/games >"$native_games"
}
once play_native_games

# plays_the_same COMMAND...: it runs a build of games.c, which must print what this machine's does.
plays_the_same() {
    played=$(mktemp -p "$TTT_CI_RUN")
    "$@" >"$played"
    diff --strip-trailing-cr "$native_games" "$played"
    echo "All $(grep -c outcome "$played") games are the same."
}

# same_games CROSS_FILE COMPILER RUNNER...: builds the library and games.c for a target, in
# build-<the cross file's name>, and requires that they print what they do here.
# shellcheck disable=SC2086 # a compiler is a list of words
same_games() {
    cross_file=$1 compiler=$2 folder=build-$(basename "$1" .ini)
    shift 2
    build . "$folder" --cross-file "$cross_file" -Dtests=disabled -Dc_args="$strict_warnings" \
        -Dexamples="${examples:-disabled}"
    $compiler -std=c11 -O1 -Iinclude tests/cross/games.c -L"$folder/lib" -lttt -o "$folder/games.exe"
    plays_the_same "$@" "$folder/games.exe"
}
