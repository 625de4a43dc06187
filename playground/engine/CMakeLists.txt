# The library, simulator and tools as one WebAssembly module for the page.
cmake_minimum_required(VERSION 3.21)
project(skua_playground CXX)

add_compile_options(-msimd128)
add_subdirectory(../.. skua)
set(root ${skua_SOURCE_DIR})
set_target_properties(skua PROPERTIES POSITION_INDEPENDENT_CODE OFF)

find_package(Python3 REQUIRED)
file(GLOB api_sources CONFIGURE_DEPENDS ${root}/include/skua/*.h ${root}/bindings/generate/*.py)
add_custom_command(OUTPUT api_values.h api.json DEPENDS write_api.py ${api_sources}
                   COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${root}/bindings/generate
                           ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/write_api.py api_values.h api.json)

file(GLOB own_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/sim/*.cpp ${root}/io/*.cpp ${root}/tools/*.cpp)
add_executable(engine ${own_sources} ${sources})
skua_target(engine)
set(PROJECT_SOURCE_DIR ${root})
skua_unity_by_folder(engine)
skua_unity_by_folder(skua)
target_sources(engine PRIVATE api_values.h)
target_include_directories(engine PRIVATE ${root} ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(engine SYSTEM PRIVATE ${SKUA_HIGHWAY_INCLUDE_DIR})
target_compile_definitions(engine PRIVATE FMT_HEADER_ONLY)
target_compile_options(engine PRIVATE -fwasm-exceptions -Wall -Wextra -Werror -Wno-missing-field-initializers)
target_link_libraries(engine PRIVATE skua::skua)
target_link_options(engine PRIVATE -fwasm-exceptions -O1 --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sSINGLE_FILE
                    -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString)
