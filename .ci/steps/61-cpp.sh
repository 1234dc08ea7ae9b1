#!/bin/sh
# The C++ example passes clang-tidy, and plays under g++ and clang++. The sanitizers see that it
# frees its handles.
. .ci/setup.sh
need_packages cmake g++ clang clang-tidy-14 libclang-rt-14-dev
use_installed_copy

flags='-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Werror'

# plays_with COMPILER OPTION...
plays_with() {
    folder=build-cpp/$1 compiler=$1
    shift
    CXX=$compiler CXXFLAGS="$flags -fsanitize=address,undefined -fno-sanitize-recover=all" \
        cmake -S examples/cpp -B "$folder" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
    cmake --build "$folder"
    tests/consumers/example_game.sh "$folder/play"
}

plays_with clang++ -DCMAKE_PREFIX_PATH="$installed"
plays_with g++ -DCMAKE_DISABLE_FIND_PACKAGE_ttt=ON
clang-tidy-14 --quiet -p build-cpp/clang++ --header-filter='examples/cpp/' examples/cpp/play.cpp
