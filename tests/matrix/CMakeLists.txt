# A game's build in miniature: it sets its own flags and takes Skua in as a subdirectory.
cmake_minimum_required(VERSION 3.21)
project(skua_matrix LANGUAGES C CXX)
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")

add_subdirectory(${root} skua)
skua_unity_by_folder(skua)

file(GLOB workloads CONFIGURE_DEPENDS ${root}/tests/determinism/*.cpp)
list(FILTER workloads EXCLUDE REGEX "/main.cpp$")
add_library(workloads OBJECT ${workloads})
skua_target(workloads)
skua_unity_by_folder(workloads)
# The workload only feeds the library, and is quicker to build than to optimise.
if(NOT MINGW)
  skua_quick_to_build(workloads)
endif()
target_include_directories(workloads PUBLIC ${root})
target_link_libraries(workloads PUBLIC skua::skua)

add_executable(skua_hash game.cpp ${root}/tests/determinism/main.cpp)
target_link_libraries(skua_hash PRIVATE workloads)

if(SKUA_THREADS)
  include(${root}/tests/calls/calls.cmake)
  add_executable(skua_threads threads.cpp ${root}/tests/support/allocations.cpp)
  # The sanitizer's runtime has its own operator new.
  target_compile_definitions(skua_threads PRIVATE SKUA_SANITIZE)
  target_link_libraries(skua_threads PRIVATE workloads test_calls -pthread)
endif()
