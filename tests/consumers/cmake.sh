# shellcheck shell=sh
# Sourced by CI's steps, with the top of the checkout as the current directory.

# bundle_with_cmake shared|static PREFIX FOLDER [OPTION...]: builds the consumer in FOLDER against
# that kind of libttt in PREFIX, and installs it with all that it needs in FOLDER/shared or static.
bundle_with_cmake() {
    bundle_kind=$1 bundle_prefix=$2 bundle_folder=$3
    shift 3
    cmake -S tests/consumers -B "$bundle_folder" -G Ninja -DCMAKE_PREFIX_PATH="$bundle_prefix" \
        -Dttt_USE_STATIC_LIBS="$([ "$bundle_kind" = static ] && echo ON)" "$@"
    cmake --build "$bundle_folder"
    cmake --install "$bundle_folder" --prefix "$PWD/$bundle_folder/$bundle_kind"
}
