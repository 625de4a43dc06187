if(SKUA_SANITIZE)
  return()
endif()
find_package(benchmark REQUIRED)
find_package(Threads REQUIRED)

file(GLOB bench_sources CONFIGURE_DEPENDS *.cpp)
add_executable(skua_bench ${bench_sources})
skua_target(skua_bench)
set_target_properties(skua_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The baselines get all that the compiler can give them, as they would in a game.
target_compile_options(skua_bench PRIVATE -ftree-vectorize -ftree-slp-vectorize)
target_include_directories(skua_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(skua_bench PRIVATE skua::skua $<TARGET_NAME_IF_EXISTS:skua_toolkit> skua_judges
                                         benchmark::benchmark Threads::Threads)

add_subdirectory(tuning)
