# Calls of every public function, for the hostile tests, the fuzzer and the threads. The tables follow the public headers.
find_package(Python3 REQUIRED)
file(GLOB api_sources CONFIGURE_DEPENDS ${skua_SOURCE_DIR}/include/skua/*.h ${skua_SOURCE_DIR}/bindings/generate/*.py)
add_custom_command(OUTPUT api.cpp DEPENDS ${CMAKE_CURRENT_LIST_DIR}/write_calls.py ${api_sources}
                   COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${skua_SOURCE_DIR}/bindings/generate
                           ${Python3_EXECUTABLE} ${CMAKE_CURRENT_LIST_DIR}/write_calls.py api.cpp)
add_library(test_api STATIC api.cpp)
skua_quick_to_build(test_api)
set_target_properties(test_api PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(test_api PUBLIC ${skua_SOURCE_DIR})
target_link_libraries(test_api PUBLIC skua::skua)

file(GLOB call_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
add_library(test_calls STATIC ${call_sources})
skua_target(test_calls)
target_compile_options(test_calls PRIVATE -O1)
target_link_libraries(test_calls PUBLIC test_api)

# Only the library is on trial, and the fuzzer should be led by its branches alone.
target_compile_options(test_api PRIVATE -fno-sanitize=all)
target_compile_options(test_calls PRIVATE -fno-sanitize=all)
