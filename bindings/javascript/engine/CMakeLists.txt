# The C interface as a WebAssembly module that needs none of Emscripten's JavaScript.
cmake_minimum_required(VERSION 3.21)
project(skua_javascript CXX)

add_compile_options(-msimd128)
set(CMAKE_UNITY_BUILD ON)
add_subdirectory(../../.. skua)
set_target_properties(skua PROPERTIES POSITION_INDEPENDENT_CODE OFF)

set(export_file ${skua_SOURCE_DIR}/bindings/c/generated/exports.def)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${export_file})
file(STRINGS ${export_file} exports REGEX "^skua_")
list(FILTER exports EXCLUDE REGEX "_(defaults|init)$")
list(JOIN exports ",_" exports)

add_executable(engine $<TARGET_OBJECTS:skua>)
add_dependencies(engine skua)
set_target_properties(engine PROPERTIES SUFFIX .wasm LINKER_LANGUAGE CXX)
target_link_options(engine PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1048576
                    -sINITIAL_MEMORY=2097152 -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=_malloc,_free,_${exports})
