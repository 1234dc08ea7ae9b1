cmake_minimum_required(VERSION 3.18)
project(play CXX)

# This takes an installed libttt if there is one, and otherwise builds the checkout's.
find_package(ttt 1.1 QUIET)
if(NOT ttt_FOUND)
  add_subdirectory(../../lib libttt)
endif()
find_package(Threads REQUIRED)

add_executable(play play.cpp)
target_compile_features(play PRIVATE cxx_std_17)
target_link_libraries(play PRIVATE ttt::ttt Threads::Threads)
