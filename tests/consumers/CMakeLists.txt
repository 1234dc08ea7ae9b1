cmake_minimum_required(VERSION 3.19)
project(consumer C)

foreach(version 0.9 1.99 2.0)
  find_package(ttt ${version} QUIET)
  if(ttt_FOUND)
    message(FATAL_ERROR "libttt ${ttt_VERSION} was taken for ${version}")
  endif()
endforeach()

find_package(ttt 1.0 REQUIRED)
add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE ttt::ttt)
