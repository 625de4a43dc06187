find_package(GTest REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
include(judges.cmake)

# One program a folder, named test_<folder>.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE topics)
list(REMOVE_DUPLICATES topics)

skua_sources(support_sources tests/support)
add_library(test_support OBJECT ${support_sources})
skua_target(test_support)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SKUA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC skua::skua $<TARGET_NAME_IF_EXISTS:skua_toolkit> skua_judges
                                          GTest::gtest_main GTest::gmock ${RAPIDCHECK_LIBRARY})

foreach(topic IN LISTS topics)
  skua_sources(sources tests/${topic})
  add_executable(test_${topic} ${sources})
  skua_target(test_${topic})
  skua_quick_to_build(test_${topic})
  target_link_libraries(test_${topic} PRIVATE test_support)
  add_test(NAME ${topic} COMMAND test_${topic} --gtest_brief=1)
  set_tests_properties(${topic} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

include(calls/calls.cmake)
target_link_libraries(test_hostile PRIVATE test_calls)
target_link_libraries(test_fuzz PRIVATE test_calls)
target_link_libraries(test_twins PRIVATE test_calls)

skua_sources(workload_sources tests/determinism)
add_executable(skua_hash ${workload_sources})
skua_target(skua_hash)
target_include_directories(skua_hash PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(skua_hash PRIVATE skua::skua)

add_executable(skua_write_duels ${CMAKE_CURRENT_SOURCE_DIR}/godot/write_duels.cpp)
skua_target(skua_write_duels)
target_link_libraries(skua_write_duels PRIVATE skua_toolkit)

file(GLOB command_tests CONFIGURE_DEPENDS command/*_test.sh)
if(SKUA_SANITIZE)
  # ASan cannot start under a cap on memory.
  list(FILTER command_tests EXCLUDE REGEX "limits_test")
endif()
foreach(script IN LISTS command_tests)
  cmake_path(GET script STEM name)
  string(REPLACE "_test" "" name ${name})
  add_test(NAME ${name} COMMAND bash ${script} $<TARGET_FILE:skua_command> ${PROJECT_SOURCE_DIR}/scenarios
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

if(SKUA_FUZZ)
  include(fuzz/fuzzer.cmake)
endif()
