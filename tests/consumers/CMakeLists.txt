cmake_minimum_required(VERSION 3.21)
project(consumer C)

# As under MSVC, find_library() is to see no library of MinGW's or Unix's naming.
set(CMAKE_FIND_LIBRARY_PREFIXES "")
set(CMAKE_FIND_LIBRARY_SUFFIXES .lib)

function(expect_no_package)
  find_package(ttt ${ARGN} QUIET)
  if(ttt_FOUND)
    message(FATAL_ERROR "libttt ${ttt_VERSION} was taken for ${ARGN}")
  endif()
endfunction()

foreach(version 0.9 1.99 2.0)
  expect_no_package(${version})
endforeach()
expect_no_package(COMPONENTS nosuch)
find_package(ttt 1.0 REQUIRED OPTIONAL_COMPONENTS nosuch)
# The target now exists, which must not change the answer.
expect_no_package(COMPONENTS nosuch)

add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE ttt::ttt)

# The installed program has with it all that it needs.
set_target_properties(consumer PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS consumer DESTINATION .)
if(NOT ttt_USE_STATIC_LIBS)
  install(IMPORTED_RUNTIME_ARTIFACTS ttt::ttt DESTINATION .)
endif()
