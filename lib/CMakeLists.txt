# Gives a CMake project the target ttt::ttt, through add_subdirectory() or FetchContent. It builds the
# library alone, and installs nothing. Meson is the project's own build.
cmake_minimum_required(VERSION 3.18...3.25)
project(libttt LANGUAGES C)

include(CheckCCompilerFlag)
include(CheckLinkerFlag)

get_filename_component(public_includes ../include ABSOLUTE)

# TTT_VERSION is major * 10000 + minor * 100 + patch.
file(STRINGS "${public_includes}/ttt/base.h" version_line REGEX "^#define TTT_VERSION ")
string(REGEX MATCH "[0-9]+" version_number "${version_line}")
math(EXPR major "${version_number} / 10000")
math(EXPR minor "${version_number} / 100 % 100")
math(EXPR patch "${version_number} % 100")

# Every C file here is part of the library, except CMake's own in a build folder.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
list(FILTER sources EXCLUDE REGEX "CMakeFiles/")

set(kind STATIC)
if(BUILD_SHARED_LIBS AND NOT ttt_USE_STATIC_LIBS)
  set(kind SHARED)
endif()

# The name `ttt` is left free, as a game may well want it.
add_library(libttt ${kind} ${sources})
add_library(ttt::ttt ALIAS libttt)
target_include_directories(libttt PUBLIC "$<BUILD_INTERFACE:${public_includes}>" PRIVATE .)
set_target_properties(libttt PROPERTIES
  OUTPUT_NAME ttt
  RUNTIME_OUTPUT_NAME ttt-${major}
  VERSION ${major}.${minor}.${patch}
  SOVERSION ${major}
  C_STANDARD 11
  C_STANDARD_REQUIRED ON
  C_EXTENSIONS OFF
  C_VISIBILITY_PRESET hidden
)

# The static library may go into a shared one, such as a game engine's plug-in.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries AND NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  set_target_properties(libttt PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# On Windows this define brings dllexport, which would pass from a static library to every program
# that links it.
if(kind STREQUAL "SHARED" OR NOT WIN32)
  target_compile_definitions(libttt PRIVATE TTT_BUILDING)
endif()

# meson.build gives the reasons for these.
set(flags -ffp-contract=off -ffunction-sections -fdata-sections -fno-semantic-interposition)
if(MSVC)
  set(flags /experimental:c11atomics)
endif()
foreach(flag IN LISTS flags)
  string(MAKE_C_IDENTIFIER "ttt_takes${flag}" is_taken)
  check_c_compiler_flag(${flag} ${is_taken})
  if(${is_taken})
    target_compile_options(libttt PRIVATE ${flag})
  endif()
endforeach()

if(kind STREQUAL "SHARED" AND NOT WIN32 AND NOT APPLE)
  set(script_flag "-Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}")
  # The trial has a script of its own, since LLD refuses one whose symbols are missing.
  check_linker_flag(C "${script_flag}/trial.map" ttt_takes_version_script)
  if(ttt_takes_version_script)
    target_link_options(libttt PRIVATE "${script_flag}/libttt.map")
    set_target_properties(libttt PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/libttt.map")
  else()
    message(WARNING "The linker takes no version script, so libttt will have no symbol versions.")
  endif()
endif()

find_package(Threads QUIET)
if(Threads_FOUND)
  target_link_libraries(libttt PRIVATE Threads::Threads)
endif()
