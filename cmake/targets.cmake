# What every target of the project shares.

# The C++ sources below each folder given.
function(skua_sources result)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Arithmetic exactly as written. These follow a parent project's flags, so they undo its -ffast-math.
function(skua_exact_arithmetic target)
  if(MSVC)
    # /fp:precise still allows fused multiply-add in clang-cl, and in MSVC before Visual Studio 2022.
    target_compile_options(${target} PRIVATE /fp:precise
      "$<IF:$<CXX_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/FI${skua_SOURCE_DIR}/src/math/no_contraction.h>")
  else()
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
  endif()
  # Unoptimised code calls MinGW's sqrt, which rounds twice; optimised code uses the processor's own.
  if(MINGW)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-O2>)
  endif()
  # GCC 12's auto-vectoriser fuses multiply and add despite -ffp-contract=off.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize -fno-tree-slp-vectorize>)
endfunction()

# One translation unit a folder, and one for each of sim, io and tools: heavy headers are parsed once, by
# the compiler and the linter alike.
function(skua_unity_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    if(NOT folder STREQUAL "io/documents")
      string(REGEX REPLACE "^(sim|io|tools)/.*" "\\1" folder "${folder}")
    endif()
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(skua_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  skua_exact_arithmetic(${target})
  if(SKUA_DEVELOPER)
    skua_unity_by_folder(${target})
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Werror
                                             -Wno-missing-field-initializers)
  endif()
endfunction()

# Code whose run time matters little and whose build time does: tests and the reading of arguments.
function(skua_quick_to_build target)
  target_compile_options(${target} PRIVATE -O0)
endfunction()

if(SKUA_SANITIZE)
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(SKUA_SANITIZE)
  add_link_options(-fsanitize=address,undefined)
endif()
