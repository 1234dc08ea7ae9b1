# An outside project that builds libttt from the git repository at URL, or else from the checkout in
# the folder CHECKOUT.
cmake_minimum_required(VERSION 3.18)
project(from_source C)

# The library must compile as C11 all the same.
set(CMAKE_C_STANDARD 99)

if(URL)
  include(FetchContent)
  FetchContent_Declare(ttt GIT_REPOSITORY "${URL}" GIT_TAG "${COMMIT}" SOURCE_SUBDIR lib)
  FetchContent_MakeAvailable(ttt)
else()
  add_subdirectory("${CHECKOUT}/lib" libttt)
endif()

# A game may take the library's short name for itself.
add_executable(ttt ../../cross/games.c)
target_link_libraries(ttt PRIVATE ttt::ttt)

# Either kind of libttt can go into a shared library.
add_library(plugin SHARED ../consumer.c)
target_link_libraries(plugin PRIVATE ttt::ttt)
